#include "sim/deeds.h"

static void lay(const World *world, int number, int scent) {
  const Colony *colony = &world->colonies[number];
  if (!colony->rule || !colony->rule->lays[scent]) return;
  float *plane = world_scent_plane(world, number, scent);
  const int32_t *cells = colony->deeds.cells;
  const float *amounts = colony->deeds.laid[scent];
  for (int i = 0, count = colony_striding(colony); i < count; i++) plane[cells[i]] += amounts[i];
}

static void take(World *world, const Colony *colony, Handling handling) {
  Grains *grains = &world->grains;
  const Grain grain = grains->cells[handling.cell];
  if (!grain || grain & GRAIN_BURIED) return;
  grains_set(grains, &world->terrain, handling.cell, 0);
  grains->moved[grain_kind(grain)]++;
  grains->dug[grain_kind(grain)] += (grain & GRAIN_SOLID) != 0;
  colony->own[OWN_HELD][handling.ant] = (float)(grain & ~GRAIN_SOLID);
}

// Ahead if there is room, or else under the ant or beside it. With no room it keeps the grain.
static void drop(World *world, const Colony *colony, Handling handling) {
  const int ant = handling.ant, cols = world->terrain.cols;
  const int under = terrain_cell(&world->terrain, colony->x[ant], colony->y[ant]);
  const int side = colony->id[ant] & 1 ? 1 : -1;
  const int cells[] = {handling.cell, under,        under + side,
                       under - side,  under + cols, under - cols};
  for (int i = 0; i < COUNT_OF(cells); i++) {
    if (!cell_is_free(&world->grains, &world->terrain, cells[i])) continue;
    grains_set(&world->grains, &world->terrain, cells[i], ant_held_grain(colony, ant));
    colony->own[OWN_HELD][ant] = 0;
    return;
  }
}

static void handle_grains(World *world, const Colony *colony) {
  if (!colony_handles_grains(colony)) return;
  for (int slice = 0; slice * BLOCK < colony_striding(colony); slice++)
    for (int i = 0; i < colony->deeds.handling_counts[slice]; i++) {
      const Handling handling = colony->deeds.handlings[slice * BLOCK + i];
      (ant_held_grain(colony, handling.ant) ? drop : take)(world, colony, handling);
    }
}

// Each scent is an item of its own, and the grains are the one after those.
typedef struct {
  World *world;
  int items[RULE_SCENTS + 1];
} Work;

static void apply_item(void *context, int item, int worker) {
  (void)worker;
  const Work *work = context;
  World *world = work->world;
  for (int i = 0; i < world->colony_count; i++) {
    // Colonies take turns at being served first.
    const int number = (int)((world->tick + (uint32_t)i) % (uint32_t)world->colony_count);
    if (work->items[item] < RULE_SCENTS)
      lay(world, number, work->items[item]);
    else
      handle_grains(world, &world->colonies[number]);
  }
}

static bool has_work(const World *world, int item) {
  for (const Colony *colony = world->colonies; colony < world->colonies + world->colony_count;
       colony++)
    if (colony->rule &&
        (item < RULE_SCENTS ? colony->rule->lays[item] : colony_handles_grains(colony)))
      return true;
  return false;
}

void deeds_apply(World *world, Pool *pool) {
  Work work = {.world = world};
  int count = 0;
  for (int item = 0; item <= RULE_SCENTS; item++)
    if (has_work(world, item)) work.items[count++] = item;
  if (pool) parallel_for(pool, apply_item, &work, count);
  for (int item = 0; !pool && item < count; item++) apply_item(&work, item, 0);
}

void ant_let_go(World *world, const Colony *colony, int ant) {
  const Grain grain = ant_held_grain(colony, ant);
  if (!grain) return;
  const int cell = terrain_cell(&world->terrain, colony->x[ant], colony->y[ant]);
  grains_spill(&world->grains, &world->terrain, cell, grain, 1);
  colony->own[OWN_HELD][ant] = 0;
}
