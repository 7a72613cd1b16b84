// Where the ants of all colonies are, as those beside them feel it: a count for each cell, smoothed
// over a few ticks. It exists only while some colony has `crowding`, or a rule that reads it.
#pragma once

#include "base/simd.h"
#include "sim/terrain.h"

typedef struct {
  float *with_margins;
  float *counts; // at cell (0, 0), with margins like the ground's. NULL without crowding
} Crowding;

struct World;

bool crowding_create(Crowding *crowding, const Terrain *terrain);
void crowding_free(Crowding *crowding);
// Counts the ants that have just sensed, and lets the old counts fade.
void crowding_update(struct World *world);
DECLARE_KERNEL(void, crowding_fade, (float *counts, int cells));
