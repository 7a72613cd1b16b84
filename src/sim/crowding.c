#include "sim/crowding.h"

#include <stdlib.h>

#include "sim/ants.h"

// Counts are halved this often, so that a steady crowd reads as its size.
enum { FADE_TICKS = 3 };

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

void crowding_update(World *world) {
  float *counts = world->crowding.counts;
  if (world->tick % FADE_TICKS == 0)
    PICK_KERNEL(world->simd, crowding_fade)(counts, terrain_cells(&world->terrain));
  for (int number = 0; number < world->colony_count; number++) {
    const Colony *colony = &world->colonies[number];
    float weight = 0.5f * (float)colony->gait.period / FADE_TICKS;
    for (int first = 0; first < colony->out; first += BLOCK) {
      Slice slice = sensing_slice(colony, world->tick, first);
      for (int ant = slice.first; ant < slice.first + slice.count; ant++)
        counts[terrain_cell(&world->terrain, colony->x[ant], colony->y[ant])] += weight;
    }
  }
}
