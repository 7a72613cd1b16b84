#include "base/colour.h"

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
