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

// For points of a sphere of radius 1.
INLINE vf strength_at(const DomeShading *dome, vf x, float y, vf height) {
  vf sum = vf_all(0);
  for (const Wave *wave = dome->waves; wave < dome->waves + dome->wave_count; wave++) {
    const vf cosine = x * wave->from.x + y * wave->from.y + height * wave->from_height;
    const vf past_crest = turns_of_cosine(cosine) - wave->crest;
    const vf faded = vf_max(past_crest * (1 / FRONT), past_crest * (-1 / TAIL));
    sum += vf_max(1.0f - faded, vf_all(0)) * wave->strength;
  }
  return vf_min(sum, vf_all(1));
}

// light = colour * hexagons * strength of the ripples
void KERNEL(dome_shade)(const void *context, const Tile *tile, Box area) {
  const DomeShading dome = *(const DomeShading *)context;
  const Image hexagons = *dome.hexagons;
  const Span span = KERNEL(span_of)(dome.blend);
  const float per_pixel = 1 / dome.radius, half_side = (float)hexagons.width / 2;
  Pixel row[TILE];
  for (int y = area.y0; y < area.y1; y++) {
    const float down = ((float)y + 0.5f - dome.centre.y) * per_pixel;
    for (int x = area.x0; x < area.x1; x += LANES) {
      const vf across = (pixel_middles(x) - dome.centre.x) * per_pixel;
      const vf height_squared = 1 - down * down - across * across;
      const vi is_on_dome = vf_lt(vf_all(0), height_squared);
      vu light = vu_all(0), factor = vu_all(0);
      if (vi_any(is_on_dome)) {
        const vf height = vf_sqrt(vf_keep(is_on_dome, height_squared));
        factor = factor_of_share(vf_keep(is_on_dome, strength_at(&dome, across, down, height)));
      }
      if (vi_any((vi)factor)) {
        const Pairs texels =
            texture_read(&hexagons, (across + 1.0f) * half_side, vf_all((down + 1) * half_side));
        light = pixels_scale(pixels_tint(texels, vu_all(dome.colour)), factor);
      }
      vu_store(row + (x - area.x0), light);
    }
    span(tile_at(tile, area.x0, y), row, area.x1 - area.x0);
  }
}
