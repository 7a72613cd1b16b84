#include "sim/food.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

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
      bsearch(&(PileKey){.id = id}, food->keys, (size_t)food->key_count, sizeof *key, by_id);
  return key ? key->index : NO_PILE;
}

int food_find_same(const Food *food, const Pile *pile) {
  int first = food_find(food, pile->id), index = first + pile->part;
  return first != NO_PILE && index < food->count && food->piles[index].id == pile->id ? index
                                                                                      : NO_PILE;
}

bool food_reserve(Food *food, const Layout *layout, int first) {
  int count = food->count;
  for (int i = first; i < layout->count; i++)
    count += layout->entities[i].hidden ? 0 : entity_piles(&layout->entities[i]);
  assert(count <= NO_PILE);
  return RESERVE(food->piles, food->capacity, count) &&
         RESERVE(food->keys, food->key_capacity, count);
}

// The pattern goes by the seed and the shape's size, so that it moves with the shape.
static Vec2 place_of_crumb(const Entity *crumbs, uint32_t seed, int part) {
  enum { TRIES = 16 };
  Extent extent = shape_extent(&crumbs->shape);
  Vec2 size = vec_sub(extent.high, extent.low);
  uint32_t key =
      random_key(random_key(seed, (uint32_t)round_int(size.x + 3 * size.y)), (uint32_t)part);
  float left, right, y = extent.low.y;
  for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
    y = extent.low.y + size.y * random_unit(key, 2 * attempt);
    float x = extent.low.x + size.x * random_unit(key, 2 * attempt + 1);
    if (shape_span(&crumbs->shape, y, &left, &right) && left <= x && x <= right)
      return (Vec2){x, y};
  }
  // A shape too thin to be hit.
  if (!shape_span(&crumbs->shape, y, &left, &right)) return shape_point(&crumbs->shape, 0);
  return (Vec2){mix(left, right, random_unit(key, 2 * TRIES)), y};
}

static Pile whole_pile(const Entity *entity, const Layout *layout, int part) {
  Pile pile = {.id = entity->id,
               .part = part,
               .centre = shape_centre(&entity->shape),
               .full_radius = entity->shape.v[2],
               .quality = entity->quality,
               .regrow = entity->regrow,
               .written = entity->amount,
               .amount = entity->amount};
  if (entity->kind == ENTITY_CRUMBS) {
    pile.centre = place_of_crumb(entity, layout->seed, part);
    pile.full_radius =
        pile.amount == ENDLESS ? 5 : clamp_float(square_root((float)pile.amount / 5), 2.5f, 7);
  }
  if (entity->feeds && pile.amount > 0 && layout->params.ants > (float)entity->feeds) {
    float times = layout->params.ants / (float)entity->feeds;
    pile.amount = floor_int((float)pile.amount * times);
    pile.regrow *= times;
  }
  pile.left = pile.amount;
  pile.radius = pile.amount ? pile.full_radius : 0;
  return pile;
}

void pile_carry_on(Pile *pile, const Pile *old) {
  if (old->written != pile->written) return;
  double grown = pile->amount == old->amount ? 1 : (double)pile->amount / old->amount;
  pile->left = (int32_t)(old->left * grown);
  pile->taken = old->taken;
  pile->growth = (float)(old->growth * grown);
  pile->radius =
      old->full_radius == pile->full_radius && grown == 1 ? old->radius : radius_now(pile);
}

static Pile pile_of(const Entity *entity, const Layout *layout, int part, const Food *before) {
  Pile pile = whole_pile(entity, layout, part);
  int index = food_find_same(before, &pile);
  if (index != NO_PILE) pile_carry_on(&pile, &before->piles[index]);
  return pile;
}

void food_add(Food *food, const Layout *layout, int first, const Food *before) {
  bool in_order = true;
  for (int i = first; i < layout->count; i++) {
    const Entity *entity = &layout->entities[i];
    if (entity->hidden || !entity_piles(entity)) continue;
    if (food->key_count && food->keys[food->key_count - 1].id > entity->id) in_order = false;
    food->keys[food->key_count++] = (PileKey){entity->id, food->count};
    for (int part = 0; part < entity_piles(entity); part++)
      food->piles[food->count++] = pile_of(entity, layout, part, before);
  }
  if (!in_order) qsort(food->keys, (size_t)food->key_count, sizeof(PileKey), by_id);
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
