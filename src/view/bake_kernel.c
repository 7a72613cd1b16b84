// Shades a tile of the ground.
#include "view/ground.h"

INLINE vu blend(vu from, vu to, vf share) {
  return pixels_mix(from, to, vf_round(vf_clamp(share, 0, 1) * 256.0f));
}
// From -1 to 1.
INLINE vf signed_channel(vu pixels, int channel) {
  return channel_of(pixels, channel) * (1.0f / 128) - 1.0f;
}

INLINE vu shade(const Baking *g, float sharpness, float fine_share, vu relief, vu grain, vu fine,
                vu broad, Pixel sky) {
  const Theme *theme = &g->theme;
  vf patches = signed_channel(broad, 2), light = signed_channel(relief, 3);
  vf grit =
      signed_channel(grain, 0) * (1 - 0.5f * fine_share) + signed_channel(fine, 0) * fine_share;
  vf crags = signed_channel(grain, 1) + signed_channel(fine, 1) * fine_share + 0.3f * patches;
  vf rock = (signed_channel(relief, 0) + 0.25f * signed_channel(grain, 1)) * sharpness + 0.5f;
  vf water = signed_channel(relief, 1) * sharpness + 0.5f;
  vf mud = (signed_channel(relief, 2) + 0.5f * grit) * 1.5f + 0.5f;
  float contrast = 0.3f + 0.6f * theme->glow; // pale ground shows the same change more

  vu soil = blend(blend(vu_all(theme->soil), vu_all(theme->moss), patches * 1.6f + 0.35f),
                  vu_all(theme->mud), mud);
  vu colour =
      pixels_brighten(soil, 1.0f + (grit + 0.2f * patches) * contrast + light * (0.3f + contrast));
  if (ants_are_light(theme)) colour = soil;
  if (sky) colour = blend(vu_all(sky), colour, mud);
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

// It grows warmer and paler toward a horizon three tenths of the way down.
static Pixel sky_at(const Theme *theme, float share_down) {
  const Pixel haze = mix_colours(RGB(0xF4EEDC), RGB(0xF0A070), theme->glow);
  const float low = clamp_float(3.3f * share_down, 0, 1);
  return mix_colours(mix_colours(theme->sky, brighten(theme->sky, 1 + 1.3f * theme->glow), low),
                     haze, 0.7f * low * low * low);
}

// Rock goes on beyond the world's edge, so that a picture of another shape has no empty band. To
// show where the edge is, it takes on a share of the page's colour, over this many units.
static const float SURROUND = 36, SURROUND_FADE = 0.2f;

INLINE vf beyond(vf place, float side) { return vf_max(vf_max(-place, place - side), vf_all(0)); }

// A tile's pixels count from its own corner, so that the numbers stay small at any zoom.
static Mapping map_tile(GroundSlot tile, float zoom, float units_per_texel, float offset,
                        bool repeats) {
  double step = 1 / ((double)zoom * units_per_texel);
  return (Mapping){
      {(float)(tile.col * TILE * step + offset), (float)(tile.row * TILE * step + offset)},
      (float)step,
      repeats};
}

void KERNEL(ground_bake_tile)(void *context, int item, int worker) {
  (void)worker;
  const Baking *baking = context;
  const GroundSlot tile = baking->wanted[item];
  const float zoom = baking->cache->zoom;
  const float sharpness = clamp_float(zoom * baking->texel * 1.3f, 0.6f, 24),
              fine_share = 0.7f * smooth_step(2, 5, zoom);
  const Image *images[] = {baking->relief, baking->grain, baking->grain, baking->grain};
  const Mapping maps[] = {map_tile(tile, zoom, baking->texel, RELIEF_BORDER, false),
                          map_tile(tile, zoom, 1, 0, true), map_tile(tile, zoom, 6.3f, 0, true),
                          map_tile(tile, zoom, 0.22f, 0, true)};
  int layers = fine_share > 0 ? 4 : 3;
  Smoother smoothers[4];
  Pixel rows[4][TILE] = {{0}}, out[TILE * TILE];
  for (int n = 0; n < layers; n++)
    KERNEL(smoother_begin)(&smoothers[n], images[n], maps[n], (Box){0, 0, TILE, TILE});
  for (int y = 0; y < TILE; y++) {
    for (int n = 0; n < layers; n++)
      if (!KERNEL(smoother_row)(&smoothers[n], y, rows[n])) memset(rows[n], 0, sizeof rows[n]);
    vf above = beyond(vf_all((float)y * maps[1].step + maps[1].origin.y), baking->world.y);
    const float down = ((float)y * maps[1].step + maps[1].origin.y) / baking->world.y;
    const Pixel sky = baking->is_side_view ? sky_at(&baking->theme, down) : 0;
    for (int i = 0; i < TILE; i += LANES) {
      vu colour = shade(baking, sharpness, fine_share, vu_load(rows[0] + i), vu_load(rows[1] + i),
                        vu_load(rows[3] + i), vu_load(rows[2] + i), sky);
      vf outside =
          above + beyond(pixel_middles(i) * maps[1].step + maps[1].origin.x, baking->world.x);
      if (vi_any(vf_bits(outside) & INT32_MAX))
        colour = (blend(colour, vu_all(baking->theme.paper),
                        vf_min(outside * (1 / SURROUND), vf_all(1)) * SURROUND_FADE) &
                  ~OPAQUE) |
                 (colour & OPAQUE);
      vu_store(out + y * TILE + i, colour);
    }
  }
  ground_cache_store(baking->cache, tile.col, tile.row, out);
}
