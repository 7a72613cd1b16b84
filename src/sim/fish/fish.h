// The fish of all ponds: boids that steer ten times a second, in turns, and swim every tick.
#pragma once

#include "base/grid.h"
#include "base/parallel.h"
#include "sim/terrain.h"

enum {
  FISH_STEER_TICKS = 6,
  // A fish heeds this many others at most, so a tight school costs no more than a loose one.
  FISH_NEIGHBOURS = 16,
  FISH_LOOKS = 48,
};

typedef struct {
  Vec2 at, velocity;
  Vec2 push;       // change of velocity per tick, until it next steers
  uint32_t number; // within its school; fixes its looks and its turn to steer. 0 is the leader
  int32_t school;
} Fish;

typedef struct School {
  uint32_t id; // of its pond
  Shape pond;
  int wanted, count;
  Lead lead;
  int waypoint;
  Vec2 target;              // the leader or the next waypoint
  struct School *successor; // in the shoal that is being stocked from this one
} School;

typedef struct {
  Fish *fish, *sorting;
  int count;
  School *schools; // in the layout's order
  int school_count;
  Vec2 waypoints[MAX_WAYPOINTS];
  int waypoint_count;
  Grid grid;
  Vec2 scare;
  uint32_t scared_until; // a tick
} Shoal;

// Makes room for a layout's fish; shoal_stock then fills it, keeping those of `before` that can
// stay.
bool shoal_create(Shoal *shoal, const Layout *layout);
void shoal_stock(Shoal *shoal, const Shoal *before, const Terrain *terrain, const Params *params,
                 uint32_t key);
void shoal_free(Shoal *shoal);
void shoal_tick(Shoal *shoal, const Terrain *terrain, const Params *params, uint32_t tick,
                Pool *pool);
// The fish flee from this place for a third of a second.
void shoal_scare(Shoal *shoal, Vec2 at, uint32_t tick);

// Files the fish in the grid, and sorts them by cell so that neighbours are neighbours in memory.
// A cell's newcomers end up at one end of its list or the other by the way they swim, so the lists
// run backward every second time; else schools would drift one way.
void shoal_index(Shoal *shoal, bool backward);
// Finds up to `most` other fish within `radius`, looking at no more than `looks`, and returns how
// many. The radius must not exceed the grid's cell size.
int shoal_neighbours(const Shoal *shoal, int fish, float radius, int looks, int most, int *found);

// Fish keep a whole cell of water between them and the bank.
static inline int water_depth(const Terrain *terrain, Vec2 at) {
  if (!(at.x >= 0 && at.y >= 0 && at.x < (float)terrain->width && at.y < (float)terrain->height))
    return 0;
  return terrain->depth[(int)(at.y * (1.0f / CELL)) * terrain->cols + (int)(at.x * (1.0f / CELL))];
}
static inline bool can_swim(const Terrain *terrain, Vec2 at) {
  return water_depth(terrain, at) > 4;
}
