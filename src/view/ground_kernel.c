// Shades the ground, and the sunlight in the water.
#include "view/ground.h"

// `brightness` is 1 for no change, up to 2.
INLINE vu pixels_brighten(vu pixels, vf brightness) {
  vu half = pixels_scale(pixels, factor_of_share(vf_clamp(brightness * 0.5f, 0, 1)));
  return bytes_add_saturating(half, half);
}

INLINE vu blend(vu from, vu to, vf share) {
  return pixels_mix(from, to, vf_round(vf_clamp(share, 0, 1) * 256.0f));
}
// From -1 to 1.
INLINE vf signed_channel(vu pixels, int channel) {
  return channel_of(pixels, channel) * (1.0f / 128) - 1.0f;
}

INLINE vu shade(const Ground *g, vu relief, vu grain, vu fine, vu broad) {
  const Theme *theme = &g->theme;
  vf patches = signed_channel(broad, 2), light = signed_channel(relief, 3);
  vf grit = signed_channel(grain, 0) * (1 - 0.5f * g->fine_share) +
            signed_channel(fine, 0) * g->fine_share;
  vf crags = signed_channel(grain, 1) + signed_channel(fine, 1) * g->fine_share + 0.3f * patches;
  vf rock = (signed_channel(relief, 0) + 0.25f * signed_channel(grain, 1)) * g->sharpness + 0.5f;
  vf water = signed_channel(relief, 1) * g->sharpness + 0.5f;
  vf mud = (signed_channel(relief, 2) + 0.5f * grit) * 1.5f + 0.5f;
  float contrast = 0.3f + 0.6f * theme->glow; // pale ground shows the same change more

  vu soil = blend(blend(vu_all(theme->soil), vu_all(theme->moss), patches * 1.6f + 0.35f),
                  vu_all(theme->mud), mud);
  vu colour =
      pixels_brighten(soil, 1.0f + (grit + 0.2f * patches) * contrast + light * (0.3f + contrast));
  vf sun = vf_clamp(light * 0.5f + 0.5f, 0, 1);
  if (vi_any(vf_lt(vf_all(0), water))) {
    vu bed =
        blend(vu_all(theme->deep), vu_all(theme->shallows), sun * 1.15f - 0.15f + 0.04f * patches);
    colour = blend(colour, pixels_brighten(bed, 1.0f + grit * sun * 0.15f), water);
  }
  if (vi_any(vf_lt(vf_all(0), rock)))
    colour =
        blend(colour,
              pixels_brighten(vu_all(theme->rock), 1.0f + (crags * 0.8f + light) * contrast), rock);

  vi is_rock = vf_lt(vf_all(0.5f), rock), is_water = vf_lt(vf_all(0.5f), water) & ~is_rock;
  vi kind = ((is_rock | is_water) & BAKED_SOLID) + (is_water & vf_round(sun * sun * 254.0f));
  return (colour & ~OPAQUE) | (vu)kind << 24;
}

static void bake(const Ground *ground, Box area) {
  const Image *images[] = {ground->relief, ground->grain, ground->grain, ground->grain};
  const Mapping maps[] = {ground->relief_map, ground->grain_map, ground->broad_map,
                          ground->fine_map};
  int layers = ground->fine_share > 0 ? 4 : 3, width = area.x1 - area.x0;
  Smoother smoothers[4];
  Pixel rows[4][TILE] = {{0}}, out[TILE];
  for (int n = 0; n < layers; n++) KERNEL(smoother_begin)(&smoothers[n], images[n], maps[n], area);
  for (int y = area.y0; y < area.y1; y++) {
    for (int n = 0; n < layers; n++)
      if (!KERNEL(smoother_row)(&smoothers[n], y, rows[n])) memset(rows[n], 0, sizeof rows[n]);
    for (int i = 0; i < width; i += LANES)
      vu_store(out + i, shade(ground, vu_load(rows[0] + i), vu_load(rows[1] + i),
                              vu_load(rows[3] + i), vu_load(rows[2] + i)));
    memcpy(ground->baked->pixels + y * ground->baked->width + area.x0, out,
           sizeof *out * (size_t)width);
  }
}

// A last, partial vector reads on into the next row, which another thread may be baking; so it is
// left to plain code.
INLINE int whole_vectors(Box area) { return (area.x1 - area.x0) / LANES * LANES; }

void KERNEL(ground_shade)(const void *context, const Tile *tile, Box area) {
  const Ground *ground = context;
  if (ground->stale) bake(ground, area);
  for (int y = area.y0; y < area.y1; y++) {
    const Pixel *from = ground->baked->pixels + y * ground->baked->width + area.x0;
    Pixel *to = tile_at(tile, area.x0, y);
    int i = 0;
    for (; i < whole_vectors(area); i += LANES) vu_store(to + i, vu_load(from + i) | OPAQUE);
    for (; i < area.x1 - area.x0; i++) to[i] = from[i] | OPAQUE;
  }
}

// light = colour * (steep beam + slanted beam) * sunlight left at this depth
void KERNEL(sunlight_shade)(const void *context, const Tile *tile, Box area) {
  const Sunlight sun = *(const Sunlight *)context;
  int width = area.x1 - area.x0;
  Pixel edge[TILE] = {0};
  for (int y = area.y0; y < area.y1; y++) {
    const Pixel *baked = sun.baked->pixels + y * sun.baked->width + area.x0;
    if (whole_vectors(area) < width) baked = memcpy(edge, baked, sizeof *edge * (size_t)width);
    int up = sun.baked->height - y;
    const int32_t *steep = sun.steep + area.x0 + up / 4, *slanted = sun.slanted + area.x0 + up / 2;
    Pixel *to = tile_at(tile, area.x0, y);
    for (int i = 0; i < width; i += LANES) {
      vu left = vu_load(baked + i) >> 25;
      if (!vi_any((vi)left)) continue;
      vu strength = pair_times((vu)(vi_load(steep + i) + vi_load(slanted + i)), left) >> 7;
      vu light = pixels_scale(vu_all(sun.colour & ~OPAQUE), pair_factor(strength));
      vu_store(to + i, bytes_add_saturating(vu_load(to + i), light));
    }
  }
}
