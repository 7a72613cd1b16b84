// Tone-maps the part of the scent field that is in sight into an image with a texel for each cell.
#pragma once

#include "render/span.h"
#include "view/view.h"

enum { TONE_ROWS = 32 };

typedef struct {
  const float *planes[MAX_COLONIES * SCENT_KINDS]; // at the image's top left cell
  Pixel colours[MAX_COLONIES * SCENT_KINDS];
  float highway[SCENT_KINDS]; // the level that shows at about two thirds of full strength
  int plane_count, cols;
  float glow;
  Image *image;
} Tones;

DECLARE_KERNEL(void, scent_tone_rows, (void *tones, int band, int worker));
