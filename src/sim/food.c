#include "sim/food.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// Area follows the count, down to a last scattering that can still be found.
static float radius_now(const Pile *pile) {
  if (pile->left == 0) return 0;
  if (pile->left >= pile->amount) return pile->full_radius;
  float share = 0.12f + 0.88f * (float)pile->left / (float)pile->amount;
  return min_float(pile->full_radius, (float)ceil_int(pile->full_radius * square_root(share)));
}

static int by_id(const void *a, const void *b) {
  uint32_t first = ((const PileKey *)a)->id, second = ((const PileKey *)b)->id;
  return (first > second) - (first < second);
}

int food_find(const Food *food, uint32_t id) {
  if (!food->count) return NO_PILE;
  const PileKey *key =
      bsearch(&(PileKey){.id = id}, food->keys, (size_t)food->count, sizeof *key, by_id);
  return key ? key->index : NO_PILE;
}

bool food_reserve(Food *food, const Layout *layout, int first) {
  int count = food->count;
  for (int i = first; i < layout->count; i++) count += entity_is(&layout->entities[i], ENTITY_FOOD);
  assert(count <= NO_PILE);
  return RESERVE(food->piles, food->capacity, count) &&
         RESERVE(food->keys, food->key_capacity, count);
}

static Pile pile_of(const Entity *entity, const Food *before) {
  Pile pile = {.id = entity->id,
               .centre = shape_centre(&entity->shape),
               .full_radius = entity->shape.v[2],
               .radius = entity->amount ? entity->shape.v[2] : 0,
               .quality = entity->quality,
               .regrow = entity->regrow,
               .amount = entity->amount,
               .left = entity->amount};
  int index = food_find(before, entity->id);
  if (index == NO_PILE || before->piles[index].amount != pile.amount) return pile;
  const Pile *old = &before->piles[index];
  pile.left = old->left;
  pile.taken = old->taken;
  pile.growth = old->growth;
  pile.radius = old->full_radius == pile.full_radius ? old->radius : radius_now(&pile);
  return pile;
}

void food_add(Food *food, const Layout *layout, int first, const Food *before) {
  bool in_order = true;
  for (int i = first; i < layout->count; i++) {
    const Entity *entity = &layout->entities[i];
    if (!entity_is(entity, ENTITY_FOOD)) continue;
    if (food->count && food->keys[food->count - 1].id > entity->id) in_order = false;
    food->keys[food->count] = (PileKey){entity->id, food->count};
    food->piles[food->count++] = pile_of(entity, before);
  }
  if (!in_order) qsort(food->keys, (size_t)food->count, sizeof(PileKey), by_id);
}

void food_free(Food *food) {
  free(food->piles);
  free(food->keys);
  *food = (Food){0};
}

static void mark_piles(const Food *food, int first, Terrain *terrain) {
  static_assert(NO_PILE == 0xFFFF, "the cells are cleared a byte at a time");
  if (!first)
    memset(terrain->pile_at, 0xFF, sizeof *terrain->pile_at * (size_t)terrain_cells(terrain));
  for (int i = first; i < food->count; i++)
    if (food->piles[i].radius > 0)
      terrain_mark_pile(terrain, food->piles[i].centre, food->piles[i].radius, i);
}

void food_mark(const Food *food, int first, Terrain *terrain) {
  if (!first) memset(terrain->food_place, 0, (size_t)terrain_cells(terrain));
  for (int i = first; i < food->count; i++)
    terrain_mark_food_place(terrain, food->piles[i].centre, food->piles[i].full_radius);
  mark_piles(food, first, terrain);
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
  if (!resized) return;
  mark_piles(food, 0, terrain);
  terrain_show_piles(terrain);
}

int64_t food_left(const Food *food) {
  int64_t left = 0;
  for (int i = 0; i < food->count; i++) left += max_int(food->piles[i].left, 0);
  return left;
}
