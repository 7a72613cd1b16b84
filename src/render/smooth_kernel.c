// Enlarging with a quadratic B-spline: across once for each texel row, then down for each pixel
// row.
#include "render/span.h"

// The nearest texel to a place, and the weights of it and its two neighbours, which add up to 256.
typedef struct {
  vi nearest;
  vu weight[3];
} Taps;

INLINE Taps taps_at(vf place) {
  place = vf_clamp(place - 0.5f, -4e6f, 4e6f);
  vi nearest = vf_round(place);
  vf past = place - vf_of_int(nearest);
  vi before = vf_round((0.5f - past) * (0.5f - past) * 128.0f);
  vi after = vf_round((0.5f + past) * (0.5f + past) * 128.0f);
  return (Taps){
      nearest,
      {pair_factor((vu)before), pair_factor((vu)(256 - before - after)), pair_factor((vu)after)}};
}

INLINE vu weigh(vu a, vu b, vu c, const vu *weight) {
  return pair_times(a, weight[0]) + pair_times(b, weight[1]) + pair_times(c, weight[2]) +
         0x00800080u;
}

// It can if the image is enlarged, and no pixel's texels are cut off or wrapped round by its edge.
static bool can_read_near(const Smoother *smoother) {
  const int first = smoother->at[1][0], last = smoother->at[1][smoother->count - 1];
  const Mapping mapping = smoother->mapping;
  const float texels = mapping.step * (float)smoother->count;
  // Far from the origin, floats are too coarse to keep a vector's texels together.
  return mapping.step < 0.9f && abs_float(mapping.origin.x) < 1e6f && first > 0 && first <= last &&
         last + 1 < smoother->image->width && texels + 2 < (float)smoother->image->width;
}

void KERNEL(smoother_begin)(Smoother *smoother, const Image *image, Mapping mapping, Box area) {
  smoother->image = image;
  smoother->mapping = mapping;
  smoother->count = area.x1 - area.x0;
  for (int i = 0; i < smoother->count; i += LANES) {
    Taps taps = taps_at(pixel_middles(area.x0 + i) * mapping.step + mapping.origin.x);
    for (int tap = 0; tap < 3; tap++) {
      vi at = taps.nearest + (tap - 1);
      vi_store(smoother->at[tap] + i,
               mapping.repeats ? at & (image->width - 1) : vi_clamp(at, 0, image->width - 1));
      vu_store(smoother->weight[tap] + i, taps.weight[tap]);
    }
    vu_store(smoother->patterns + i, near_pattern(smoother->at[1] + i));
  }
  smoother->reads_near = smoother->count > 0 && can_read_near(smoother);
  for (int i = 0; i < 3; i++) smoother->rows[i].number = INT32_MIN;
}

static bool is_blank(const Smoother *smoother, const Pixel *texels) {
  if (smoother->mapping.repeats || smoother->count <= 0) return false;
  for (int x = smoother->at[0][0], last = smoother->at[2][smoother->count - 1]; x <= last; x++)
    if (texels[x]) return false;
  return true;
}

// `reads_near` is a constant at each call.
INLINE void enlarge_across(Smoother *smoother, const Pixel *texels, int slot, bool reads_near) {
  for (int i = 0, count = smoother->count; i < count; i += LANES) {
    vu taps[3], weight[3];
    const Pixel *near = texels + smoother->at[0][i];
    UNROLL(3)
    for (int tap = 0; tap < 3; tap++) {
      taps[tap] = reads_near ? vu_gather_near(near + tap, vu_load(smoother->patterns + i))
                             : vu_gather(texels, smoother->at[tap] + i);
      weight[tap] = vu_load(smoother->weight[tap] + i);
    }
    const vu even = weigh(even_bytes(taps[0]), even_bytes(taps[1]), even_bytes(taps[2]), weight);
    const vu odd =
        weigh(pair_high_bytes(taps[0]), pair_high_bytes(taps[1]), pair_high_bytes(taps[2]), weight);
    vu_store(smoother->rows[slot].even + i, pair_high_bytes(even));
    vu_store(smoother->rows[slot].odd + i, pair_high_bytes(odd));
  }
}

static int hold_row(Smoother *smoother, int number) {
  int slot = (number % 3 + 3) % 3, height = smoother->image->height;
  if (smoother->rows[slot].number == number) return slot;
  int row = smoother->mapping.repeats ? number & (height - 1) : clamp_int(number, 0, height - 1);
  const Pixel *texels = smoother->image->pixels + row * smoother->image->width;
  smoother->rows[slot].number = number;
  smoother->rows[slot].blank = is_blank(smoother, texels);
  if (smoother->rows[slot].blank) {
    for (int i = 0; i < smoother->count; i += LANES) {
      vu_store(smoother->rows[slot].even + i, vu_all(0));
      vu_store(smoother->rows[slot].odd + i, vu_all(0));
    }
  } else if (LANES > 1 && smoother->reads_near) {
    enlarge_across(smoother, texels, slot, true);
  } else {
    enlarge_across(smoother, texels, slot, false);
  }
  return slot;
}

bool KERNEL(smoother_row)(Smoother *smoother, int y, Pixel *out) {
  Taps taps =
      taps_at(vf_all(((float)y + 0.5f) * smoother->mapping.step + smoother->mapping.origin.y));
  int32_t nearest[LANES];
  vi_store(nearest, taps.nearest);
  const uint32_t *even[3], *odd[3];
  bool blank = true;
  for (int tap = 0; tap < 3; tap++) {
    int slot = hold_row(smoother, nearest[0] + tap - 1);
    even[tap] = smoother->rows[slot].even;
    odd[tap] = smoother->rows[slot].odd;
    blank &= smoother->rows[slot].blank;
  }
  for (int i = 0, count = blank ? 0 : smoother->count; i < count; i += LANES) {
    vu low = weigh(vu_load(even[0] + i), vu_load(even[1] + i), vu_load(even[2] + i), taps.weight);
    vu high = weigh(vu_load(odd[0] + i), vu_load(odd[1] + i), vu_load(odd[2] + i), taps.weight);
    vu_store(out + i, pair_high_bytes(low) | (high & 0xFF00FF00u));
  }
  return !blank;
}

void KERNEL(smoother_pick)(const Smoother *smoother, int row, Pixel *out) {
  const Pixel *texels = smoother->image->pixels + row * smoother->image->width;
  const int32_t *nearest = smoother->at[1];
  const bool reads_near = LANES > 1 && smoother->reads_near;
  for (int i = 0, count = smoother->count; i < count; i += LANES)
    vu_store(out + i, reads_near
                          ? vu_gather_near(texels + nearest[i], vu_load(smoother->patterns + i))
                          : vu_gather(texels, nearest + i));
}

void KERNEL(paint_smooth)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  Smoother smoother;
  Pixel row[TILE];
  KERNEL(smoother_begin)(&smoother, command->texture, command->smooth, area);
  for (int y = area.y0; y < area.y1; y++)
    if (KERNEL(smoother_row)(&smoother, y, row))
      span(tile_at(tile, area.x0, y), row, area.x1 - area.x0);
}
