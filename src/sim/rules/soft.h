// The variables with soft names: what a rule knows and does beyond following its colony's trail.
// Each is worked out only if the rule uses it.
#pragma once

#include "sim/ants.h"

DECLARE_KERNEL(void, ants_read_soft,
               (const World *world, int colony, Slice slice, const Readings *in, Machine *machine));
// It comes before the ants turn, so that they take the grain that they felt.
DECLARE_KERNEL(void, ants_act_soft,
               (const World *world, int colony, Slice slice, const int32_t *dice,
                const Machine *machine));
