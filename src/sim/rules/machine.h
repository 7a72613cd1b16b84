// A rule that is ready to run on one thread: room for its numbers, and its operations with their
// addresses worked out. It is loaded once for many slices of ants.
#pragma once

#include "sim/cohorts.h"
#include "sim/rules/rule.h"

// Operations go a run of vectors at a time.
enum { MOST_AT_ONCE = RUN * MAX_LANES };
_Static_assert(BLOCK % MOST_AT_ONCE == 0, "slots hold whole runs");

// A number that is the same for all ants is one run, which a mask of 0 keeps reading.
typedef struct {
  const float *values;
  int mask;
} Operand;

typedef struct {
  OperationKind kind;
  float *to;
  Operand from[3];
} Instruction;

typedef struct {
  _Alignas(16) float of[FIRST_PARAMETER][BLOCK];
  float shared[SLOT_COUNT - FIRST_PARAMETER][MOST_AT_ONCE];
  Instruction instructions[MAX_OPERATIONS];
  int count;
} Machine;

// A variable that has an entry in `inputs` is read from there, and its own slot is not used.
void machine_load(Machine *machine, const Rule *rule, const Params *params,
                  const float *const inputs[VARIABLE_COUNT]);
// If `lines` is given, it gets the value of each line for the last of the ants.
DECLARE_KERNEL(void, machine_run, (Machine * machine, int ants, float *lines));
