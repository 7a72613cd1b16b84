// Tone-maps the part of the scent field that is in sight into an image with a texel for each cell.
#pragma once

#include "render/span.h"
#include "view/view.h"

enum { TONE_ROWS = 8, MAX_PLANES = MAX_COLONIES * SCENT_KINDS + MAX_SCENTS };

typedef struct {
  const float *planes[MAX_PLANES]; // at the image's top left cell
  Pixel colours[MAX_PLANES];
  float highways[MAX_PLANES]; // the level that shows at about two thirds of full strength
  int plane_count, cols;
  int first_col; // of the image that is in the world; those before it wrap round from the row above
  float glow;
  Image *image;
} Tones;

// The coloured cells, enlarged over the picture.
typedef struct {
  const Image *image;
  Mapping mapping;
} Glow;

// Tells the backdrop where the toned `cells` differ visibly from what it shows (scent_changes.c).
void scent_outdate_backdrop(const Drawing *drawing, const Image *toned, Box cells);

DECLARE_KERNEL(void, scent_shade, (const void *glow, const Tile *tile, Box area));

DECLARE_KERNEL(void, scent_tone_rows, (void *tones, int band, int worker));
