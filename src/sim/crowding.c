#include "sim/crowding.h"

#include <stdlib.h>

#include "sim/ants.h"

// Counts are halved once in the time of a usual stride, and each ant then adds half of itself. So a
// steady crowd reads as about its size.
enum { FADE_TICKS = COHORTS };
static const float AT_EACH_STRIDE = 0.5f;

bool crowding_create(Crowding *crowding, const Terrain *terrain) {
  int margin = terrain_margin(terrain);
  crowding->with_margins =
      calloc((size_t)terrain_cells(terrain) + 2 * (size_t)margin, sizeof(float));
  crowding->counts = crowding->with_margins ? crowding->with_margins + margin : NULL;
  return crowding->with_margins;
}

void crowding_free(Crowding *crowding) {
  free(crowding->with_margins);
  *crowding = (Crowding){0};
}

void crowding_age(World *world) {
  if (world->tick % FADE_TICKS == 0)
    PICK_KERNEL(world->simd, crowding_fade)(world->crowding.counts, terrain_cells(&world->terrain));
}

void crowding_add(World *world) {
  float *counts = world->crowding.counts;
  for (int number = 0; number < world->colony_count; number++) {
    const Colony *colony = &world->colonies[number];
    float weight = AT_EACH_STRIDE * WHOLE_TURN / (float)colony->gait.turns;
    for (int i = 0; i * BLOCK < colony_striding(colony); i++) {
      Slice slice = colony_slice(colony, i);
      for (int ant = slice.first; ant < slice.first + slice.count; ant++)
        counts[terrain_cell(&world->terrain, colony->x[ant], colony->y[ant])] += weight;
    }
  }
}
