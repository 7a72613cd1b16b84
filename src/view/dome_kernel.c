#include "render/texture.h"
#include "view/dome.h"

// A ripple fades to nothing over this many turns behind its crest, and this many before it.
static const float TAIL = 0.16f, FRONT = 0.012f;

// acos, in turns and to 0.00001 (Abramowitz and Stegun, 4.4.45).
INLINE vf turns_of_cosine(vf cosine) {
  const vf c = vf_min(vf_abs(cosine), vf_all(1));
  const vf turns =
      vf_sqrt(1.0f - c) * (0.2499893f + c * (-0.0337591f + c * (0.011819f - c * 0.0029809f)));
  return vf_pick(vf_lt(cosine, vf_all(0)), 0.5f - turns, turns);
}

// A row of points of a sphere of radius 1.
typedef struct {
  int count;
  float down, across[TILE], height[TILE];
  float strength[TILE];
} Row;

static void add_wave(Row *row, Wave wave) {
  for (int i = 0; i < row->count; i += LANES) {
    const vf cosine = vf_load(row->across + i) * wave.from.x + row->down * wave.from.y +
                      vf_load(row->height + i) * wave.from_height;
    const vf past_crest = turns_of_cosine(cosine) - wave.crest;
    const vf faded = vf_max(past_crest * (1 / FRONT), past_crest * (-1 / TAIL));
    vf_store(row->strength + i,
             vf_load(row->strength + i) + vf_max(1.0f - faded, vf_all(0)) * wave.strength);
  }
}

// light = colour * hexagons * strength. The hexagons fade to nothing at the rim.
static void light_row(const DomeShading *dome, const Row *row, Pixel *out) {
  const Image hexagons = *dome->hexagons;
  const float half_side = (float)hexagons.width / 2;
  const vf v = vf_all((row->down + 1) * half_side);
  const vu colour = vu_all(dome->colour);
  for (int i = 0; i < row->count; i += LANES) {
    const vu factor = factor_of_share(vf_min(vf_load(row->strength + i), vf_all(1)));
    vu light = vu_all(0);
    if (vi_any((vi)factor)) {
      const vf u = (vf_load(row->across + i) + 1.0f) * half_side;
      light = pixels_scale(pixels_tint(texture_read(&hexagons, u, v), colour), factor);
    }
    vu_store(out + i, light);
  }
}

void KERNEL(dome_shade)(const void *context, const Tile *tile, Box area) {
  const DomeShading *dome = context;
  const Span span = KERNEL(span_of)(dome->blend);
  const float middle = dome->centre.x, per_pixel = 1 / dome->radius;
  Row row;
  Pixel out[TILE];
  for (int y = area.y0; y < area.y1; y++) {
    row.down = ((float)y + 0.5f - dome->centre.y) * per_pixel;
    const float room = max_float(1 - row.down * row.down, 0);
    const float reach = square_root(room) * dome->radius;
    const int first = (int)clamp_float(middle - reach, (float)area.x0, (float)area.x1);
    row.count = (int)clamp_float(middle + reach + 1, (float)first, (float)area.x1) - first;
    for (int i = 0; i < row.count; i += LANES) {
      const vf across = (pixel_middles(first + i) - middle) * per_pixel;
      vf_store(row.across + i, across);
      vf_store(row.height + i, vf_sqrt(vf_max(room - across * across, vf_all(0))));
      vf_store(row.strength + i, vf_all(0));
    }
    for (int n = 0; n < dome->wave_count; n++) add_wave(&row, dome->waves[n]);
    light_row(dome, &row, out);
    span(tile_at(tile, first, y), out, row.count);
  }
}
