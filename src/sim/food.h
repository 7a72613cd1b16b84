// Piles of food: they shrink as they are eaten, and some grow back.
#pragma once

#include "sim/terrain.h"

enum { NO_PILE = UINT16_MAX, FOOD_TICKS = 15 };

typedef struct {
  uint32_t id;
  Vec2 centre;
  float full_radius, radius, quality;
  float regrow; // morsels a second
  float growth; // morsels regrown since it ran out; they can be taken once the pile is whole again
  int32_t amount, left; // both ENDLESS for a pile that never runs out
} Pile;

typedef struct {
  Pile *piles; // by ascending id
  int count;
} Food;

// The layout's piles. Those that `before` has too keep what is left of them.
bool food_create(Food *food, const Layout *layout, const Food *before);
// NO_PILE if there is none.
int food_find(const Food *food, uint32_t id);
void food_mark(const Food *food, Terrain *terrain);
// Regrows and resizes the piles. Called every FOOD_TICKS.
void food_update(Food *food, Terrain *terrain);
int64_t food_left(const Food *food);

static inline bool pile_take(Pile *pile) {
  if (pile->left == 0) return false;
  if (pile->left != ENDLESS) pile->left--;
  return true;
}
