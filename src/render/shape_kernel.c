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

// Vectors of pixels that a capsule may touch. Finding their distances, and colouring them, are
// separate short passes, in which the processor can overlap its vectors.
enum { MOST_LISTED = 256 };
typedef struct {
  int count;
  Pixel *pixels[MOST_LISTED];
  int lanes[MOST_LISTED]; // that are in the area, or more if all are
  vf distance[MOST_LISTED];
} Listed;

// coverage = 1/2 - distance / blur
static void colour_listed(const DrawCommand *command, Listed *listed, Span span) {
  const Capsule c = command->capsule;
  const float sharpness = 1 / max_float(c.blur, 1);
  const Blend blend = command->blend;
  const vu colour = vu_all(command->colour);
  const int count = listed->count;
  vu sources[MOST_LISTED];
  for (int n = 0; n < count; n++) {
    const vf distance = listed->distance[n];
    vf coverage = vf_clamp(0.5f - distance * sharpness, 0, 1);
    if (c.outline > 0) coverage -= vf_clamp(0.5f - (distance + c.outline) * sharpness, 0, 1);
    if (c.blur > 1) coverage = coverage * coverage * (3.0f - 2.0f * coverage);
    coverage = vf_keep(vi_lt(vi_lane_numbers(), vi_all(listed->lanes[n])), coverage);
    sources[n] = pixels_cover(blend, colour, coverage);
  }
  // Ants' limbs and glows are many, and a call of the span would cost as much as their pixels.
  for (int n = 0; n < count; n++) {
    Pixel *to = listed->pixels[n];
    if (blend == BLEND_ALPHA)
      vu_store(to, pixels_over(sources[n], vu_load(to)));
    else if (blend == BLEND_ADD)
      vu_store(to, pixels_add(sources[n], vu_load(to)));
    else
      span(to, (const Pixel *)&sources[n], min_int(listed->lanes[n], LANES));
  }
  listed->count = 0;
}

// distance = |p - nearest point of the segment| - radius there
void KERNEL(paint_capsule)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  const Capsule c = command->capsule;
  const Vec2 along = vec_sub(c.to, c.from);
  const Vec2 to_share = vec_scale(along, 1 / (vec_dot(along, along) + 1e-6f));
  const float taper = c.to_radius - c.from_radius;
  const float reach = max_float(c.from_radius, c.to_radius) + max_float(c.blur, 1) / 2;
  const Strip strip = strip_round(&c, reach, area);
  Listed listed;
  listed.count = 0;
  for (int y = area.y0; y < area.y1; y++) {
    const Box run = reach_in_row(strip, area, y);
    const float down = (float)y + 0.5f - c.from.y;
    int n = listed.count;
    for (int x = run.x0; x < run.x1; x += LANES, n++) {
      vf across = pixel_middles(x) - c.from.x;
      vf share = vf_clamp(across * to_share.x + down * to_share.y, 0, 1);
      vf dx = across - share * along.x, dy = down - share * along.y;
      listed.distance[n] = vf_sqrt(dx * dx + dy * dy) - (share * taper + c.from_radius);
      listed.pixels[n] = tile_at(tile, x, y);
      listed.lanes[n] = run.x1 - x;
    }
    listed.count = n;
    if (y == area.y1 - 1 || n > MOST_LISTED - TILE / LANES) colour_listed(command, &listed, span);
  }
}
