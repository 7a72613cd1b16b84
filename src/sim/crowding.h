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
// Lets the old counts fade, once a tick.
void crowding_age(struct World *world);
// Counts the ants whose turn it is.
void crowding_add(struct World *world);
DECLARE_KERNEL(void, crowding_fade, (float *counts, int cells));
