// The ground is drawn from a relief map of the terrain, and baked into an image the size of the
// picture, which later frames copy for as long as the camera and the terrain stay as they are.
#pragma once

#include "render/span.h"
#include "view/view.h"

// Red, green and blue are how much rock, water and mud there is near a texel: the edge is at a
// half. Alpha is the light, a half being neutral; in water it is the light left at that depth.
// The map has a border of rock.
enum { RELIEF_BORDER = 12 };
static inline int relief_texel_size(const Terrain *terrain) {
  return terrain->width * terrain->height > 2048 * 2048 ? 4 : 2;
}
bool relief_build(Image *relief, const Terrain *terrain, Pool *pool);

// The baked image's alpha tells what is there: 0 for soil, or from BAKED_SOLID up, the sunlight.
enum { BAKED_SOLID = 1 };

typedef struct {
  Image *baked;
  bool stale;
  const Image *relief, *grain;
  Mapping relief_map, grain_map, fine_map, broad_map;
  float sharpness, fine_share;
  Theme theme;
} Ground;

// Part of the baked ground again, over things of lower layers.
typedef struct {
  const Image *baked;
  Shape shape; // in pixels
} Patch;

// Two sets of beams, each a row of brightnesses that slides sideways as it goes down.
typedef struct {
  const Image *baked;
  const int32_t *steep, *slanted;
  Pixel colour;
} Sunlight;

DECLARE_KERNEL(void, ground_shade, (const void *ground, const Tile *tile, Box area));
DECLARE_KERNEL(void, sunlight_shade, (const void *sunlight, const Tile *tile, Box area));
