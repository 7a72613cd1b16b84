// How the world is run and shown. No option changes what happens in it.
#pragma once

#include "base/parallel.h"
#include "base/words.h"
#include "sim/layout.h"

#define SWITCH "off|on"
#define TOOL_NAMES                                                                                 \
  "look|food|wall|mud|erase|select|add-nest|add-food|add-gate|add-waypoint|add-crumbs|"            \
  "add-source|add-grains|add-wall|add-clear|add-mud|add-pond|add-caves"
// The options that `show` and `hide` switch.
#define LAYER_NAMES "ground|ants|home-scent|food-scent|own-scent|sensors|gates|ripples"

// The tools that add an entity follow in the order of the kinds. TOOL_OWN is the brush of one of
// the scene's scents or kinds of grain, and goes by that one's name.
typedef enum {
  TOOL_OWN = -1,
  TOOL_LOOK,
  TOOL_FOOD,
  TOOL_WALL,
  TOOL_MUD,
  TOOL_ERASE,
  TOOL_SELECT,
  TOOL_ADD
} Tool;
static inline bool tool_is_brush(int tool) { return tool != TOOL_LOOK && tool < TOOL_SELECT; }

// name, choices (or NULL for a whole number), least, most, default
// clang-format off
#define OPTIONS(X) \
  X(paused, SWITCH, 0, 1, 0) \
  X(rate, NULL, 1, 64, 1) \
  X(threads, NULL, 1, MAX_THREADS, 1) \
  X(simd, SWITCH, 0, 1, 1) \
  X(batch, SWITCH, 0, 1, 1) \
  X(theme, "dark|light", 0, 1, 0) \
  X(palette, "standard|safe", 0, 1, 0) \
  X(cells, SWITCH, 0, 1, 0) \
  X(grid, SWITCH, 0, 1, 0) \
  X(sensors, SWITCH, 0, 1, 0) \
  X(wireframe, SWITCH, 0, 1, 0) \
  X(ground, SWITCH, 0, 1, 1) \
  X(ants, SWITCH, 0, 1, 1) \
  X(home_scent, SWITCH, 0, 1, 1) \
  X(food_scent, SWITCH, 0, 1, 1) \
  X(own_scent, SWITCH, 0, 1, 1) \
  X(gates, SWITCH, 0, 1, 1) \
  X(ripples, SWITCH, 0, 1, 1) \
  X(timeline, SWITCH, 0, 1, 0) \
  X(following, SWITCH, 0, 1, 1) \
  X(tool, TOOL_NAMES, 0, TOOL_ADD + ENTITY_KINDS - 1, 0) \
  X(shape, "rect|circle|line|triangle", 0, 3, 0) \
  X(brush, NULL, 2, 100, 12)
// clang-format on

#define AS_OPTION_ID(name, ...) OPTION_##name,
enum { OPTIONS(AS_OPTION_ID) OPTION_COUNT };

typedef union {
#define AS_OPTION_FIELD(name, ...) int name;
  struct {
    OPTIONS(AS_OPTION_FIELD)
  };
  int values[OPTION_COUNT];
} Options;

typedef struct {
  const char *name, *choices;
  int least, most, default_value;
} OptionInfo;

extern const OptionInfo OPTION_INFO[OPTION_COUNT];

// The option's index, or -1.
int option_find(const char *name);
bool option_read(const OptionInfo *info, const char *text, int *value, Error *error);
// Switches each of a list of layers, or none if one is unknown.
bool options_show(Options *options, const char *layers, bool shown, Error *error);
