// Images.
#pragma once

#include "base/colour.h"

typedef struct Image {
  Pixel *pixels;
  int width, height, capacity;
  struct Image *half; // the same picture at half the size, if there is one
} Image;

// The pixels are left undefined. If memory is refused the image is as it was.
bool image_resize(Image *image, int width, int height);
void image_free(Image *image);
// Gives the image its chain of halves, so that it stays smooth when drawn small.
bool image_add_halves(Image *image);
