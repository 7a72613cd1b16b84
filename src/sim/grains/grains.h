// Grains: at most one to a cell, which ants take and drop. A solid grain makes its cell's ground
// solid until it is taken. Each grain remembers its *batch*, the entity that placed it, so it keeps
// its colour, and an edit of that entity finds it wherever it has been carried.
#pragma once

#include "sim/colony.h"

// 0 is no grain. Any other is:
//
//   +--------+-------+-------------------+---------+
//   |   16   |  15   |     14 to 12      | 11 to 0 |
//   +--------+-------+-------------------+---------+
//   | BURIED | SOLID | its kind, from 1  |  batch  |
//   +--------+-------+-------------------+---------+
//
// A buried grain has had rock or water painted over it. It stays, out of any ant's reach.
typedef uint32_t Grain;
enum {
  GRAIN_BATCH = 0xFFF,
  GRAIN_KIND = 7 << 12,
  GRAIN_SOLID = 1 << 15,
  GRAIN_BURIED = 1 << 16,
};
_Static_assert((int)MAX_BATCHES <= GRAIN_BATCH, "a grain has room for its batch");
static inline int grain_of_kind(int kind) { return (kind + 1) << 12; }
static inline int grain_kind(Grain grain) { return (int)((grain & GRAIN_KIND) >> 12) - 1; }

enum { NEAR_REACH = 2, NEAR_CELLS = (2 * NEAR_REACH + 1) * (2 * NEAR_REACH + 1) };
// A view learns of changes by squares of cells. A change counts for those within PATCH_REACH.
enum { GRAIN_PATCH = 8, PATCH_REACH = NEAR_REACH + 1 };

// An entity that has acted on the grains: a batch, or a `clear` that comes after one.
typedef struct {
  uint32_t id;
  uint64_t digest; // of all that decides which cells it acts on
  uint32_t key;    // for drawing those cells by lot
  int place;       // in the layout
  int kind;        // of a batch's grains
  bool is_new;
  Pixel colour;
  // A batch's grains that have found no free cell yet, and the cell that they are to lie near.
  int32_t unplaced, unplaced_at;
} Deposit;

typedef struct {
  Deposit *items;
  int count, capacity;
} Deposits;

// A grain that a clearing has taken out of the world. It comes back if the clearing goes.
typedef struct {
  int32_t clearing, cell;
  Grain grain;
} Swept;

typedef struct {
  // What has happened. `cells` is NULL in a scene that names no grain.
  Grain *cells;
  Swept *swept;
  int swept_count, swept_capacity;
  int64_t moved[MAX_GRAIN_KINDS], dug[MAX_GRAIN_KINDS]; // times one was taken; those of them solid

  // What follows from that and the layout.
  Deposits batches, clearings;
  int64_t lying[MAX_GRAIN_KINDS], solid;
  uint32_t *near; // a byte for each kind: its grains among the NEAR_CELLS round this cell
  Grain *beds;    // the first solid batch whose shape has this cell, or 0
  bool falls;     // there is gravity
  // Loose grains that may be able to fall: a bit for each cell, and a flag for each row.
  uint64_t *restless;
  bool *restless_rows;

  // For a view: `epoch` changes when any cell may look different, and a patch's version when one of
  // its own may.
  uint32_t epoch, *patch_versions;
  int patch_cols, patch_rows, margin;
} Grains;

static inline Grain grain_at(const Grains *grains, int cell) {
  return grains->cells ? grains->cells[cell] : 0;
}
static inline bool cell_is_free(const Grains *grains, const Terrain *terrain, int cell) {
  return !(terrain->ground[cell] & GROUND_SOLID) && !grains->cells[cell];
}
// Or water, or beyond the world's edge.
static inline bool cell_is_rock(const Grains *grains, const Terrain *terrain, int cell) {
  return terrain->ground[cell] & GROUND_SOLID &&
         (grain_at(grains, cell) & (GRAIN_SOLID | GRAIN_BURIED)) != GRAIN_SOLID;
}
static inline Grain ant_held_grain(const Colony *colony, int ant) {
  return colony_may_hold_grains(colony) ? (Grain)colony->own[OWN_HELD][ant] : 0;
}

// ---- grains.c

bool grains_create(Grains *grains, const Terrain *terrain);
void grains_free(Grains *grains);
// Replaces what is on a cell, with 0 for nothing.
void grains_set(Grains *grains, Terrain *terrain, int cell, Grain grain);
// Tells a view that a cell looks different.
void grains_touch(Grains *grains, const Terrain *terrain, int cell);
// Takes the solid grains out of the terrain's ground, and puts them into ground that has none.
void grains_lift(const Grains *grains, Terrain *terrain);
void grains_lower(Grains *grains, Terrain *terrain);
// Works out again all that follows from `cells`.
void grains_recount(Grains *grains, const Terrain *terrain);

// ---- spilling.c

// Puts so many loose grains like this one on the free cells nearest to `cell`. Those that find none
// close by are left for grains_settle.
void grains_spill(Grains *grains, Terrain *terrain, int cell, Grain grain, int count);
// Looks farther for those. While the whole world has no free cell, they wait for one.
void grains_settle(Grains *grains, Terrain *terrain);

// ---- falling.c

// Has the loose grains that a change of this cell could set moving looked at again.
void grains_disturb(Grains *grains, const Terrain *terrain, int col, int row);
void grains_disturb_all(Grains *grains, const Terrain *terrain);
// Each loose grain with nothing under it falls or slides one cell.
void grains_fall(Grains *grains, Terrain *terrain, uint32_t key);

// ---- placing.c: following a layout, in the two halves of world_sync.

typedef struct {
  Grains fresh; // if the world's grains are to be replaced
  Deposits batches, clearings;
  int *batch_places, *clearing_places; // where each old one is among the new, or -1
  bool keeps_places; // each is where it was, and has the colour and kind that it had
  bool has_solid;
} GrainPlan;

// That of the first entity of the kind that gives one, or else a standard one.
Pixel grain_kind_colour(const Layout *layout, int kind);

struct World;
bool grains_prepare(GrainPlan *plan, struct World *world, const Layout *layout,
                    const Terrain *terrain, bool resized);
// Returns whether the ground may have closed over an ant.
bool grains_commit(GrainPlan *plan, struct World *world, bool surveyed);
void grain_plan_free(GrainPlan *plan);
