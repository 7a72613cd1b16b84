#include "view/ground_cache.h"

#include <stdlib.h>

#include "render/span.h"

bool ground_cache_reset(GroundCache *cache, float zoom, int width, int height) {
  int cols = max_int(divide_up(width, TILE) + 2, REPEATED_TILES),
      rows = max_int(divide_up(height, TILE) + 2, REPEATED_TILES);
  cache->zoom = 0;
  if (!RESERVE_EXACTLY(cache->slots, cache->slot_capacity, cols * rows) ||
      !image_resize(&cache->image, (cols + REPEATED_TILES) * TILE, (rows + REPEATED_TILES) * TILE))
    return false;
  memset(cache->slots, 0, sizeof *cache->slots * (size_t)(cols * rows));
  cache->cols = cols;
  cache->rows = rows;
  cache->zoom = zoom;
  return true;
}

void ground_cache_free(GroundCache *cache) {
  image_free(&cache->image);
  free(cache->slots);
}

void ground_cache_forget(GroundCache *cache, Box units) {
  const Vec2 corners[] = {vec_scale((Vec2){(float)units.x0, (float)units.y0}, cache->zoom),
                          vec_scale((Vec2){(float)units.x1, (float)units.y1}, cache->zoom)};
  Box tiles = tiles_touched(box_around(corners, 2, 1));
  for (int i = 0; cache->zoom > 0 && i < cache->cols * cache->rows; i++) {
    GroundSlot *slot = &cache->slots[i];
    if (slot->col >= tiles.x0 && slot->col < tiles.x1 && slot->row >= tiles.y0 &&
        slot->row < tiles.y1)
      slot->baked = false;
  }
}

void ground_cache_store(GroundCache *cache, int col, int row, const Pixel *pixels) {
  const int width = cache->image.width;
  for (int top = wrap(row, cache->rows) * TILE; top < cache->image.height;
       top += cache->rows * TILE)
    for (int left = wrap(col, cache->cols) * TILE; left < width; left += cache->cols * TILE)
      for (int y = 0; y < TILE; y++)
        copy_tile_row(cache->image.pixels + (top + y) * width + left, pixels + y * TILE);
  *ground_slot(cache, col, row) = (GroundSlot){col, row, true};
}
