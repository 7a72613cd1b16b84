// How a scene asks to be drawn. It changes nothing that happens in the world.
#pragma once

#include "base/colour.h"

// The picture's colours: each one's name, as in CSS, and its field in a Theme.
// clang-format off
#define COLONY_COLOURS(X, suffix, number) \
  X("ant" suffix, colonies[number].ant) \
  X("home-scent" suffix, colonies[number].scent[SCENT_HOME]) \
  X("food-scent" suffix, colonies[number].scent[SCENT_FOOD])
#define PICTURE_COLOURS(X) \
  X("soil", soil) X("moss", moss) X("mud", mud) X("rock", rock) X("shallows", shallows) \
  X("water", deep) X("nest", mound) X("food", food) X("rich-food", rich_food) X("laden", laden) \
  X("ink", ink) X("paper", paper) X("highlight", accent) X("sky", sky) X("tint", tint) \
  COLONY_COLOURS(X, "", 0) COLONY_COLOURS(X, "-2", 1) COLONY_COLOURS(X, "-3", 2) \
  COLONY_COLOURS(X, "-4", 3)
// clang-format on

enum { LOOK_COLONIES = 4, THEME_COLOURS = 15 + 3 * LOOK_COLONIES, RAMP_COLOURS = 8 };

// What the `draw` command says. It is all zeros for a plain `draw ants`.
typedef struct {
  float size;     // of bodies, at least: in pixels of a screen of ordinary density
  float exposure; // 0 unless ants are light
  // From no light to the most. A ramp ends at its first 0, and an empty one is the default.
  Pixel ramps[LOOK_COLONIES][RAMP_COLOURS];
} AntStyle;

typedef struct {
  Pixel colours[THEME_COLOURS]; // that replace the theme's; 0 for none
  AntStyle style;
} Look;

bool look_equal(const Look *a, const Look *b);

const char *picture_colour_name(int index);
// -1 if there is none of that name.
int picture_colour_find(const char *name);
