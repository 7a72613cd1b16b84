// The parameter table. Sliders, attributes, URLs, completion, saving, --help and docs/parameters.md
// all come from this one list.
#pragma once

#include "formicary.h"

enum {
  TICKS_PER_SECOND = FORMICARY_TICKS_PER_SECOND,
  MAX_ANTS = 2000000,
  MIN_SENSE_DISTANCE = 2,
  MAX_SENSE_DISTANCE = 48,
  MIN_SENSE_ANGLE = 1,
  MAX_SENSE_ANGLE = 120,
};

typedef enum { SCALE_LINEAR, SCALE_LOG, SCALE_WHOLE, SCALE_WHOLE_LOG, SCALE_CHOICE } Scale;

// Which scenes a parameter matters in; MAIN ones are shown first. A nest can set those before FISH.
typedef enum {
  TOPIC_MAIN,
  TOPIC_ANTS,
  TOPIC_LIFE,
  TOPIC_MARKERS,
  TOPIC_MUD,
  TOPIC_FISH,
  TOPIC_WORLD
} Topic;

// The unit of `wander` is radians per square root of a unit walked.
// name, topic, unit (or the choices), scale, least, most, default, help
// clang-format off
#define PARAMETERS(X) \
  X(ants, MAIN, "", WHOLE_LOG, 0, MAX_ANTS, 2500, "How many ants there are. Several nests share them evenly.") \
  X(speed, MAIN, "units/s", LINEAR, 0, 400, 80, "How fast an ant walks.") \
  X(half_life, MAIN, "s", LOG, 0.1f, 600, 6, "How long a trail lasts. In this time, half of its scent fades.") \
  X(wander, MAIN, "", LINEAR, 0, 1, 0.1f, "How much an ant zigzags. Higher values explore more, but lose trails.") \
  X(follow, ANTS, "", LINEAR, 0, 1, 1, "How closely ants follow trails. At 0 they ignore them.") \
  X(scouts, ANTS, "", LINEAR, 0, 1, 0.09f, "Share of the ants that leave busy trails to look for new food.") \
  X(crowding, ANTS, "", LINEAR, 0, 1, 0, "How much ants get in each other's way.") \
  X(turn_rate, ANTS, "rad/unit", LINEAR, 0, 1, 0.185f, "How sharply an ant turns toward the stronger side.") \
  X(sense_distance, ANTS, "units", LINEAR, MIN_SENSE_DISTANCE, MAX_SENSE_DISTANCE, 24, "How far ahead the three sensors reach.") \
  X(sense_angle, ANTS, "degrees", LINEAR, MIN_SENSE_ANGLE, MAX_SENSE_ANGLE, 22, "Angle between the front sensor and each side sensor.") \
  X(diffusion, ANTS, "", LINEAR, 0, 0.8f, 0.26f, "Share of a cell's scent that spreads, 15 times a second.") \
  X(reach, ANTS, "units", LOG, 20, 100000, 145, "Walk over which the scent an ant lays weakens to a third.") \
  X(patience, ANTS, "units", LOG, 0, 20000, 8000, "Typical fruitless walk before an ant heads home. At 0 it never does.") \
  X(release, ANTS, "s", LINEAR, 0, 600, 3, "Time over which the ants leave the nest. At 0, all at once.") \
  X(scents, ANTS, "two|one", CHOICE, 0, 1, 0, "With one scent for both ways, as in army ants, ants can mill.") \
  X(trails, ANTS, "field|markers", CHOICE, 0, 1, 0, "Scent as a continuous field, or as discrete markers.") \
  X(drop_interval, MARKERS, "s", LOG, 0.05f, 10, 0.25f, "Time between an ant's markers.") \
  X(mud_speed, MUD, "", LINEAR, 0.05f, 1, 0.4f, "Speed on mud, as a share of the usual speed.") \
  X(fights, LIFE, "", LINEAR, 0, 1, 0, "Chance that ants of two colonies fight when they meet.") \
  X(birth_cost, LIFE, "morsels", WHOLE_LOG, 0, 1000, 0, "Stored food that buys a new ant. At 0 there are no births.") \
  X(birth_limit, LIFE, "ants", WHOLE_LOG, 0, 500000, 10000, "Size at which a colony stops breeding.") \
  X(lifespan, LIFE, "s", LOG, 0, 36000, 0, "Mean age at which an ant dies. At 0 none does.") \
  X(hunger, LIFE, "s", LOG, 0, 36000, 0, "Time an ant survives without food. At 0 none starves.") \
  X(cohesion, FISH, "", LINEAR, 0, 5, 0.4f, "How strongly a fish heads for the middle of its neighbours.") \
  X(alignment, FISH, "", LINEAR, 0, 5, 3, "How strongly a fish matches its neighbours' heading.") \
  X(separation, FISH, "", LINEAR, 0, 5, 2.5f, "How strongly a fish keeps its distance.") \
  X(cohesion_radius, FISH, "units", LINEAR, 1, 60, 20, "How far a fish looks for company.") \
  X(alignment_radius, FISH, "units", LINEAR, 1, 60, 20, "How far a fish looks for headings to match.") \
  X(separation_radius, FISH, "units", LINEAR, 1, 60, 11, "Distance within which a neighbour is too close.") \
  X(fish_min_speed, FISH, "units/s", LINEAR, 1, 200, 24, "A fish never swims slower than this.") \
  X(fish_max_speed, FISH, "units/s", LINEAR, 1, 200, 60, "A fish never swims faster than this.") \
  X(fish_lead, FISH, "", LINEAR, 0, 5, 0.7f, "How strongly a school follows its leader or route.") \
  X(gravity, WORLD, "", WHOLE, 0, 1, 0, "Shows the world from the side: loose grains fall, and so does an ant with no hold.")
// clang-format on

#define AS_ID(name, ...) PARAM_##name,
enum { PARAMETERS(AS_ID) PARAM_COUNT };
#undef AS_ID
// A scene's own sliders follow the table's parameters.
enum { MAX_SLIDERS = 8, PARAM_TOTAL = PARAM_COUNT + MAX_SLIDERS };

// Values by name, or by index into PARAM_INFO. A choice is held as its position in the list.
typedef union {
#define AS_FIELD(name, ...) float name;
  struct {
    PARAMETERS(AS_FIELD)
  };
#undef AS_FIELD
  float values[PARAM_TOTAL];
} Params;

typedef struct {
  const char *name, *unit;
  Topic topic;
  Scale scale;
  float least, most, default_value;
} ParamInfo;

extern const ParamInfo PARAM_INFO[PARAM_COUNT];
// Apart from the rest, so that a build without help leaves it out.
extern const char *const PARAM_HELP[PARAM_COUNT];

Params params_default(void);
// Where a value sits on a slider, from 0 to 1, and back to a value round enough to show.
float param_to_slider(const ParamInfo *info, float value);
float param_from_slider(const ParamInfo *info, float position);
