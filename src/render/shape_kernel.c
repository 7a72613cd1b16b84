// Rectangles and capsules, anti-aliased by how much of each pixel they cover.
#include "render/span.h"

void KERNEL(paint_rect)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  Vec2 low = command->rect.low, high = command->rect.high;
  Pixel row[TILE];
  float last_share = -1;
  for (int y = area.y0; y < area.y1; y++) {
    float share = min_float(high.y, (float)y + 1) - max_float(low.y, (float)y);
    for (int x = area.x0; x < area.x1 && share != last_share; x += LANES) {
      vf middle = pixel_middles(x);
      vf across = vf_min(vf_all(high.x), middle + 0.5f) - vf_max(vf_all(low.x), middle - 0.5f);
      vf coverage = vf_clamp(across * share, 0, 1);
      vu_store(row + (x - area.x0),
               pixels_cover(command->blend, vu_all(command->colour), coverage));
    }
    last_share = share;
    span(tile_at(tile, area.x0, y), row, area.x1 - area.x0);
  }
}

// A leaning capsule lies in a strip, of which a row has `half_width` to either side of the segment.
typedef struct {
  float middle, per_row, half_width; // `middle` is in the area's first row
} Strip;

static Strip strip_round(const Capsule *capsule, float reach, Box area) {
  const Vec2 along = vec_sub(capsule->to, capsule->from);
  if (abs_float(along.y) < 1) return (Strip){(float)area.x0, 0, TILE};
  const float lean = along.x / along.y;
  return (Strip){capsule->from.x + ((float)area.y0 + 0.5f - capsule->from.y) * lean, lean,
                 reach * square_root(1 + lean * lean)};
}

// The pixels of a row that the strip may touch.
INLINE Box reach_in_row(Strip strip, Box area, int y) {
  const float middle = strip.middle + strip.per_row * (float)(y - area.y0);
  const float left = (float)area.x0, right = (float)area.x1;
  area.x0 = (int)clamp_float(middle - strip.half_width, left, right);
  area.x1 = (int)clamp_float(middle + strip.half_width + 1, left, right);
  return area;
}

// distance = |p - nearest point of the segment| - radius there; coverage = 1/2 - distance / blur
void KERNEL(paint_capsule)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  const Capsule c = command->capsule;
  const Vec2 along = vec_sub(c.to, c.from);
  const Vec2 to_share = vec_scale(along, 1 / (vec_dot(along, along) + 1e-6f));
  const float blur = max_float(c.blur, 1), sharpness = 1 / blur,
              taper = c.to_radius - c.from_radius;
  const float reach = max_float(c.from_radius, c.to_radius) + blur / 2;
  // Ants' limbs are many short rows, for which a call of the span would cost as much as the pixels.
  const Blend blend = command->blend;
  const bool is_direct = blend == BLEND_ALPHA;
  const vu colour = vu_all(command->colour);
  const Strip strip = strip_round(&c, reach, area);
  Pixel row[TILE];
  for (int y = area.y0; y < area.y1; y++) {
    Box run = reach_in_row(strip, area, y);
    if (run.x0 >= run.x1) continue;
    float down = (float)y + 0.5f - c.from.y;
    for (int x = run.x0; x < run.x1; x += LANES) {
      vf across = pixel_middles(x) - c.from.x;
      vf share = vf_clamp(across * to_share.x + down * to_share.y, 0, 1);
      vf dx = across - share * along.x, dy = down - share * along.y;
      vf distance = vf_sqrt(dx * dx + dy * dy) - (share * taper + c.from_radius);
      vf coverage = vf_clamp(0.5f - distance * sharpness, 0, 1);
      if (c.outline > 0) coverage -= vf_clamp(0.5f - (distance + c.outline) * sharpness, 0, 1);
      if (c.blur > 1) coverage = coverage * coverage * (3.0f - 2.0f * coverage);
      if (!is_direct) {
        vu_store(row + (x - run.x0), pixels_cover(blend, colour, coverage));
        continue;
      }
      coverage = vf_keep(vi_lt(vi_lane_numbers(), vi_all(run.x1 - x)), coverage);
      Pixel *to = tile_at(tile, x, y);
      vu_store(to, pixels_over(pixels_scale(colour, factor_of_share(coverage)), vu_load(to)));
    }
    if (!is_direct) span(tile_at(tile, run.x0, y), row, run.x1 - run.x0);
  }
}
