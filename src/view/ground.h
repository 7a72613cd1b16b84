// The ground is baked from a relief map of the terrain, into a cache that frames copy from. While
// the zoom changes there is no time for that, so a draft frame enlarges a coarser cache instead,
// and the frames after it sharpen the picture a few tiles at a time.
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
// In texels: how far its blurs carry a change.
enum { RELIEF_REACH = 20 };
// Brings it up to date after a change in a box of the terrain.
bool relief_build(Image *relief, const Terrain *terrain, Box changed, Pool *pool);

// The baked image's alpha tells what is there: 0 for soil, or from BAKED_SOLID up, the sunlight.
enum { BAKED_SOLID = 1 };

// The tiles to bake, and what they are made of.
typedef struct {
  GroundCache *cache;
  const GroundSlot *wanted;
  const Image *relief, *grain;
  float texel; // of the relief, in units
  Vec2 world;  // its size
  Theme theme;
  bool is_side_view; // so there is sky in place of soil
} Baking;

// Where a frame finds its ground.
typedef struct Ground {
  GroundCache sharp, coarse; // copies, whose slots are not looked at
  int x, y;                  // of the picture's corner, in the sharp cache's pixels
  float coarse_step;         // the coarse cache's pixels for each of the picture's
  bool is_dense;        // the screen's pixels are so small that coarse ground is drawn in pairs
  const bool *is_sharp; // for each tile of the frame; NULL if they all are
} Ground;

// Part of the ground again, over things of lower layers.
typedef struct {
  const Ground *ground;
  Shape shape; // in pixels
} Patch;

// Two sets of beams, each a row of brightnesses that slides sideways as it goes down.
typedef struct {
  const Ground *ground;
  const int32_t *steep, *slanted;
  int height;
  Pixel colour;
} Sunlight;

// Bakes what the picture needs, and says where it is; NULL if memory is refused (baking.c).
const Ground *ground_prepare(const Drawing *drawing);

DECLARE_KERNEL(void, ground_bake_tile, (void *baking, int item, int worker));
DECLARE_KERNEL(void, ground_shade, (const void *ground, const Tile *tile, Box area));
DECLARE_KERNEL(void, plain_shade, (const void *colour, const Tile *tile, Box area));
DECLARE_KERNEL(void, patch_shade, (const void *patch, const Tile *tile, Box area));
DECLARE_KERNEL(void, sunlight_shade, (const void *sunlight, const Tile *tile, Box area));
