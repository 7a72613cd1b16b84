// The variables with soft names: what a rule knows and does beyond following its colony's trail.
// Each is worked out only if the rule uses it.
#pragma once

#include "sim/steering.h"

// Gives a variable its starting value for each ant of the slice, if the rule reads that.
#define FILL(slot, value)                                                                          \
  if (rule->reads[slot])                                                                           \
    EACH_VECTOR(slice) vf_store(machine->of[slot] + i, value)

DECLARE_KERNEL(void, ants_read_soft,
               (const World *world, int colony, Slice slice, const Readings *in, Machine *machine));
// It comes before the ants turn, so that they take the grain that they felt.
DECLARE_KERNEL(void, ants_act_soft,
               (const World *world, int colony, Slice slice, const int32_t *dice,
                const Machine *machine));
