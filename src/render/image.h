// Images.
#pragma once

#include "base/colour.h"

typedef struct Image {
  Pixel *pixels;
  int width, height, capacity;
  struct Image *half; // the same picture at half the size, if there is one
  uint16_t *filled;   // for each row, a bit for each four pixels that are not all blank; or NULL
} Image;

// The pixels are left undefined. If memory is refused the image is as it was.
bool image_resize(Image *image, int width, int height);
void image_free(Image *image);
// Gives the image its chain of halves, so that it stays smooth when drawn small.
bool image_add_halves(Image *image);
// Works out `filled`, so that stamping can skip what is blank. The image is up to 64 wide. It lasts
// until the image is resized.
bool image_find_filled(Image *image);
// Reads a pixel from each cache line of a block up to 64 wide. So short a loop has many reads from
// memory under way at once, where the loop that then uses the block would wait for a few at a time.
void pixels_prefetch(const Pixel *corner, int stride, int width, int height);
