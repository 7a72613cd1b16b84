// Baked ground, kept from frame to frame. It is made in tiles that are fixed to the world at one
// zoom, so panning bakes only what comes into sight. The tiles lie in an image that wraps round
// both ways and is a little larger than the picture, which is all the memory that a cache ever
// takes.
#pragma once

#include "render/command.h"

// Its first columns and rows of tiles are repeated after the last, so that no reader has to wrap.
enum { REPEATED_TILES = 2 };

typedef struct {
  int32_t col, row;
  bool baked;
} GroundSlot;

typedef struct {
  Image image;
  GroundSlot *slots;
  int slot_capacity, cols, rows;
  float zoom; // 0 while it is empty
} GroundCache;

// Empties it, and makes room for a picture of this size.
bool ground_cache_reset(GroundCache *cache, float zoom, int width, int height);
void ground_cache_free(GroundCache *cache);
// Forgets the tiles that touch a box of the world's unit squares.
void ground_cache_forget(GroundCache *cache, Box units);
// Stores a tile of TILE x TILE pixels. Threads may store different tiles at once.
void ground_cache_store(GroundCache *cache, int col, int row, const Pixel *pixels);

// From 0 up to `count`, for negative numbers too.
static inline int wrap(int number, int count) { return (number % count + count) % count; }

static inline GroundSlot *ground_slot(const GroundCache *cache, int col, int row) {
  return &cache->slots[wrap(row, cache->rows) * cache->cols + wrap(col, cache->cols)];
}
static inline bool ground_cache_has(const GroundCache *cache, int col, int row) {
  const GroundSlot *slot = ground_slot(cache, col, row);
  return slot->baked && slot->col == col && slot->row == row;
}
// The tiles that a box of the cache's pixels touches.
static inline Box tiles_touched(Box pixels) {
  return (Box){pixels.x0 >> TILE_SHIFT, pixels.y0 >> TILE_SHIFT,
               ((pixels.x1 - 1) >> TILE_SHIFT) + 1, ((pixels.y1 - 1) >> TILE_SHIFT) + 1};
}
