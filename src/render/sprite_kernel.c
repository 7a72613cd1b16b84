// Turned and scaled sprites.
#include "render/texture.h"

void KERNEL(paint_sprite)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  const Image texture = *command->texture;
  const Vec2 across = command->sprite.across, down = command->sprite.down;
  const Vec2 half = {(float)texture.width / 2, (float)texture.height / 2};
  // Pixels per texel along each of the sprite's sides, for anti-aliasing them.
  const float u_pixels = 1 / vec_length((Vec2){across.x, down.x});
  const float v_pixels = 1 / vec_length((Vec2){across.y, down.y});
  Pixel row[TILE];
  for (int y = area.y0; y < area.y1; y++) {
    Vec2 start = vec_scale(down, (float)y + 0.5f - command->sprite.centre.y);
    for (int x = area.x0; x < area.x1; x += LANES) {
      vf offset = pixel_middles(x) - command->sprite.centre.x;
      vf u = offset * across.x + start.x, v = offset * across.y + start.y;
      vf inside = vf_min((half.x - vf_abs(u)) * u_pixels, (half.y - vf_abs(v)) * v_pixels);
      if (!vi_any(vf_lt(vf_all(-0.5f), inside))) {
        vu_store(row + (x - area.x0), vu_all(0));
        continue;
      }
      vu texels =
          pixels_tint(texture_read(&texture, u + half.x, v + half.y), vu_all(command->colour));
      vu_store(row + (x - area.x0),
               pixels_cover(command->blend, texels, vf_clamp(inside + 0.5f, 0, 1)));
    }
    span(tile_at(tile, area.x0, y), row, area.x1 - area.x0);
  }
}
