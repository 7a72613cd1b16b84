// Paints a layout's walls, clearings, mud, ponds and caves into the terrain's bitmaps.
#include "sim/terrain.h"

#include <string.h>

#include "base/random.h"

// What painting an entity does to rock, water and mud.
typedef enum { KEEP, SET, WIPE } Effect;
static const Effect EFFECTS[ENTITY_KINDS][LAYER_LOCKED] = {
    [ENTITY_NEST] = {WIPE, WIPE, KEEP},  [ENTITY_WALL] = {SET, WIPE, KEEP},
    [ENTITY_CLEAR] = {WIPE, KEEP, WIPE}, [ENTITY_MUD] = {KEEP, KEEP, SET},
    [ENTITY_POND] = {WIPE, SET, KEEP},
};

enum { MAX_TUNNELS = 32, TUNNEL_BENDS = 24, TUNNEL_WIDTH = 30 };

typedef struct {
  EntityKind kind;
  bool locks;    // the ground that it covers
  bool is_brush; // and so leaves locked ground alone
} Paint;

static Paint paint_of(const Entity *entity) {
  return (Paint){entity->kind, entity->locked, entity_stroke(entity) > 0};
}

static void paint_run(Terrain *terrain, Paint paint, int y, int x0, int x1) {
  x0 = max_int(x0, 0);
  x1 = min_int(x1, terrain->width);
  if (x0 >= x1) return;
  int first = x0 >> 6, last = (x1 - 1) >> 6;
  uint64_t *locked = &terrain->bits[LAYER_LOCKED][y * terrain->words];
  for (int word = first; word <= last; word++) {
    uint64_t mask = (word == first ? ~0ull << (x0 & 63) : ~0ull) &
                    (word == last ? ~0ull >> (63 - ((x1 - 1) & 63)) : ~0ull);
    if (paint.is_brush) mask &= ~locked[word];
    locked[word] = paint.locks ? locked[word] | mask : locked[word] & ~mask;
    for (int layer = 0; layer < LAYER_LOCKED; layer++) {
      uint64_t *bits = &terrain->bits[layer][y * terrain->words + word];
      if (EFFECTS[paint.kind][layer] == SET) *bits |= mask;
      if (EFFECTS[paint.kind][layer] == WIPE) *bits &= ~mask;
    }
  }
}

// The unit squares of a row whose middles are in the shape.
static bool inner_run(const Shape *shape, int y, int *x0, int *x1) {
  float left, right;
  if (!shape_span(shape, (float)y + 0.5f, &left, &right)) return false;
  *x0 = round_int(left);
  *x1 = round_int(right);
  return true;
}

// The unit squares of a row that the shape touches at all.
static bool outer_run(const Shape *shape, Extent extent, int y, int *x0, int *x1) {
  float top = max_float((float)y, extent.low.y) + 0.002f;
  float bottom = min_float((float)y + 1, extent.high.y) - 0.002f;
  float heights[5] = {top, bottom};
  int count = 2;
  for (int i = 0; i < shape_points(shape->kind); i++) {
    float corner = shape_point(shape, i).y;
    if (top < corner && corner < bottom) heights[count++] = corner;
  }
  *x0 = INT32_MAX;
  *x1 = INT32_MIN;
  for (int i = 0; i < count; i++) {
    float left, right;
    if (!shape_span(shape, heights[i], &left, &right)) continue;
    *x0 = min_int(*x0, floor_int(left));
    *x1 = max_int(*x1, ceil_int(right));
  }
  return *x0 < *x1;
}

static void paint_shape(Terrain *terrain, Paint paint, const Shape *shape) {
  Box box = shape_box(shape, terrain->width, terrain->height);
  Extent extent = shape_extent(shape);
  bool blocks = paint.kind == ENTITY_WALL || paint.kind == ENTITY_POND;
  for (int y = box.y0, x0, x1; y < box.y1; y++)
    if (blocks ? outer_run(shape, extent, y, &x0, &x1) : inner_run(shape, y, &x0, &x1))
      paint_run(terrain, paint, y, x0, x1);
}

static float cave_height(uint32_t seed, float size, int x, int y) {
  // The lattice is turned, so that its rows do not show as straight cliffs.
  Vec2 at = vec_turn((Vec2){(float)x / size, (float)y / size}, (Vec2){0.8f, 0.6f});
  return 0.75f * random_noise(seed, at.x, at.y, 4096) +
         0.25f * random_noise(~seed, 2.7f * at.y, 2.7f * at.x, 4096) - 0.55f;
}

// Rock stands where the noise is above zero. It is sampled every few units and crossings are
// placed in between.
static void paint_cave_row(Terrain *terrain, uint32_t seed, const Entity *caves, int y, int x0,
                           int x1) {
  const Paint rock = {.kind = ENTITY_WALL, .locks = caves->locked};
  const float size = caves->size;
  enum { STRIDE = 8 };
  float here = cave_height(seed, size, x0, y);
  for (int x = x0; x < x1; x += STRIDE) {
    float next = cave_height(seed, size, x + STRIDE, y);
    int from = x, to = x + STRIDE;
    if ((here > 0) != (next > 0)) {
      int crossing = x + round_int(STRIDE * here / (here - next));
      if (here > 0)
        to = crossing;
      else
        from = crossing;
    }
    if (here > 0 || next > 0) paint_run(terrain, rock, y, from, min_int(to, x1));
    here = next;
  }
}

static void dig_tunnel(Terrain *terrain, uint32_t seed, Vec2 from, Vec2 to) {
  Vec2 along = vec_sub(to, from), last = from;
  for (int bend = 1; bend <= TUNNEL_BENDS; bend++) {
    float share = (float)bend / TUNNEL_BENDS;
    float sway = (random_noise(seed, share * 4, 0, 16) - 0.5f) * sin_turns(share / 2) * 0.5f;
    Vec2 next = vec_along(vec_along(from, along, share), vec_right(along), sway);
    next.x = clamp_float(next.x, 0, (float)terrain->width);
    next.y = clamp_float(next.y, 0, (float)terrain->height);
    Shape piece = {SHAPE_LINE, {last.x, last.y, next.x, next.y, TUNNEL_WIDTH}};
    paint_shape(terrain, (Paint){.kind = ENTITY_CLEAR}, &piece);
    last = next;
  }
}

// Gives each nest and pile a chamber, with a tunnel to the nearest one that has a chamber already.
static void dig_chambers(Terrain *terrain, const Layout *layout) {
  Vec2 chambers[MAX_TUNNELS];
  int count = 0;
  EACH_ENTITY(entity, layout) {
    if (count == MAX_TUNNELS) break;
    if (!entity_is(entity, ENTITY_NEST) && !entity_is(entity, ENTITY_FOOD)) continue;
    Shape chamber = entity->shape;
    chamber.v[2] += TUNNEL_WIDTH;
    paint_shape(terrain, (Paint){.kind = ENTITY_CLEAR}, &chamber);
    Vec2 here = chambers[count] = shape_centre(&chamber), nearest = chambers[0];
    for (int i = 1; i < count; i++)
      if (vec_distance(here, chambers[i]) < vec_distance(here, nearest)) nearest = chambers[i];
    dig_tunnel(terrain, random_key(layout->seed, (uint32_t)count++), here, nearest);
  }
}

static void paint_caves(Terrain *terrain, const Layout *layout, const Entity *caves) {
  Box box = shape_box(&caves->shape, terrain->width, terrain->height);
  for (int y = box.y0, x0, x1; y < box.y1; y++)
    if (inner_run(&caves->shape, y, &x0, &x1))
      paint_cave_row(terrain, layout->seed, caves, y, max_int(x0, 0), min_int(x1, box.x1));
  dig_chambers(terrain, layout);
}

static Shape ground_kept_open(const Entity *nest) {
  Shape open = nest->shape;
  open.v[2] = max_float(open.v[2], 3 * CELL);
  return open;
}

void terrain_paint(Terrain *terrain, const Layout *layout) {
  size_t size = sizeof(uint64_t) * (size_t)terrain->words * (size_t)terrain->rows * CELL;
  for (int layer = 0; layer < TERRAIN_LAYERS; layer++) memset(terrain->bits[layer], 0, size);
  EACH_ENTITY(entity, layout) {
    if (entity_is(entity, ENTITY_CAVES))
      paint_caves(terrain, layout, entity);
    else if (entity_is_terrain(entity) && !entity->hidden)
      paint_shape(terrain, paint_of(entity), &entity->shape);
  }
  // A nest keeps its own ground open, down to the cell under its middle.
  EACH_ENTITY(entity, layout) {
    if (!entity_is(entity, ENTITY_NEST)) continue;
    Shape open = ground_kept_open(entity);
    Vec2 centre = shape_centre(&open);
    int x = min_int(floor_int(centre.x), terrain->width / CELL * CELL - 1) / CELL * CELL;
    int y = min_int(floor_int(centre.y), terrain->height / CELL * CELL - 1) / CELL * CELL;
    bool buried = false;
    for (int i = 0; i < CELL * CELL; i++)
      buried = buried || terrain_bit(terrain, LAYER_ROCK, x + i % CELL, y + i / CELL) ||
               terrain_bit(terrain, LAYER_WATER, x + i % CELL, y + i / CELL);
    if (buried) paint_shape(terrain, (Paint){.kind = ENTITY_NEST}, &open);
  }
}

// Caves dig their way to every pile, and what is painted over a nest depends on all that is there.
static bool can_be_painted_alone(const Terrain *terrain, const Entity *entity,
                                 const Layout *fixtures) {
  if (entity_is(entity, ENTITY_NEST) || entity_is(entity, ENTITY_CAVES)) return false;
  if (entity_is(entity, ENTITY_FOOD)) return layout_count(fixtures, ENTITY_CAVES) == 0;
  if (!entity_is_terrain(entity)) return true;
  Box box = shape_box(&entity->shape, terrain->width, terrain->height);
  EACH_ENTITY(nest, fixtures) {
    if (!entity_is(nest, ENTITY_NEST)) continue;
    Shape open = ground_kept_open(nest);
    if (!box_is_empty(box_overlap(box, shape_box(&open, terrain->width, terrain->height))))
      return false;
  }
  return true;
}

bool terrain_paint_more(Terrain *terrain, const Layout *layout, int first, const Layout *fixtures,
                        Box *changed) {
  for (int i = first; i < layout->count; i++)
    if (!can_be_painted_alone(terrain, &layout->entities[i], fixtures)) return false;
  for (int i = first; i < layout->count; i++) {
    const Entity *entity = &layout->entities[i];
    if (!entity_is_terrain(entity) || entity->hidden) continue;
    paint_shape(terrain, paint_of(entity), &entity->shape);
    *changed = box_holding(*changed, shape_box(&entity->shape, terrain->width, terrain->height));
  }
  return true;
}
