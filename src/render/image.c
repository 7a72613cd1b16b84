#include "render/image.h"

#include <stdlib.h>

#include "base/maths.h"

bool image_resize(Image *image, int width, int height) {
  int count = width * height + 4; // kernels read whole vectors
  if (!image->pixels || count > image->capacity || count < image->capacity / 4) {
    Pixel *pixels = calloc((size_t)count, sizeof *pixels);
    if (!pixels) return false;
    free(image->pixels);
    image->pixels = pixels;
    image->capacity = count;
  }
  free(image->filled);
  image->filled = NULL;
  image->width = width;
  image->height = height;
  return true;
}

void image_free(Image *image) {
  for (Image *half = image->half, *next; half; half = next) {
    next = half->half;
    free(half->pixels);
    free(half);
  }
  free(image->pixels);
  free(image->filled);
  *image = (Image){0};
}

bool image_add_halves(Image *image) {
  for (; image->width >= 8 && image->height >= 8; image = image->half) {
    if (!image->half) image->half = calloc(1, sizeof *image);
    Image *half = image->half;
    if (!half || !image_resize(half, image->width / 2, image->height / 2)) {
      if (half) image_free(half);
      free(half);
      image->half = NULL;
      return false;
    }
    for (int y = 0; y < half->height; y++)
      for (int x = 0; x < half->width; x++) {
        const Pixel *top = &image->pixels[2 * (y * image->width + x)], *bottom = top + image->width;
        half->pixels[y * half->width + x] = mix_colours(
            mix_colours(top[0], top[1], 0.5f), mix_colours(bottom[0], bottom[1], 0.5f), 0.5f);
      }
  }
  return true;
}

bool image_find_filled(Image *image) {
  free(image->filled);
  // Four rows are read at once, so three may be read past the last.
  image->filled = calloc((size_t)image->height + 3, sizeof *image->filled);
  const Pixel *four = image->pixels;
  for (int y = 0; image->filled && y < image->height; y++)
    for (int bit = 0; bit < image->width / 4; bit++, four += 4)
      image->filled[y] |= (uint16_t)(((four[0] | four[1] | four[2] | four[3]) != 0) << bit);
  return image->filled;
}

void pixels_prefetch(const Pixel *corner, int stride, int width, int height) {
  enum { LINE = 16 };
  const int last = width - 1, second = min_int(LINE, last), third = min_int(2 * LINE, last),
            fourth = min_int(3 * LINE, last);
  Pixel all = 0;
  for (const Pixel *row = corner; height > 0 && width > 0; height--, row += stride)
    all |= row[0] | row[second] | row[third] | row[fourth] | row[last];
  // Optimisers drop reads that come to nothing, in wasm even volatile ones.
  volatile Pixel kept = all;
  (void)kept;
}
