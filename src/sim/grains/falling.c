// Gravity on loose grains. Only those that something has disturbed are looked at, so a heap at rest
// costs nothing. Looking at more of them changes no result, since a grain that cannot move stays.
#include <string.h>

#include "base/random.h"
#include "sim/grains/grains.h"

static bool is_loose(Grain grain) { return grain && !(grain & (GRAIN_SOLID | GRAIN_BURIED)); }

static void look_again(Grains *grains, const Terrain *terrain, int col, int row) {
  if (col < 0 || col >= terrain->cols || !is_loose(grains->cells[row * terrain->cols + col]))
    return;
  grains->restless[row * divide_up(terrain->cols, 64) + col / 64] |= 1ull << col % 64;
  grains->restless_rows[row] = true;
}

void grains_disturb(Grains *grains, const Terrain *terrain, int col, int row) {
  if (!grains->falls) return;
  for (int y = max_int(row - 1, 0); y <= row; y++)
    for (int x = col - 2; x <= col + 2; x++) look_again(grains, terrain, x, y);
}

void grains_disturb_all(Grains *grains, const Terrain *terrain) {
  for (int row = 0; grains->falls && row < terrain->rows; row++)
    for (int col = 0; col < terrain->cols; col++) look_again(grains, terrain, col, row);
}

// Straight down, or else down to either side, but not round the corner of something solid. From
// every second column a grain may roll two cells, which gives a heap the 34 degrees of dry sand.
static int way_down(const Grains *grains, const Terrain *terrain, int cell, uint32_t key) {
  const int below = cell + terrain->cols, side = random_key(key, (uint32_t)cell) & 1 ? 1 : -1;
  if (cell_is_free(grains, terrain, below)) return below;
  for (int reach = 1; reach <= 1 + cell % 2; reach++)
    for (int i = 0, way = side; i < 2; i++, way = -way) {
      const int passed = terrain->ground[cell + way] | terrain->ground[cell + reach * way];
      if (!(passed & GROUND_SOLID) && cell_is_free(grains, terrain, below + reach * way))
        return below + reach * way;
    }
  return cell;
}

static void fall_in_row(Grains *grains, Terrain *terrain, int row, uint32_t key) {
  const int words = divide_up(terrain->cols, 64);
  uint64_t bits[MAX_WORLD / CELL / 64 + 1], *restless = grains->restless + row * words;
  memcpy(bits, restless, sizeof *bits * (size_t)words);
  memset(restless, 0, sizeof *bits * (size_t)words);
  // Rows are walked each way by turns, or heaps would lean.
  const bool backward = random_key(~key, (uint32_t)row) & 1;
  for (int i = 0; i < words; i++) {
    const int word = backward ? words - 1 - i : i;
    while (bits[word]) {
      const int bit = backward ? 63 - __builtin_clzll(bits[word]) : __builtin_ctzll(bits[word]);
      bits[word] &= ~(1ull << bit);
      const int cell = row * terrain->cols + word * 64 + bit;
      const Grain grain = grains->cells[cell];
      const int to = is_loose(grain) ? way_down(grains, terrain, cell, key) : cell;
      if (to == cell) continue;
      grains_set(grains, terrain, cell, 0);
      grains_set(grains, terrain, to, grain);
    }
  }
}

// From the bottom up, so that a column falls together and no grain moves twice.
void grains_fall(Grains *grains, Terrain *terrain, uint32_t key) {
  for (int row = terrain->rows - 1; row >= 0; row--) {
    if (!grains->restless_rows[row]) continue;
    grains->restless_rows[row] = false;
    fall_in_row(grains, terrain, row, key);
  }
}
