#include "render/image.h"

#include <stdlib.h>

bool image_resize(Image *image, int width, int height) {
  int count = width * height + 4; // kernels read whole vectors
  if (!image->pixels || count > image->capacity || count < image->capacity / 4) {
    Pixel *pixels = calloc((size_t)count, sizeof *pixels);
    if (!pixels) return false;
    free(image->pixels);
    image->pixels = pixels;
    image->capacity = count;
  }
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

Pixel premultiply(Pixel colour) {
  Pixel alpha = colour >> 24, out = colour & OPAQUE;
  if (alpha == 255) return colour;
  for (int shift = 0; shift < 24; shift += 8)
    out |= ((colour >> shift & 0xFF) * alpha + 127) / 255 << shift;
  return out;
}

Pixel mix_colours(Pixel from, Pixel to, float share) {
  const Pixel pair = 0x00FF00FF, half = 0x00800080;
  Pixel of_to = (Pixel)(clamp_float(share, 0, 1) * 256), of_from = 256 - of_to;
  Pixel even = (from & pair) * of_from + (to & pair) * of_to + half;
  Pixel odd = (from >> 8 & pair) * of_from + (to >> 8 & pair) * of_to + half;
  return (even >> 8 & pair) | (odd & ~pair);
}

Pixel brighten(Pixel colour, float factor) {
  Pixel out = colour & OPAQUE;
  for (int c = 0; c < 3; c++)
    out |= byte_of_share((float)pixel_channel(colour, c) * factor / 255) << 8 * c;
  return out;
}
