// The running simulation. It changes in two ways only: world_tick, and world_sync between ticks.
#pragma once

#include "base/error.h"
#include "sim/crowding.h"
#include "sim/fish/fish.h"
#include "sim/food.h"
#include "sim/gates.h"
#include "sim/grains/grains.h"
#include "sim/roster.h"
#include "sim/scents.h"
#include "sim/trails.h"

// A change of the ground: the digest that it had before, and the unit squares that may differ.
typedef struct {
  uint64_t before;
  Box box;
} Repaint;
enum { RECENT_REPAINTS = 16 };

typedef struct World {
  uint32_t tick, seed;
  Params params;
  bool simd, lays_in_bands; // ways of working, which change no result
  // Each world_sync or world_restore gives a number that no world has had. It is no part of the
  // state: it tells a view that what it has kept of the ants is out of date.
  uint32_t sync_number;

  Layout layout;   // that it was last brought into line with
  Layout fixtures; // its entities that no brush makes, which are few: nests, gates, ponds and such
  Terrain terrain;
  uint64_t shapes_digest, piles_digest; // running digests of the layout's ground and food
  uint64_t paint_digest, survey_digest; // of all that the bitmaps, and the cells, were made from
  Repaint repaints[RECENT_REPAINTS];    // newest first
  Roster roster;
  Food food;
  Gates gates;
  Trails trails;
  Scents scents;
  Grains grains;
  Crowding crowding;
  Colony colonies[MAX_COLONIES];
  int colony_count;
  int64_t delivered_by_gone; // to nests since removed
  int32_t *meeting;          // per cell, scratch for finding fights
  int32_t next_ant_id;
  Shoal shoal;
} World;

// Where an ant is in the arrays. That changes as others come and go.
typedef struct {
  int32_t id; // or NO_ANT
  int colony, index;
} TrackedAnt;

// Each use of randomness has a stream of its own, one for each colony where that matters.
typedef enum {
  STREAM_STEERING = 0,
  STREAM_NEW_ANTS = 8,
  STREAM_DEATHS = 16,
  STREAM_BIRTHS = 32,
  STREAM_FIGHTS = 48,
  STREAM_NEW_FISH = 64,
  STREAM_GRAINS = 80,
} Stream;

typedef struct {
  int64_t ants, picked_up, delivered, carried, food_left;
} Census;

typedef struct {
  int64_t lying, held, moved, dug;
} GrainCounts;

// A scent as a colony's rule numbers them. Its own two must be a field.
static inline float *world_scent_plane(const World *world, int colony, int scent) {
  const Field *field = &world->trails.field;
  return scent < COLONY_SCENTS ? field->levels + field->origin[colony][scent]
                               : world->scents.planes[scent - COLONY_SCENTS];
}
static_assert(SCENT_HOME == 0 && SCENT_FOOD == 1, "as rule_scent_name has them");

World world_empty(void);
void world_free(World *world);
// Brings the world into line with a layout, keeping all that the two have in common: ants, scent,
// what is left of each pile. If memory is refused the world stays as it was.
bool world_sync(World *world, const Layout *layout, Error *error);
void world_tick(World *world, Pool *pool);
Census world_census(const World *world);
GrainCounts world_count_grains(const World *world, int kind);
// The place in `colonies` of the colony with this number, or -1 if it is not there.
int world_find_colony(const World *world, int number);
// The key of a stream's random numbers at this tick.
uint32_t world_random_key(const World *world, Stream stream, int colony);
// Brings `ant` up to date with its id. If the ant is no more, the id becomes NO_ANT.
bool world_track_ant(const World *world, TrackedAnt *ant);
// The unit squares of the ground that may have changed since its paint_digest was `digest`.
Box world_repainted_since(const World *world, uint64_t digest);

// A world's state is all that its layout does not say: what has happened in it (state.c).
uint64_t world_hash(const World *world);
size_t world_state_size(const World *world);
void world_save_state(const World *world, char *state);
// Makes the world the one that had this layout and state. If memory is refused it stays as it was.
bool world_restore(World *world, const Layout *layout, const char *state, Error *error);

// Adds an ant that waits in the nest. There must be room.
void world_add_ant(World *world, int colony, uint32_t key);
// Removes an ant. A morsel it holds goes back to its pile, as if never picked up, and a grain
// is put down.
void world_remove_ant(World *world, int colony, int ant);
// Births, deaths and fights (life.c). Does nothing while they are all off.
void life_tick(World *world);
