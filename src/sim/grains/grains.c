#include "sim/grains/grains.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static void begin_epoch(Grains *grains) {
  static atomic_uint epochs;
  grains->epoch = ++epochs;
}

static uint32_t *words_with_margins(const Terrain *terrain) {
  const size_t margin = (size_t)terrain_margin(terrain);
  uint32_t *words = calloc((size_t)terrain_cells(terrain) + 2 * margin, sizeof *words);
  return words ? words + margin : NULL;
}

bool grains_create(Grains *grains, const Terrain *terrain) {
  *grains = (Grains){.margin = terrain_margin(terrain),
                     .patch_cols = divide_up(terrain->cols, GRAIN_PATCH),
                     .patch_rows = divide_up(terrain->rows, GRAIN_PATCH)};
  grains->cells = words_with_margins(terrain);
  grains->near = words_with_margins(terrain);
  grains->beds = words_with_margins(terrain);
  grains->restless =
      calloc((size_t)divide_up(terrain->cols, 64) * (size_t)terrain->rows, sizeof(uint64_t));
  grains->restless_rows = calloc((size_t)terrain->rows, sizeof(bool));
  grains->patch_versions =
      calloc((size_t)grains->patch_cols * (size_t)grains->patch_rows, sizeof(uint32_t));
  begin_epoch(grains);
  return grains->cells && grains->near && grains->beds && grains->restless &&
         grains->restless_rows && grains->patch_versions;
}

void grains_free(Grains *grains) {
  uint32_t *const with_margins[] = {grains->cells, grains->near, grains->beds};
  for (int i = 0; i < COUNT_OF(with_margins); i++)
    if (with_margins[i]) free(with_margins[i] - grains->margin);
  free(grains->swept);
  free(grains->batches.items);
  free(grains->clearings.items);
  free(grains->restless);
  free(grains->restless_rows);
  free(grains->patch_versions);
  *grains = (Grains){0};
}

static Box cells_round(const Terrain *terrain, int col, int row, int reach) {
  return box_overlap((Box){col - reach, row - reach, col + reach + 1, row + reach + 1},
                     (Box){0, 0, terrain->cols, terrain->rows});
}

INLINE void add_in_box(uint32_t *near, int cols, int width, int height, uint32_t change) {
  for (int y = 0; y < height; y++, near += cols)
    for (int x = 0; x < width; x++) near[x] += change;
}

// `sign` is 1 for a grain that comes, and -1 for one that goes.
static void count_grain(Grains *grains, const Terrain *terrain, int col, int row, Grain grain,
                        int sign) {
  enum { SIDE = 2 * NEAR_REACH + 1 };
  grains->lying[grain_kind(grain)] += sign;
  if (grain & GRAIN_SOLID) grains->solid += sign;
  const uint32_t change = (uint32_t)sign << 8 * grain_kind(grain);
  const Box box = cells_round(terrain, col, row, NEAR_REACH);
  const int width = box.x1 - box.x0, height = box.y1 - box.y0;
  uint32_t *near = grains->near + box.y0 * terrain->cols + box.x0;
  // Away from the edges the loops have fixed lengths, and the compiler unrolls them.
  if (width == SIDE && height == SIDE)
    add_in_box(near, terrain->cols, SIDE, SIDE, change);
  else
    add_in_box(near, terrain->cols, width, height, change);
}

_Static_assert(2 * PATCH_REACH <= GRAIN_PATCH, "each patch within reach has a corner of the box");
static void touch(Grains *grains, const Terrain *terrain, int col, int row) {
  const Box box = cells_round(terrain, col, row, PATCH_REACH);
  const int left = box.x0 / GRAIN_PATCH, right = (box.x1 - 1) / GRAIN_PATCH;
  uint32_t *top = grains->patch_versions + box.y0 / GRAIN_PATCH * grains->patch_cols;
  uint32_t *bottom = grains->patch_versions + (box.y1 - 1) / GRAIN_PATCH * grains->patch_cols;
  top[left]++;
  top[right]++;
  bottom[left]++;
  bottom[right]++;
}

void grains_touch(Grains *grains, const Terrain *terrain, int cell) {
  touch(grains, terrain, cell % terrain->cols, cell / terrain->cols);
}

static bool blocks(Grain grain) { return (grain & (GRAIN_SOLID | GRAIN_BURIED)) == GRAIN_SOLID; }

// Food shows only on open ground.
static void set_ground(Terrain *terrain, int cell, bool solid) {
  const int open = terrain->pile_at[cell] != NO_PILE ? GROUND_FOOD : 0;
  const int rest = terrain->ground[cell] & ~(GROUND_SOLID | GROUND_FOOD);
  terrain->ground[cell] = (uint8_t)(rest | (solid ? GROUND_SOLID : open));
}

void grains_set(Grains *grains, Terrain *terrain, int cell, Grain grain) {
  const int col = cell % terrain->cols, row = cell / terrain->cols;
  const Grain old = grains->cells[cell];
  if (old) count_grain(grains, terrain, col, row, old, -1);
  if (grain) count_grain(grains, terrain, col, row, grain, 1);
  grains->cells[cell] = grain;
  if (blocks(old) != blocks(grain)) set_ground(terrain, cell, blocks(grain));
  touch(grains, terrain, col, row);
  grains_disturb(grains, terrain, col, row);
}

void grains_lift(const Grains *grains, Terrain *terrain) {
  for (int cell = 0; grains->cells && cell < terrain_cells(terrain); cell++)
    if (blocks(grains->cells[cell])) set_ground(terrain, cell, false);
}

void grains_lower(Grains *grains, Terrain *terrain) {
  for (int cell = 0; grains->cells && cell < terrain_cells(terrain); cell++) {
    const Grain was = grains->cells[cell];
    if (!was) continue;
    const Grain is =
        terrain->ground[cell] & GROUND_SOLID ? was | GRAIN_BURIED : was & ~GRAIN_BURIED;
    grains->cells[cell] = is;
    if (is != was) grains_touch(grains, terrain, cell);
    if (blocks(is)) set_ground(terrain, cell, true);
  }
}

void grains_recount(Grains *grains, const Terrain *terrain) {
  if (!grains->cells) return;
  memset(grains->near, 0, sizeof *grains->near * (size_t)terrain_cells(terrain));
  memset(grains->lying, 0, sizeof grains->lying);
  grains->solid = 0;
  for (int row = 0; row < terrain->rows; row++)
    for (int col = 0; col < terrain->cols; col++) {
      const Grain grain = grains->cells[row * terrain->cols + col];
      if (grain) count_grain(grains, terrain, col, row, grain, 1);
    }
  grains_disturb_all(grains, terrain);
  begin_epoch(grains);
}
