// Piles of food: they shrink as they are eaten, and some grow back.
#pragma once

#include "sim/terrain.h"

enum { FOOD_TICKS = 15 };

typedef struct {
  uint32_t id;     // of its entity
  int part;        // of that entity's piles
  int32_t written; // the amount that the entity gives, before it has grown with the ants
  Vec2 centre;
  float full_radius, radius, quality;
  float regrow; // morsels a second
  float growth; // morsels regrown since it ran out; they can be taken once the pile is whole again
  int32_t amount, left; // both ENDLESS for a pile that never runs out
  int64_t taken;
} Pile;

typedef struct {
  uint32_t id;
  int index;
} PileKey;

typedef struct {
  Pile *piles;   // in the layout's order
  PileKey *keys; // by ascending id
  int count, capacity, key_count, key_capacity;
} Food;

// Makes room for the piles of the layout's entities from `first` on, which food_add then adds.
// Those that `before` has too keep what is left of them.
bool food_reserve(Food *food, const Layout *layout, int first);
void food_add(Food *food, const Layout *layout, int first, const Food *before);
void food_free(Food *food);
// The first of an entity's piles, which the rest follow; NO_PILE if there is none.
int food_find(const Food *food, uint32_t id);
int food_find_same(const Food *food, const Pile *pile);
// Lays the piles from `first` on onto the terrain; from 0, in place of all that were there.
void food_mark(const Food *food, int first, Terrain *terrain);
// Regrows and resizes the piles. Called every FOOD_TICKS.
void food_update(Food *food, Terrain *terrain);
int64_t food_left(const Food *food);

// Makes a whole pile as far eaten as it was before, unless it has been given another amount.
void pile_carry_on(Pile *pile, const Pile *old);

// Several threads may take at once from a pile that has enough for them all.
static inline bool pile_take(Pile *pile) {
  const int32_t left = __atomic_load_n(&pile->left, __ATOMIC_RELAXED);
  if (left == 0) return false;
  if (left != ENDLESS) __atomic_fetch_sub(&pile->left, 1, __ATOMIC_RELAXED);
  __atomic_fetch_add(&pile->taken, 1, __ATOMIC_RELAXED);
  return true;
}

static inline void pile_put_back(Pile *pile) {
  if (pile->left != ENDLESS) pile->left++;
  pile->taken--;
}
