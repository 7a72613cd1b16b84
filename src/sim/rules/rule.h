// A rule: formulas that decide what an ant does each time it senses, as a list of operations. Each
// operation is run over a slice of ants before the next, so that interpreting costs next to
// nothing. scene/formula.c writes the operations.
#pragma once

#include "base/simd.h"
#include "base/text.h"
#include "sim/params.h"

enum {
  MAX_RULES = 8,
  MAX_RULE_LINES = 32,
  MAX_RULE_BYTES = 4000, // of formulas
  MAX_COMMENT_LINES = 64,
  MAX_COMMENT_BYTES = 4000,
  MAX_SOURCE_BYTES = MAX_RULE_BYTES + MAX_COMMENT_BYTES,
  MAX_OPERATIONS = 200,
  MAX_TEMPORARIES = 16,
  MAX_NESTING = 16,
  MAX_CONSTANTS = 64,
  MAX_SCENTS = 8, // of a scene's own
  MAX_KEPT = 8,
  MAX_GRAIN_KINDS = 4,
};

// name, help. Those from `turn` to `sense_angle` can be set. The names from `take` on are soft: a
// temporary or a slider may have one, and then hides it.
// clang-format off
#define VARIABLES(X) \
  X(left, "The scent that the ant follows, at its left sensor. Its goal reads 1e15.") \
  X(front, "The same at its front sensor.") \
  X(right, "The same at its right sensor.") \
  X(wall_left, "The share of the way to the left sensor that a wall blocks, from 0 to 1.") \
  X(wall_front, "The same for the front sensor.") \
  X(wall_right, "The same for the right sensor.") \
  X(crowd, "How many ants are just ahead.") \
  X(crowd_left, "Those of them that are to the left.") \
  X(crowd_right, "Those that are to the right.") \
  X(laden, "1 if it carries a morsel, else 0.") \
  X(walked, "Units walked since the nest or food.") \
  X(random, "From -1 to 1, new each time that the ant senses.") \
  X(own, "From 0 to 1, fixed for life.") \
  X(turn, "Radians for each unit walked; right is positive. It starts as the built-in ant's.") \
  X(pace, "The share of its speed at which it walks, from 0 to 1.") \
  X(lay, "The scent that it lays, in times the usual amount, from 0 to 1000.") \
  X(memory, "One number that the ant keeps. It starts at 0.") \
  X(take, "The chance of taking the grain ahead, from 0 to 1.") \
  X(drop, "The chance of putting down the grain that it holds.") \
  X(tint, "From 0 to 1: how far its colour goes toward the scene's 'colour tint'.") \
  X(sense_distance, "How far this ant's sensors reach at its next sensing, from 2 to 48.") \
  X(sense_angle, "The degrees between its sensors at its next sensing, from 1 to 120.") \
  X(heading, "The way that it faces, in radians: 0 is east, and right is positive.") \
  X(step, "Units walked since it last sensed.") \
  X(time, "Seconds since the run began.") \
  X(x, "Its place, in units from the left.") \
  X(y, "Its place, in units from the top.") \
  X(at_nest, "1 within its own nest, else 0.")
// clang-format on

// A rule numbers the scents that it can name: its colony's two, and then the scene's own.
enum { COLONY_SCENTS = 2, RULE_SCENTS = COLONY_SCENTS + MAX_SCENTS };
typedef enum { SMELL_LEFT, SMELL_FRONT, SMELL_RIGHT, SMELL_HERE, SMELLS } Smell;
typedef enum { TOUCH_FRONT, TOUCH_NEAR, TOUCH_HOLDS, TOUCHES } Touch;

// A slot holds a number for each ant, or from FIRST_PARAMETER on one for all.
#define AS_VARIABLE_ID(name, help) VARIABLE_##name,
enum {
  VARIABLES(AS_VARIABLE_ID) LISTED_VARIABLES,
  FIRST_SOFT = VARIABLE_take,
  // These are named after the scene's scents, grains and kept numbers.
  FIRST_SMELL = LISTED_VARIABLES,
  FIRST_TOUCH = FIRST_SMELL + RULE_SCENTS * SMELLS,
  FIRST_LAY = FIRST_TOUCH + MAX_GRAIN_KINDS * TOUCHES,
  FIRST_KEPT = FIRST_LAY + RULE_SCENTS,
  VARIABLE_COUNT = FIRST_KEPT + MAX_KEPT,
  FIRST_TEMPORARY = VARIABLE_COUNT,
  FIRST_SCRATCH = FIRST_TEMPORARY + MAX_TEMPORARIES,
  SCRATCH_SLOTS = 2 * MAX_NESTING,
  FIRST_PARAMETER = FIRST_SCRATCH + SCRATCH_SLOTS,
  SLOT_PER_STRIDE = FIRST_PARAMETER + PARAM_TOTAL, // 1 over the units between two sensings
  FIRST_CONSTANT,
  SLOT_COUNT = FIRST_CONSTANT + MAX_CONSTANTS,
};
_Static_assert(SLOT_COUNT <= 256, "an operation names a slot in a byte");

typedef enum {
  OP_SET, // ends each line
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_LESS,
  OP_LESS_OR_EQUAL,
  OP_EQUAL,
  OP_UNEQUAL,
  OP_AND,
  OP_OR,
  OP_MIN,
  OP_MAX,
  OP_ABS,
  OP_SQRT,
  OP_SIGN,
  OP_CLAMP,
  OP_IF,
  OP_NOT,
  OP_POWER,
  OP_SIN,
  OP_COS,
  OP_ATAN2,
  OP_EXP,
  OP_LOG,
  OP_FLOOR,
  OP_MOD,
  OP_TOWARD, // of an angle, the heading and SLOT_PER_STRIDE
  // Only machine_load makes these. The first two are each two of the others, and round as they do.
  OP_MULTIPLY_ADD,
  OP_SUBTRACT_PRODUCT,
  OP_END_LINE, // OP_SET for a value that is in its slot already
} OperationKind;

typedef struct {
  uint8_t kind, to, from[3];
} Operation;

typedef struct {
  char name[NAME_SIZE];
  char source[MAX_SOURCE_BYTES + 1]; // each line as it was written, with a "\n"
  int line_count;                    // of those that have a formula
  int formula_bytes, comment_lines;
  Operation operations[MAX_OPERATIONS];
  int operation_count;
  float constants[MAX_CONSTANTS];
  int constant_count;
  char temporaries[MAX_TEMPORARIES][NAME_SIZE];
  int temporary_count;
  // For each variable: whether the value that it starts with is read, and whether it is set.
  bool reads[VARIABLE_COUNT], sets[VARIABLE_COUNT];
  bool uses_soft; // it reads or sets some variable with a soft name
  // Whether it lays each scent. Rules older than `lay_to_home` and `lay_to_food` may have those as
  // temporaries, so a value of theirs that a later line reads is not laid.
  bool lays[RULE_SCENTS];
} Rule;

static inline int smell_slot(int scent, Smell smell) {
  return FIRST_SMELL + scent * SMELLS + (int)smell;
}
static inline int touch_slot(int kind, Touch touch) {
  return FIRST_TOUCH + kind * TOUCHES + (int)touch;
}
static inline bool variable_can_be_set(int slot) {
  return (slot >= VARIABLE_turn && slot <= VARIABLE_sense_angle) ||
         (slot >= FIRST_LAY && slot < VARIABLE_COUNT);
}

// These take NULL for the built-in ant.
static inline bool rule_reads_any(const Rule *rule, int first, int count) {
  return rule && memchr(rule->reads + first, true, (size_t)count);
}
static inline bool rule_aims_sensors(const Rule *rule) {
  return rule && (rule->sets[VARIABLE_sense_distance] || rule->sets[VARIABLE_sense_angle]);
}
static inline bool rule_names_colony_scents(const Rule *rule) {
  return rule_reads_any(rule, FIRST_SMELL, COLONY_SCENTS * SMELLS) ||
         (rule && (rule->lays[0] || rule->lays[1]));
}
static inline bool rule_feels_crowd(const Rule *rule) {
  return rule && (rule->reads[VARIABLE_crowd] || rule->reads[VARIABLE_crowd_left] ||
                  rule->reads[VARIABLE_crowd_right]);
}
