#include "sim/food.h"

#include <stdlib.h>

// Area follows the count, down to a last scattering that can still be found.
static float radius_now(const Pile *pile) {
  if (pile->left == 0) return 0;
  if (pile->left >= pile->amount) return pile->full_radius;
  float share = 0.12f + 0.88f * (float)pile->left / (float)pile->amount;
  return min_float(pile->full_radius, (float)ceil_int(pile->full_radius * square_root(share)));
}

static int by_id(const void *a, const void *b) {
  uint32_t first = ((const Pile *)a)->id, second = ((const Pile *)b)->id;
  return (first > second) - (first < second);
}

int food_find(const Food *food, uint32_t id) {
  if (!food->count) return NO_PILE;
  const Pile *pile =
      bsearch(&(Pile){.id = id}, food->piles, (size_t)food->count, sizeof *pile, by_id);
  return pile ? (int)(pile - food->piles) : NO_PILE;
}

bool food_create(Food *food, const Layout *layout, const Food *before) {
  *food = (Food){calloc((size_t)layout_count(layout, ENTITY_FOOD) + 1, sizeof(Pile)), 0};
  if (!food->piles) return false;
  EACH_ENTITY(entity, layout) {
    if (!entity_is(entity, ENTITY_FOOD)) continue;
    Pile *pile = &food->piles[food->count++];
    *pile = (Pile){.id = entity->id,
                   .centre = shape_centre(&entity->shape),
                   .full_radius = entity->shape.v[2],
                   .quality = entity->quality,
                   .regrow = entity->regrow,
                   .amount = entity->amount,
                   .left = entity->amount};
    int old = food_find(before, entity->id);
    if (old != NO_PILE && before->piles[old].amount == pile->amount) {
      pile->left = before->piles[old].left;
      pile->growth = before->piles[old].growth;
    }
    pile->radius = radius_now(pile);
  }
  qsort(food->piles, (size_t)food->count, sizeof(Pile), by_id);
  return true;
}

void food_mark(const Food *food, Terrain *terrain) {
  uint8_t *ground = terrain->ground;
  for (int cell = 0, cells = terrain_cells(terrain); cell < cells; cell++)
    ground[cell] &= (uint8_t)~GROUND_FOOD;
  for (int i = 0; i < food->count; i++)
    if (food->piles[i].radius > 0)
      terrain_mark_disc(terrain, food->piles[i].centre, food->piles[i].radius, GROUND_FOOD, i);
}

void food_update(Food *food, Terrain *terrain) {
  bool resized = false;
  for (int i = 0; i < food->count; i++) {
    Pile *pile = &food->piles[i];
    pile->growth = pile->left ? 0 : pile->growth + pile->regrow * FOOD_TICKS / TICKS_PER_SECOND;
    if (pile->left == 0 && pile->growth >= (float)pile->amount) pile->left = pile->amount;
    float radius = radius_now(pile);
    resized = resized || radius != pile->radius;
    pile->radius = radius;
  }
  if (resized) food_mark(food, terrain);
}

int64_t food_left(const Food *food) {
  int64_t left = 0;
  for (int i = 0; i < food->count; i++) left += max_int(food->piles[i].left, 0);
  return left;
}
