// Enlarges the sand's images over a tile.
#include "view/sand.h"

enum { BODY, BACK, GRIT, FINE_GRIT, SAND_LAYERS };

INLINE vu with_alpha_of(vu colour, vu other) { return (colour & ~OPAQUE) | (other & OPAQUE); }

// Grit roughens the edge a little, and the body darkens toward it, as if it curved away.
static void shade_row(const SandShading *s, Pixel rows[SAND_LAYERS][TILE], int count, Pixel *out) {
  const float fine_share = smooth_step(2, 5, s->zoom);
  const float sharpness = max_float(CELL * s->zoom / (float)(1 << s->shift), 2) / 110;
  for (int i = 0; i < count; i += LANES) {
    const vu body = vu_load(rows[BODY] + i), back = vu_load(rows[BACK] + i);
    const vf grit =
        (channel_of(vu_load(rows[GRIT] + i), 0) - 128.0f) * ((1 - 0.4f * fine_share) / 128) +
        (channel_of(vu_load(rows[FINE_GRIT] + i), 0) - 128.0f) * (fine_share / 128);
    const vu wall = with_alpha_of(pixels_brighten(back, 1.0f + 0.5f * grit), back);
    if (s->is_far) {
      vu_store(out + i, pixels_over(body, wall));
      continue;
    }
    const vf depth = channel_of(body, 3) - (float)SAND_EDGE + 14.0f * grit;
    const vf rim = vf_clamp(depth * (1.0f / 45), 0, 1);
    const vu lit = pixels_brighten(body, (0.80f + 0.20f * rim) * (1.0f + 0.36f * grit)) | OPAQUE;
    const vf cover = vf_clamp(depth * sharpness + 0.5f, 0, 1);
    vu_store(out + i, pixels_over(pixels_scale(lit, factor_of_share(cover)), wall));
  }
}

static Mapping mapping_of(const SandShading *s, float units_per_texel, bool repeats) {
  return (Mapping){vec_scale(s->origin, 1 / units_per_texel),
                   (float)(1 << s->shift) / (s->zoom * units_per_texel), repeats};
}

static bool read_row(Smoother *smoother, int y, Pixel *row) {
  if (KERNEL(smoother_row)(smoother, y, row)) return true;
  for (int i = 0; i < TILE; i += LANES) vu_store(row + i, vu_all(0));
  return false;
}

void KERNEL(sand_shade)(const void *context, const Tile *tile, Box area) {
  const SandShading *s = context;
  const int shift = s->shift, width = area.x1 - area.x0;
  const Box across = {area.x0 >> shift, 0, ((area.x1 - 1) >> shift) + 1, 0};
  const Image *images[] = {&s->body, &s->back, &s->grit, &s->grit};
  const Mapping mappings[] = {mapping_of(s, CELL, false), mapping_of(s, CELL, false),
                              mapping_of(s, 0.8f, true), mapping_of(s, 0.22f, true)};
  const int layers = s->zoom > 2 ? SAND_LAYERS : FINE_GRIT;
  Smoother smoothers[SAND_LAYERS];
  for (int n = 0; n < layers; n++)
    KERNEL(smoother_begin)(&smoothers[n], images[n], mappings[n], across);
  const Span span = KERNEL(span_of)(BLEND_ALPHA);
  Pixel rows[SAND_LAYERS][TILE] = {{0}}, out[TILE];
  bool shows = false;
  for (int y = area.y0; y < area.y1; y++) {
    if (y == area.y0 || !(y & shift)) {
      shows = read_row(&smoothers[BODY], y >> shift, rows[BODY]);
      if (s->has_back) shows |= read_row(&smoothers[BACK], y >> shift, rows[BACK]);
      for (int n = GRIT; n < layers && shows; n++) read_row(&smoothers[n], y >> shift, rows[n]);
      if (shows) shade_row(s, rows, across.x1 - across.x0, out);
      for (int x = width - 1; shift && shows && x >= 0; x--)
        out[x] = out[((area.x0 + x) >> 1) - across.x0];
    }
    if (shows) span(tile_at(tile, area.x0, y), out, width);
  }
}
