// Reading and tinting textures, for the sprite and triangle kernels.
#pragma once

#include "render/span.h"

// Bilinear. (u, v) is in texels, and the edge goes on for ever.
INLINE vu texture_read(const Image *texture, vf u, vf v) {
  vi x = vf_round(vf_clamp(u - 0.5f, 0, (float)(texture->width - 1)) * 256.0f);
  vi y = vf_round(vf_clamp(v - 0.5f, 0, (float)(texture->height - 1)) * 256.0f);
  vi left = x >> 8, right = vi_min(left + 1, vi_all(texture->width - 1));
  vi top = (y >> 8) * texture->width;
  vi bottom = vi_min(top + texture->width, vi_all((texture->height - 1) * texture->width));
  int32_t at[4][LANES];
  vi_store(at[0], top + left);
  vi_store(at[1], top + right);
  vi_store(at[2], bottom + left);
  vi_store(at[3], bottom + right);
  const Pixel *texels = texture->pixels;
  return pixels_mix(pixels_mix(vu_gather(texels, at[0]), vu_gather(texels, at[1]), x & 255),
                    pixels_mix(vu_gather(texels, at[2]), vu_gather(texels, at[3]), x & 255),
                    y & 255);
}

// Channel by channel, a * b / 255.
INLINE vu pixels_tint(vu a, vu b) {
  return pair_over_255(pair_product(even_bytes(a), even_bytes(b))) |
         pair_over_255(pair_product(pair_high_bytes(a), pair_high_bytes(b))) << 8;
}
