// Turned and scaled sprites. A pixel takes many steps, each of which waits for the last, so a band
// of rows goes through them in short passes, in which the processor can overlap its vectors.
#include "render/texture.h"

enum { BAND_ROWS = 8, BAND_VECTORS = BAND_ROWS * TILE / LANES };

// The vectors of a band that the sprite touches.
typedef struct {
  int count;
  int at[BAND_VECTORS]; // in `pixels`
  vf u[BAND_VECTORS], v[BAND_VECTORS], inside[BAND_VECTORS];
  Pixel pixels[BAND_ROWS * TILE];
} Band;

INLINE void find_touched(const DrawCommand *command, Box area, Band *band) {
  const Vec2 centre = command->sprite.centre, across = command->sprite.across,
             down = command->sprite.down;
  const Vec2 half = {(float)command->texture->width / 2, (float)command->texture->height / 2};
  // Pixels per texel along each of the sprite's sides, for anti-aliasing them.
  const float u_pixels = 1 / vec_length((Vec2){across.x, down.x});
  const float v_pixels = 1 / vec_length((Vec2){across.y, down.y});
  int count = 0;
  for (int y = area.y0; y < area.y1; y++) {
    const Vec2 start = vec_scale(down, (float)y + 0.5f - centre.y);
    for (int x = area.x0; x < area.x1; x += LANES) {
      const vf offset = pixel_middles(x) - centre.x;
      const vf u = offset * across.x + start.x, v = offset * across.y + start.y;
      const vf inside = vf_min((half.x - vf_abs(u)) * u_pixels, (half.y - vf_abs(v)) * v_pixels);
      const int at = (y - area.y0) * TILE + x - area.x0;
      vu_store(band->pixels + at, vu_all(0));
      band->at[count] = at;
      band->u[count] = u + half.x;
      band->v[count] = v + half.y;
      band->inside[count] = inside;
      count += vi_any(vf_lt(vf_all(-0.5f), inside));
    }
  }
  band->count = count;
}

INLINE void colour_touched(const DrawCommand *command, Band *band) {
  const Image texture = *command->texture;
  const Blend blend = command->blend;
  const vu tint = vu_all(command->colour);
  const int count = band->count;
  Sample samples[BAND_VECTORS];
  Pairs texels[BAND_VECTORS];
  for (int n = 0; n < count; n++) texture_locate(&texture, band->u[n], band->v[n], &samples[n]);
  for (int n = 0; n < count; n++) texels[n] = texture_fetch(&texture, &samples[n]);
  for (int n = 0; n < count; n++) {
    const vf coverage = vf_clamp(band->inside[n] + 0.5f, 0, 1);
    vu_store(band->pixels + band->at[n],
             pixels_cover(blend, pixels_tint(texels[n], tint), coverage));
  }
}

void KERNEL(paint_sprite)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  Band band;
  for (int top = area.y0; top < area.y1; top += BAND_ROWS) {
    const int bottom = min_int(top + BAND_ROWS, area.y1);
    find_touched(command, (Box){area.x0, top, area.x1, bottom}, &band);
    colour_touched(command, &band);
    for (int y = top; y < bottom; y++)
      span(tile_at(tile, area.x0, y), band.pixels + (y - top) * TILE, area.x1 - area.x0);
  }
}
