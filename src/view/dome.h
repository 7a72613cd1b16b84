// The dome over a nest. It is unseen but for ripples: circles on a sphere that spread at a steady
// pace from where a morsel arrived. Seen from above they creep at the rim and race over the top.
#pragma once

#include "render/span.h"
#include "view/view.h"

typedef struct {
  Vec2 from; // the point that it began at, on a sphere of radius 1 and seen from above
  float from_height;
  float crest;    // how far it has spread, in turns
  float strength; // from 0 to 1
} Wave;

typedef struct {
  Vec2 centre;
  float radius; // both in pixels
  const Image *hexagons;
  Pixel colour;
  Blend blend;
  Wave waves[RIPPLES];
  int wave_count;
} DomeShading;

DECLARE_KERNEL(void, dome_shade, (const void *shading, const Tile *tile, Box area));
