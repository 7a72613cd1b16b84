// Reading and tinting textures.
#pragma once

#include "render/span.h"

// Pixels as their two pairs, kept apart from one sum to the next.
typedef struct {
  vu even, odd;
} Pairs;

INLINE Pairs pairs_of(vu pixels) { return (Pairs){even_bytes(pixels), pair_high_bytes(pixels)}; }

INLINE Pairs pairs_mix(Pairs from, Pairs to, vi share) {
  return (Pairs){pair_high_bytes(pair_mix(from.even, to.even, share)),
                 pair_high_bytes(pair_mix(from.odd, to.odd, share))};
}

// Between the texels at `at` and those to their right.
INLINE Pairs texels_across(const Pixel *texels, const int32_t *at, vi share) {
  vu left, right;
  vu_gather_two(texels, at, &left, &right);
  return pairs_mix(pairs_of(left), pairs_of(right), share);
}

// The texels at the left of a place, above and below it, and how far past them it is.
typedef struct {
  int32_t above[LANES], below[LANES];
  vi across, down; // of 256
} Sample;

// (u, v) is in texels, and the edge goes on for ever.
INLINE void texture_locate(const Image *texture, vf u, vf v, Sample *sample) {
  const vi x = vf_round(vf_clamp(u - 0.5f, 0, (float)(texture->width - 1)) * 256.0f);
  const vi y = vf_round(vf_clamp(v - 0.5f, 0, (float)(texture->height - 1)) * 256.0f);
  const vi top = (y >> 8) * texture->width;
  const vi bottom = vi_min(top + texture->width, vi_all((texture->height - 1) * texture->width));
  vi_store(sample->above, top + (x >> 8));
  vi_store(sample->below, bottom + (x >> 8));
  sample->across = x & 255;
  sample->down = y & 255;
}

// Bilinear. The texel after a row's last is read, but has no share.
INLINE Pairs texture_fetch(const Image *texture, const Sample *sample) {
  return pairs_mix(texels_across(texture->pixels, sample->above, sample->across),
                   texels_across(texture->pixels, sample->below, sample->across), sample->down);
}

INLINE Pairs texture_read(const Image *texture, vf u, vf v) {
  Sample sample;
  texture_locate(texture, u, v, &sample);
  return texture_fetch(texture, &sample);
}

// Channel by channel, texel * tint / 255.
INLINE vu pixels_tint(Pairs texels, vu tint) {
  return pair_join(pair_over_255(pair_product(texels.even, even_bytes(tint))),
                   pair_over_255(pair_product(texels.odd, pair_high_bytes(tint))));
}
