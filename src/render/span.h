// What the pixel kernels share. A shape kernel works out a row of source pixels, and a span
// function blends the row into the tile.
//
// Pixels are handled as two pairs of 16-bit numbers: red and blue (even), green and alpha (odd).
#pragma once

#include "render/frame.h"

INLINE vu even_bytes(vu pixels) { return pixels & 0x00FF00FFu; }

// Each channel times factor / 255, rounded to nearest. The factor is a pair_factor.
INLINE vu pixels_scale(vu pixels, vu factor) {
  return pair_join(pair_over_255(pair_times(even_bytes(pixels), factor)),
                   pair_over_255(pair_times(pair_high_bytes(pixels), factor)));
}

// out = source + under * (255 - source alpha) / 255, saturating.
INLINE vu pixels_over(vu source, vu under) {
  return bytes_add_saturating(source, pixels_scale(under, pair_factor_of_top_byte(~source)));
}

INLINE vu pixels_add(vu source, vu under) { return bytes_add_saturating(source & ~OPAQUE, under); }

// 256 times the mix of two pairs. `share` runs from 0 to 256.
INLINE vu pair_mix(vu from, vu to, vi share) {
  const vu of_to = pair_factor((vu)share);
  return pair_times(from, pair_factor(vu_all(256)) - of_to) + pair_times(to, of_to);
}

INLINE vu pixels_mix(vu from, vu to, vi share) {
  vu even = pair_mix(even_bytes(from), even_bytes(to), share);
  vu odd = pair_mix(pair_high_bytes(from), pair_high_bytes(to), share);
  return pair_high_bytes(even) | (odd & 0xFF00FF00u);
}

// A share from 0 to 1 as a pair_factor from 0 to 255.
INLINE vu factor_of_share(vf share) { return pair_factor((vu)vf_round(share * 255.0f)); }
// `brightness` is 1 for no change, up to 2. The alpha that it gives is of no use.
INLINE vu pixels_brighten(vu pixels, vf brightness) {
  const vu half = pixels_scale(pixels, factor_of_share(vf_clamp(brightness * 0.5f, 0, 1)));
  return bytes_add_saturating(half, half);
}
INLINE vf channel_of(vu pixels, int channel) {
  return vf_of_small((vi)(pixels >> 8 * channel & 0xFF));
}
// Each from 0 to 255.
INLINE vu pixels_of(vf red, vf green, vf blue, vf alpha) {
  return (vu)vf_round(red) | (vu)vf_round(green) << 8 | (vu)vf_round(blue) << 16 |
         (vu)vf_round(alpha) << 24;
}

// In wasm, memcpy costs a call into the runtime for each row.
INLINE void copy_tile_row(Pixel *to, const Pixel *from) {
  for (int x = 0; x < TILE; x += RUN * LANES)
    EACH_OF_RUN(n) vu_store(to + x + n * LANES, vu_load(from + x + n * LANES));
}

INLINE void copy_pixels(Pixel *to, const Pixel *from, int count) {
  if (count == TILE) {
    copy_tile_row(to, from);
    return;
  }
  int i = 0;
  for (; i + LANES <= count; i += LANES) vu_store(to + i, vu_load(from + i));
  // The rest is in one more vector, which overlaps the last.
  if (i) vu_store(to + count - LANES, vu_load(from + count - LANES));
  for (; count < LANES && i < count; i++) to[i] = from[i];
}

// The x of the middles of the pixels that start at `x`.
INLINE vf pixel_middles(int x) { return vf_of_int(vi_lane_numbers() + x) + 0.5f; }

// Source pixels that a shape covers only in part.
INLINE vu pixels_cover(Blend blend, vu pixels, vf coverage) {
  if (blend == BLEND_OPAQUE) return pixels & (vu)~vf_lt(coverage, vf_all(0.5f));
  vu scaled = pixels_scale(pixels, factor_of_share(coverage));
  return blend == BLEND_LINEAR ? (pixels & ~OPAQUE) | (scaled & OPAQUE) : scaled;
}

// Where a speck falls: its tile, its pixel there, and whether it is marked (a mask). Those off the
// picture go to the tile after the last.
INLINE vu speck_key(int cols, int rows, vi x, vi y, vi marked) {
  vi col = x >> TILE_SHIFT, row = y >> TILE_SHIFT;
  vi outside = (col | row | (cols - 1 - col) | (rows - 1 - row)) >> 31;
  vu tile = vu_pick(outside, vu_all((uint32_t)(cols * rows)), (vu)row * (uint32_t)cols + (vu)col);
  vi within = (y & (TILE - 1)) << (TILE_SHIFT + 1) | (x & (TILE - 1)) << 1 | (marked & 1);
  return tile << SPECK_BITS | (vu)within;
}

// A stamp in a tile's list: its place from the tile's corner, -64 to 63, and its cell.
static inline uint32_t stamp_entry(int x, int y, uint32_t cell) {
  return (uint32_t)(x + TILE) + ((uint32_t)(y + TILE) << 7) + (cell << 14);
}
INLINE int entry_x(uint32_t entry) { return (int)(entry & 127) - TILE; }
INLINE int entry_y(uint32_t entry) { return (int)(entry >> 7 & 127) - TILE; }
INLINE int entry_cell(uint32_t entry) { return (int)(entry >> 14); }
static inline uint16_t *crowd_starts(const Crowd *crowd, int chunk) {
  return crowd->starts + (size_t)chunk * (size_t)(crowd->tiles + 2);
}

// A pixel with fewer than SHADED_COUNTS plain specks, and as few marked ones, has its colour in
// Crowd.shades at marked * SHADED_COUNTS + plain.
enum { SHADE_BITS = 6, SHADED_COUNTS = 1 << SHADE_BITS };
// A tile reads each chunk's specks this many at a time, so that many may be read past the last.
enum { SPECKS_AT_ONCE = 32 };
DECLARE_KERNEL(void, shade_specks, (const Crowd *crowd, Pixel plain_colour));

// Blends exactly `count` pixels. Both rows are readable up to a whole vector.
typedef void (*Span)(Pixel *to, const Pixel *from, int count);
typedef void (*Painter)(const DrawCommand *command, const Tile *tile, Box area, Span span);

// sRGB to linear light, and back from the square root of linear light.
enum { FROM_LINEAR_STEPS = 1023 };
extern float to_linear[256];
extern uint32_t from_linear[FROM_LINEAR_STEPS + 1];
void span_init_tables(void);

#define DECLARE_PAINTER(name)                                                                      \
  DECLARE_KERNEL(void, name, (const DrawCommand *command, const Tile *tile, Box area, Span span))
DECLARE_PAINTER(paint_rect);
DECLARE_PAINTER(paint_capsule);
DECLARE_PAINTER(paint_strip);
DECLARE_PAINTER(paint_sprite);
DECLARE_PAINTER(paint_smooth);
DECLARE_PAINTER(paint_stamps);
DECLARE_PAINTER(paint_specks);
DECLARE_KERNEL(Span, span_of, (Blend blend));
// Draws `part` of a tile, and leaves the rest of it in the target as it is.
DECLARE_KERNEL(void, tile_render, (const Frame *frame, int number, Box part, int worker));

// Enlarges an image along a tile, row by row, with a quadratic B-spline: unlike straight
// interpolation it leaves no trace of the texel grid.
typedef struct {
  const Image *image;
  Mapping mapping;
  int count;
  int32_t at[3][TILE];
  uint32_t weight[3][TILE];
  bool reads_near; // so it gathers by `patterns`
  uint32_t patterns[TILE];
  struct {
    int number;
    bool blank;
    uint32_t even[TILE], odd[TILE];
  } rows[3]; // texel rows that are enlarged across already
} Smoother;

DECLARE_KERNEL(void, smoother_begin,
               (Smoother * smoother, const Image *image, Mapping mapping, Box area));
// Returns false, and writes nothing, if the row is all zeros.
DECLARE_KERNEL(bool, smoother_row, (Smoother * smoother, int y, Pixel *out));
// The nearest texels of one row of the image, with no smoothing.
DECLARE_KERNEL(void, smoother_pick, (const Smoother *smoother, int row, Pixel *out));
