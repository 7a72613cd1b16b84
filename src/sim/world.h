// The running simulation. It changes in two ways only: world_tick, and world_sync between ticks.
#pragma once

#include "base/text.h"
#include "sim/fish.h"
#include "sim/food.h"
#include "sim/gates.h"
#include "sim/trails.h"

// The parameters as the ant kernels want them.
typedef struct {
  int period;   // ticks between an ant's sensings: 1, 2 or 3, so that it senses once a cell
  int substeps; // per tick, so that no step is longer than a cell
  float step;   // length of one, in fixed point
  float mud_speed;
  float walked;                         // units between sensings
  float ahead, side_ahead, side_across; // the sensors' places, in fixed point
  int ray_samples;
  float turn, heed, jitter, fade;
  float quit_chance; // in 65,536, at each sensing
  float weary;       // the charge below which a searcher may give up
  bool one_scent;
} Gait;

typedef struct World {
  uint32_t tick, seed;
  Params params;
  Gait gait;
  bool simd;

  Terrain terrain;
  uint64_t paint_digest, survey_digest; // of what the terrain was last made from
  Food food;
  Gates gates;
  Trails trails;
  Colony colonies[MAX_COLONIES];
  int colony_count;
  int64_t delivered_by_gone; // to nests since removed
  int32_t *meeting;          // per cell, scratch for finding fights
  Shoal shoal;

  int watched_colony, watched_ant; // an ant to keep track of as indices change; -1 for none
} World;

typedef struct {
  int64_t ants, picked_up, delivered, carried, food_left;
} Census;

World world_empty(void);
void world_free(World *world);
// Brings the world into line with a layout, keeping all that the two have in common: ants, scent,
// what is left of each pile. If memory is refused the world stays as it was.
bool world_sync(World *world, const Layout *layout, Error *error);
void world_tick(World *world, Pool *pool);
Census world_census(const World *world);
uint64_t world_hash(const World *world);

// Removes an ant. A morsel it holds goes back to its pile, as if never picked up.
void world_remove_ant(World *world, int colony, int ant);
// Births, deaths and fights (life.c). Does nothing while they are all off.
void life_tick(World *world);

static inline bool ants_are_mortal(const Params *params) {
  return params->lifespan > 0 || params->hunger > 0;
}
