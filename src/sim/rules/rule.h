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
};

// name, help. Those from `turn` on can be set.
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
  X(memory, "One number that the ant keeps. It starts at 0.")
// clang-format on

// A slot holds a number for each ant, or from FIRST_PARAMETER on one for all.
#define AS_VARIABLE_ID(name, help) VARIABLE_##name,
enum {
  VARIABLES(AS_VARIABLE_ID) VARIABLE_COUNT,
  FIRST_TEMPORARY = VARIABLE_COUNT,
  FIRST_SCRATCH = FIRST_TEMPORARY + MAX_TEMPORARIES,
  SCRATCH_SLOTS = 2 * MAX_NESTING,
  FIRST_PARAMETER = FIRST_SCRATCH + SCRATCH_SLOTS,
  FIRST_CONSTANT = FIRST_PARAMETER + PARAM_TOTAL,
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
  OP_MULTIPLY_ADD, // only machine_load makes this, out of two others; it rounds as they do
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
  uint64_t reads, sets; // a bit for each variable; `reads` if the value that it starts with is read
} Rule;

_Static_assert(VARIABLE_COUNT <= 64, "a rule has a bit for each variable");
static inline uint64_t variable_bit(int variable) { return (uint64_t)1 << variable; }

static inline bool rule_feels_crowd(const Rule *rule) {
  return rule &&
         rule->reads & (1 << VARIABLE_crowd | 1 << VARIABLE_crowd_left | 1 << VARIABLE_crowd_right);
}
