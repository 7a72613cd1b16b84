// What is likely a mistake in a scene: no nest, a pond too narrow for fish, food out of reach.
#include <stdlib.h>

#include "core/reports/reports.h"

enum { MOST_OF_A_KIND = 5 };

static void warn(Text *out, const char *kind, uint32_t id, Vec2 at) {
  json_open(out, NULL, "{");
  json_string(out, "kind", kind);
  json_whole(out, "id", id);
  json_whole(out, "x", round_int(at.x));
  json_whole(out, "y", round_int(at.y));
  text_add(out, "}");
}

// Marks the cells that can be walked to from a nest. Each enters the queue once.
static void flood(const World *world, bool *reached, int32_t *queue) {
  const Terrain *terrain = &world->terrain;
  const int steps[] = {-1, 1, -terrain->cols, terrain->cols};
  int count = 0;
  for (int cell = 0; cell < terrain_cells(terrain); cell++) {
    int nest = terrain->ground[cell] & GROUND_NEST;
    reached[cell] = nest && nest <= ground_of_nest(MAX_COLONIES - 1);
    if (reached[cell]) queue[count++] = cell;
  }
  for (int next = 0; next < count; next++)
    for (int i = 0; i < COUNT_OF(steps); i++) {
      int cell = queue[next] + steps[i];
      if (cell_is_rock(&world->grains, terrain, cell) || reached[cell]) continue;
      reached[cell] = true;
      queue[count++] = cell;
    }
}

static bool is_reached(const Terrain *terrain, const bool *reached, const Shape *shape) {
  Box box = shape_box(shape, terrain->width, terrain->height);
  for (int row = box.y0 / CELL; row < divide_up(box.y1, CELL); row++)
    for (int col = box.x0 / CELL; col < divide_up(box.x1, CELL); col++) {
      Vec2 middle = {((float)col + 0.5f) * CELL, ((float)row + 0.5f) * CELL};
      if (reached[row * terrain->cols + col] && shape_distance(shape, middle) < CELL / 2.0f)
        return true;
    }
  return false;
}

static void warn_of_food(const World *world, Text *out) {
  size_t cells = (size_t)terrain_cells(&world->terrain);
  bool *reached = calloc(cells, sizeof *reached);
  int32_t *queue = malloc(cells * sizeof *queue);
  if (reached && queue) {
    flood(world, reached, queue);
    int count = 0;
    EACH_ENTITY(entity, &world->layout)
      if (entity_is(entity, ENTITY_FOOD) && !is_reached(&world->terrain, reached, &entity->shape) &&
          count++ < MOST_OF_A_KIND)
        warn(out, "unreachable-food", entity->id, shape_centre(&entity->shape));
  } else {
    out->failed = true;
  }
  free(reached);
  free(queue);
}

void write_warnings(const World *world, Text *out) {
  json_open(out, "warnings", "[");
  if (!world->colony_count && !world->shoal.count) warn(out, "no-nest", 0, (Vec2){0, 0});
  for (int i = 0, count = 0; i < world->shoal.school_count; i++) {
    const School *school = &world->shoal.schools[i];
    if (!school->count && count++ < MOST_OF_A_KIND)
      warn(out, "narrow-pond", school->id, shape_centre(&school->pond));
  }
  if (world->colony_count && world->food.count) warn_of_food(world, out);
  text_add(out, "]");
}
