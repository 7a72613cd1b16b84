// Finds room for grains that have no cell of their own, such as the one that a dead ant held. A
// million may come at once, so each looks only close by, and one wide search serves a whole batch.
#include "sim/grains/grains.h"

enum { CLOSE_RINGS = 6 };

// Fills the free cells of ever wider square rings round `cell`, and lowers `left` for each. Returns
// how many cells it has looked at.
static int fill_rings(Grains *grains, Terrain *terrain, int cell, Grain grain, int rings,
                      int32_t *left) {
  const int col = cell % terrain->cols, row = cell / terrain->cols;
  int looked_at = 0;
  for (int ring = 0; *left && ring < rings; ring++)
    for (int y = max_int(row - ring, 0); y <= min_int(row + ring, terrain->rows - 1); y++) {
      const int step = y == row - ring || y == row + ring ? 1 : 2 * ring;
      for (int x = col - ring; *left && x <= col + ring; x += step, looked_at++) {
        if (x < 0 || x >= terrain->cols || !cell_is_free(grains, terrain, y * terrain->cols + x))
          continue;
        grains_set(grains, terrain, y * terrain->cols + x, grain);
        --*left;
      }
    }
  return looked_at;
}

void grains_spill(Grains *grains, Terrain *terrain, int cell, Grain grain, int count) {
  int32_t left = count;
  fill_rings(grains, terrain, cell, grain & ~(Grain)GRAIN_SOLID, CLOSE_RINGS, &left);
  if (!left) return;
  Deposit *batch = &grains->batches.items[grain & GRAIN_BATCH];
  batch->unplaced += left;
  batch->unplaced_at = cell;
}

// It stops once it has looked at as many cells as the world has. The next call goes on from there.
void grains_settle(Grains *grains, Terrain *terrain) {
  const int rings = max_int(terrain->cols, terrain->rows);
  for (int i = 0, looked_at = 0; i < grains->batches.count && looked_at < terrain_cells(terrain);
       i++) {
    Deposit *batch = &grains->batches.items[i];
    if (batch->unplaced)
      looked_at += fill_rings(grains, terrain, batch->unplaced_at,
                              (Grain)(i | grain_of_kind(batch->kind)), rings, &batch->unplaced);
  }
}
