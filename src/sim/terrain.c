#include "sim/terrain.h"

#include <stdlib.h>
#include <string.h>

#include "base/simd.h"

bool terrain_create(Terrain *terrain, int width, int height) {
  *terrain = (Terrain){.width = width,
                       .height = height,
                       .cols = round_up(width / CELL + 1, 4),
                       .rows = divide_up(height, CELL)};
  terrain->words = divide_up(terrain->cols * CELL, 64);
  size_t cells = (size_t)terrain_cells(terrain), margin = (size_t)terrain_margin(terrain);
  uint8_t *ground = malloc(cells + 2 * margin);
  if (ground)
    terrain->ground = (uint8_t *)memset(ground, GROUND_SOLID, cells + 2 * margin) + margin;
  terrain->pile_at = calloc(cells, sizeof *terrain->pile_at);
  terrain->depth = calloc(cells, 1);
  terrain->food_place = calloc(cells, 1);
  terrain->scratch = calloc(cells, 2);
  bool ok = ground && terrain->pile_at && terrain->depth && terrain->food_place && terrain->scratch;
  for (int layer = 0; layer < TERRAIN_LAYERS; layer++) {
    terrain->bits[layer] = calloc((size_t)terrain->words * terrain->rows * CELL, sizeof(uint64_t));
    ok = ok && terrain->bits[layer];
  }
  if (!ok) terrain_free(terrain);
  return ok;
}

void terrain_free(Terrain *terrain) {
  if (terrain->ground) free(terrain->ground - terrain_margin(terrain));
  free(terrain->pile_at);
  free(terrain->food_place);
  free(terrain->scratch);
  free(terrain->depth);
  for (int layer = 0; layer < TERRAIN_LAYERS; layer++) free(terrain->bits[layer]);
  *terrain = (Terrain){0};
}

// A word of a bitmap lies across sixteen cells. These have four bits for each of them, of which one
// is set if any of the four squares under it is, or if all are.
typedef struct {
  uint64_t any, all;
} Cover;

static Cover cover_of(const Terrain *terrain, TerrainLayer layer, int word, int row) {
  Cover cover = {0, UINT64_MAX};
  for (int y = row * CELL; y < (row + 1) * CELL; y++) {
    cover.any |= terrain->bits[layer][y * terrain->words + word];
    cover.all &= terrain->bits[layer][y * terrain->words + word];
  }
  return cover;
}

static void sum_up_word(Terrain *terrain, int word, int row) {
  const Cover water = cover_of(terrain, LAYER_WATER, word, row);
  const uint64_t solid = cover_of(terrain, LAYER_ROCK, word, row).any | water.any;
  const uint64_t mud = cover_of(terrain, LAYER_MUD, word, row).any;
  const int first = row * terrain->cols + 16 * word, count = min_int(16, terrain->cols - 16 * word);
  uint8_t *ground = terrain->ground + first, *depth = terrain->depth + first;
  for (int i = 0; (solid | mud) && i < count; i++)
    ground[i] = solid >> 4 * i & 15 ? GROUND_SOLID : mud >> 4 * i & 15 ? GROUND_MUD : 0;
  for (int i = 0; water.all && i < count; i++)
    depth[i] = (water.all >> 4 * i & 15) == 15 ? UINT8_MAX : 0;
  terrain->has_mud |= mud != 0;
  terrain->has_water |= water.any != 0;
}

// A cell that is not wholly in the world is solid.
static void sum_up_cells(Terrain *terrain) {
  terrain->has_mud = terrain->has_water = false;
  memset(terrain->ground, 0, (size_t)terrain_cells(terrain));
  memset(terrain->depth, 0, (size_t)terrain_cells(terrain));
  for (int row = 0; row < terrain->rows; row++) {
    for (int word = 0; 16 * word < terrain->cols; word++) sum_up_word(terrain, word, row);
    const int inside = (row + 1) * CELL <= terrain->height ? terrain->width / CELL : 0;
    memset(terrain->ground + row * terrain->cols + inside, GROUND_SOLID,
           (size_t)(terrain->cols - inside));
  }
}

// Where two solid cells touch only at a corner, a stride could pass between them. The open cell in
// the lower row is filled, which may make another such place just to its left.
static void seal_corners(Terrain *terrain) {
  for (int row = 1; row < terrain->rows; row++) {
    uint8_t *below = terrain->ground + row * terrain->cols, *above = below - terrain->cols;
    for (int col = 0; col + 1 < terrain->cols; col++) {
      int crossed =
          (above[col] ^ above[col + 1]) & (below[col] ^ below[col + 1]) & (above[col] ^ below[col]);
      if (!(crossed & GROUND_SOLID)) continue;
      below[col] = below[col + 1] = GROUND_SOLID;
      col = max_int(col - 2, -1);
    }
  }
}

// One sweep of a 3-4 chamfer distance: `way` 1 runs down and right, -1 up and left.
static void sweep_depth(Terrain *terrain, int way) {
  int cells = terrain_cells(terrain), cols = terrain->cols;
  const int behind[] = {1, cols - 1, cols, cols + 1}, cost[] = {3, 4, 3, 4};
  for (int cell = way > 0 ? 0 : cells - 1; cell >= 0 && cell < cells; cell += way)
    for (int i = 0; i < 4 && terrain->depth[cell]; i++) {
      int other = cell - way * behind[i];
      int depth = (other >= 0 && other < cells ? terrain->depth[other] : 0) + cost[i];
      if (depth < terrain->depth[cell]) terrain->depth[cell] = (uint8_t)depth;
    }
}

typedef void (*Mark)(Terrain *terrain, int cell, int value);

static void mark_nest(Terrain *terrain, int cell, int colony) {
  uint8_t *ground = &terrain->ground[cell];
  if (!(*ground & GROUND_SOLID))
    *ground = (uint8_t)((*ground & ~GROUND_NEST) | ground_of_nest(colony));
}

static void mark_gate(Terrain *terrain, int cell, int unused) {
  (void)unused;
  if (!(terrain->ground[cell] & GROUND_SOLID)) terrain->ground[cell] |= GROUND_GATE;
}

static void mark_food_place(Terrain *terrain, int cell, int value) {
  terrain->food_place[cell] = (uint8_t)value;
}

static void mark_pile(Terrain *terrain, int cell, int pile) {
  terrain->pile_at[cell] = (uint16_t)pile;
}

bool terrain_row_span(const Terrain *terrain, const Shape *shape, int row, int *first, int *end) {
  float left, right;
  if (!shape_span(shape, ((float)row + 0.5f) * CELL, &left, &right)) return false;
  *first = max_int(round_int(left / CELL), 0);
  *end = min_int(round_int(right / CELL), terrain->cols);
  return *first < *end;
}

bool terrain_next_run(const Terrain *terrain, const Shape *shape, CellRun *run) {
  const Box box = shape_box(shape, terrain->width, terrain->height);
  const int cols = terrain->width / CELL, rows = terrain->height / CELL;
  for (int row = max_int(run->next_row, box.y0 / CELL), first, end;
       row < min_int(divide_up(box.y1, CELL), rows); row++) {
    if (!terrain_row_span(terrain, shape, row, &first, &end) || first >= cols) continue;
    const int start = row * terrain->cols;
    *run = (CellRun){start + first, start + min_int(end, cols), row + 1, run->runs + 1};
    return true;
  }
  const Vec2 centre = shape_centre(shape);
  const int col = floor_int(centre.x / CELL), row = floor_int(centre.y / CELL);
  if (run->runs || col < 0 || col >= cols || row < 0 || row >= rows) return false;
  const int cell = row * terrain->cols + col;
  *run = (CellRun){cell, cell + 1, rows, 1};
  return true;
}

static void mark_shape(Terrain *terrain, const Shape *shape, Mark mark, int value) {
  Box box = shape_box(shape, terrain->width, terrain->height);
  for (int row = box.y0 / CELL, first, end; row < divide_up(box.y1, CELL); row++) {
    if (!terrain_row_span(terrain, shape, row, &first, &end)) continue;
    for (int col = first; col < end; col++) mark(terrain, row * terrain->cols + col, value);
  }
}

static void mark_disc(Terrain *terrain, Vec2 centre, float radius, Mark mark, int value) {
  mark_shape(terrain, &(Shape){SHAPE_CIRCLE, {centre.x, centre.y, radius}}, mark, value);
  // A small disc may hold no cell's middle, so it gets the cell under its own, if there is one.
  if (centre.x < 0 || centre.y < 0 || centre.x > (float)terrain->width ||
      centre.y > (float)terrain->height)
    return;
  int col = clamp_int(floor_int(centre.x / CELL), 0, terrain->width / CELL - 1);
  int row = clamp_int(floor_int(centre.y / CELL), 0, terrain->height / CELL - 1);
  mark(terrain, row * terrain->cols + col, value);
}

void terrain_mark_food_place(Terrain *terrain, Vec2 centre, float radius) {
  mark_disc(terrain, centre, radius, mark_food_place, 1);
}

void terrain_mark_pile(Terrain *terrain, Vec2 centre, float radius, int pile) {
  mark_disc(terrain, centre, radius, mark_pile, pile);
}

void terrain_show_piles(Terrain *terrain) {
  uint8_t *restrict ground = terrain->ground;
  const uint16_t *restrict pile_at = terrain->pile_at;
  for (int cell = 0, cells = terrain_cells(terrain); cell < cells; cell++) {
    bool has_food = (pile_at[cell] != NO_PILE) & !(ground[cell] & GROUND_SOLID);
    ground[cell] = (uint8_t)((ground[cell] & ~GROUND_FOOD) | (has_food ? GROUND_FOOD : 0));
  }
}

enum { NEAR_SOLID = 1, NEAR_FOOD = 2, NEAR_NEST = 4 };

static void add_flags(uint8_t *restrict to, const uint8_t *restrict from, int cells) {
  int cell = 0;
  for (vu own, other; cell + (int)sizeof own <= cells; cell += (int)sizeof own) {
    memcpy(&own, to + cell, sizeof own);
    memcpy(&other, from + cell, sizeof other);
    own |= other;
    memcpy(to + cell, &own, sizeof own);
  }
  for (; cell < cells; cell++) to[cell] |= from[cell];
}

// Spreads each cell's flags to the cells `step` to either side. Rows end in a solid cell, so what
// runs on into the next row can only call for care where a wall does already.
static void spread_nearness(uint8_t *restrict to, const uint8_t *restrict from, int cells,
                            int step) {
  memcpy(to, from, (size_t)cells);
  if (step >= cells) return;
  add_flags(to + step, from, cells - step);
  add_flags(to, from + step, cells - step);
}

// Marks the cells within `reach` of anything that a sensor can touch. The world's edge counts.
static void mark_near(Terrain *terrain, int reach) {
  int cells = terrain_cells(terrain), cols = terrain->cols;
  uint8_t *ground = terrain->ground;
  uint8_t *near = terrain->scratch, *across = near + cells;
  for (int cell = 0; cell < cells; cell++)
    near[cell] = (ground[cell] & GROUND_SOLID ? NEAR_SOLID : 0) |
                 (terrain->food_place[cell] && !(ground[cell] & GROUND_SOLID) ? NEAR_FOOD : 0) |
                 (ground[cell] & GROUND_NEST ? NEAR_NEST : 0);
  for (int done = 0, step; done < reach; done += step) {
    step = min_int(done + 1, reach - done);
    spread_nearness(across, near, cells, step);
    spread_nearness(near, across, cells, step * cols);
  }
  for (int cell = 0; cell < cells; cell++) {
    bool by_edge = cell < reach * cols || cell >= cells - reach * cols;
    if (by_edge || near[cell] & NEAR_SOLID || near[cell] == (NEAR_FOOD | NEAR_NEST))
      ground[cell] |= GROUND_NEAR;
    else if (near[cell] && !(ground[cell] & GROUND_NEST))
      ground[cell] |= near[cell] == NEAR_FOOD ? GROUND_BY_FOOD : GROUND_BY_NEST;
  }
}

void terrain_survey(Terrain *terrain, const Layout *fixtures, int sensor_cells) {
  sum_up_cells(terrain);
  seal_corners(terrain);
  if (terrain->has_water) {
    sweep_depth(terrain, 1);
    sweep_depth(terrain, -1);
  }
  int colony = 0;
  EACH_ENTITY(entity, fixtures) {
    Shape shape = entity->shape;
    if (entity_is(entity, ENTITY_NEST) && !entity->no_hole)
      mark_disc(terrain, shape_centre(&shape), shape.v[2], mark_nest, colony);
    colony += entity_is(entity, ENTITY_NEST);
    if (entity_is(entity, ENTITY_GATE)) {
      shape.v[4] = 4 * CELL; // a step and half a cell's diagonal, to either side
      mark_shape(terrain, &shape, mark_gate, 0);
    }
  }
  if (sensor_cells != FEELS_EVERYWHERE) mark_near(terrain, sensor_cells);
  for (int cell = 0; sensor_cells == FEELS_EVERYWHERE && cell < terrain_cells(terrain); cell++)
    terrain->ground[cell] |= GROUND_NEAR;
}
