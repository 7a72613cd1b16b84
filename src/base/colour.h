// Colours.
#pragma once

#include "base/maths.h"

// The bytes R, G, B, A in memory order, as a canvas wants them. A colour that is passed to a
// drawing function has straight alpha; the pixels of an image are premultiplied.
typedef uint32_t Pixel;

#define OPAQUE 0xFF000000u
// From a colour as CSS writes it.
#define RGB(hex) (OPAQUE | ((hex) >> 16 & 0xFFu) | ((hex)&0xFF00u) | ((hex)&0xFFu) << 16)

static inline int pixel_channel(Pixel pixel, int channel) { return pixel >> 8 * channel & 0xFF; }
static inline Pixel byte_of_share(float share) {
  return (Pixel)(clamp_float(share, 0, 1) * 255 + 0.5f);
}
static inline Pixel with_alpha(Pixel colour, float alpha) {
  return (colour & ~OPAQUE) | byte_of_share(alpha) << 24;
}
Pixel premultiply(Pixel colour);
Pixel mix_colours(Pixel from, Pixel to, float share);
// Scales red, green and blue.
Pixel brighten(Pixel colour, float factor);
