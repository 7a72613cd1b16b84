// Grains in the mass. Two images have a texel for each cell, and are enlarged smoothly, so that a
// tunnel's wall is a clean curve at any zoom. Grains that lie apart are pebbles (pebbles.c).
#pragma once

#include "render/span.h"
#include "sim/world.h"

typedef struct {
  Image body;         // the lit colour of the grains round a cell, and in alpha how many there are
  Image back;         // the wall behind a hollow that has been dug, premultiplied
  uint32_t *versions; // of each patch, as it is in the images
  int version_capacity;
  uint64_t look; // of all that would change every texel
  bool is_far;   // there are no pebbles, so the body shows each grain
  bool has_back;
} Sand;

// Where the body's alpha is above this, of 255, a pixel shows it.
enum { SAND_EDGE = 150 };

typedef struct {
  Image body, back, grit;
  Vec2 origin; // the place in the world of the picture's corner
  float zoom;
  bool is_far, has_back;
  int shift; // 1 to work out only every second pixel each way
} SandShading;

void sand_free(Sand *sand);
DECLARE_KERNEL(void, sand_shade, (const void *shading, const Tile *tile, Box area));
