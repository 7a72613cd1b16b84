// Draws the baked ground, patches of it, and the sunlight in its water.
#include "view/ground.h"

// On a dense screen, coarse ground that is enlarged this much or less needs no smoothing.
static const float MOST_UNSMOOTHED = 2.5f;

// Gives the rows of baked ground for an area, from one cache or the other.
typedef struct {
  enum { SHARP, UNSMOOTHED, SMOOTHED } way; // the last two enlarge the coarse cache
  const Pixel *sharp;                       // at the area's corner
  int stride, top;
  int shift; // rows are smoothed 1 << shift at a time
  int held;  // which of those `row` has; without smoothing, which row of the coarse cache
  Smoother smoother;
  Pixel row[TILE];
} Reader;

static void begin_reading(Reader *reader, const Ground *ground, const Tile *tile, Box area) {
  int x = ground->x + area.x0, y = ground->y + area.y0;
  reader->top = area.y0;
  if (!ground->is_sharp || ground->is_sharp[tile->number]) {
    const GroundCache *cache = &ground->sharp;
    reader->way = SHARP;
    reader->stride = cache->image.width;
    reader->sharp = cache->image.pixels + wrap(y, cache->rows * TILE) * reader->stride +
                    wrap(x, cache->cols * TILE);
    pixels_prefetch(reader->sharp, reader->stride, area.x1 - area.x0, area.y1 - area.y0);
    return;
  }
  const bool smooths = !ground->is_dense || ground->coarse_step * MOST_UNSMOOTHED < 1;
  reader->way = smooths ? SMOOTHED : UNSMOOTHED;
  reader->shift = ground->is_dense && smooths;
  reader->held = -1;
  // Smoothing starts two pixels early, and those must not be cut off by the wrap.
  const GroundCache *cache = &ground->coarse;
  double left = x * (double)ground->coarse_step - 2, top = y * (double)ground->coarse_step - 2;
  int col = floor_int((float)left), row = floor_int((float)top);
  Vec2 origin = {(float)(left - col + 2 + wrap(col, cache->cols * TILE)),
                 (float)(top - row + 2 + wrap(row, cache->rows * TILE))};
  int side = min_int(ceil_int(TILE * ground->coarse_step) + 4, TILE);
  pixels_prefetch(cache->image.pixels + wrap(row, cache->rows * TILE) * cache->image.width +
                      wrap(col, cache->cols * TILE),
                  cache->image.width, side, side);
  const int shift = reader->shift;
  const Mapping mapping = {origin, ground->coarse_step * (float)(1 << shift), false};
  const Box across = {0, 0, (area.x1 - area.x0 + shift) >> shift, 0};
  KERNEL(smoother_begin)(&reader->smoother, &cache->image, mapping, across);
}

static void double_pixels(Pixel row[TILE]) {
  for (int x = TILE / 2 - 1; x >= 0; x--) {
    const uint64_t twice = row[x] * 0x100000001ull;
    memcpy(row + 2 * x, &twice, sizeof twice);
  }
}

static void enlarge_row(Reader *reader, int y) {
  const Mapping *mapping = &reader->smoother.mapping;
  const int wanted = reader->way == SMOOTHED
                         ? y >> reader->shift
                         : floor_int(((float)y + 0.5f) * mapping->step + mapping->origin.y);
  if (wanted == reader->held) return;
  reader->held = wanted;
  if (reader->way == UNSMOOTHED)
    KERNEL(smoother_pick)(&reader->smoother, wanted, reader->row);
  else if (!KERNEL(smoother_row)(&reader->smoother, wanted, reader->row))
    memset(reader->row, 0, sizeof reader->row);
  if (reader->shift) double_pixels(reader->row);
}

// It can be read up to a whole vector.
INLINE const Pixel *read_row(Reader *reader, int y) {
  if (reader->way == SHARP) return reader->sharp + (y - reader->top) * reader->stride;
  enlarge_row(reader, y - reader->top);
  return reader->row;
}

void KERNEL(ground_shade)(const void *context, const Tile *tile, Box area) {
  Reader reader;
  begin_reading(&reader, context, tile, area);
  for (int y = area.y0; y < area.y1; y++) {
    const Pixel *from = read_row(&reader, y);
    Pixel *to = tile_at(tile, area.x0, y);
    for (int i = 0; i < area.x1 - area.x0; i += LANES) vu_store(to + i, vu_load(from + i) | OPAQUE);
  }
}

void KERNEL(plain_shade)(const void *context, const Tile *tile, Box area) {
  const vu colour = vu_all(*(const Pixel *)context | OPAQUE);
  for (int y = area.y0; y < area.y1; y++) {
    Pixel *to = tile_at(tile, area.x0, y);
    for (int i = 0; i < area.x1 - area.x0; i += LANES) vu_store(to + i, colour);
  }
}

void KERNEL(patch_shade)(const void *context, const Tile *tile, Box area) {
  const Patch *patch = context;
  Reader reader;
  begin_reading(&reader, patch->ground, tile, area);
  for (int y = area.y0; y < area.y1; y++) {
    float left, right;
    if (!shape_span(&patch->shape, (float)y + 0.5f, &left, &right)) continue;
    const Pixel *baked = read_row(&reader, y);
    const vi first = vi_all(round_int(left)), end = vi_all(min_int(round_int(right), area.x1));
    for (int x = area.x0; x < area.x1; x += LANES) {
      const vu ground = vu_load(baked + (x - area.x0));
      const vi at = vi_lane_numbers() + x;
      const vi shows =
          ~vi_lt(at, first) & vi_lt(at, end) & ~vi_lt((vi)(ground >> 24), vi_all(BAKED_SOLID));
      Pixel *to = tile_at(tile, x, y);
      vu_store(to, vu_pick(shows, ground | OPAQUE, vu_load(to)));
    }
  }
}

// light = colour * (steep beam + slanted beam) * sunlight left at this depth
void KERNEL(sunlight_shade)(const void *context, const Tile *tile, Box area) {
  const Sunlight sun = *(const Sunlight *)context;
  Reader reader;
  begin_reading(&reader, sun.ground, tile, area);
  for (int y = area.y0; y < area.y1; y++) {
    const Pixel *baked = read_row(&reader, y);
    int up = sun.height - y;
    const int32_t *steep = sun.steep + area.x0 + up / 4, *slanted = sun.slanted + area.x0 + up / 2;
    Pixel *to = tile_at(tile, area.x0, y);
    for (int i = 0; i < area.x1 - area.x0; i += LANES) {
      vu left = vu_load(baked + i) >> 25;
      if (!vi_any((vi)left)) continue;
      vu strength = pair_times((vu)(vi_load(steep + i) + vi_load(slanted + i)), left) >> 7;
      vu light = pixels_scale(vu_all(sun.colour & ~OPAQUE), pair_factor(strength));
      vu_store(to + i, bytes_add_saturating(vu_load(to + i), light));
    }
  }
}
