#include "sim/world.h"

#include <stdlib.h>

#include "base/random.h"
#include "sim/ants.h"
#include "sim/deeds.h"

enum { SETTLE_TICKS = 15 };

World world_empty(void) { return (World){.simd = true}; }

void world_free(World *world) {
  terrain_free(&world->terrain);
  layout_free(&world->layout);
  layout_free(&world->fixtures);
  roster_free(&world->roster);
  food_free(&world->food);
  gates_free(&world->gates);
  trails_free(&world->trails);
  scents_free(&world->scents);
  grains_free(&world->grains);
  crowding_free(&world->crowding);
  for (int i = 0; i < MAX_COLONIES; i++) colony_free(&world->colonies[i]);
  free(world->meeting);
  shoal_free(&world->shoal);
  *world = world_empty();
}

void world_tick(World *world, Pool *pool) {
  ants_tick(world, pool);
  trails_advance(world, pool);
  scents_advance(world, pool);
  if (world->grains.falls)
    grains_fall(&world->grains, &world->terrain, world_random_key(world, STREAM_GRAINS, 0));
  shoal_tick(&world->shoal, &world->terrain, &world->params, world->tick, pool);
  world->tick++;
  if (world->tick % FOOD_TICKS == 0) food_update(&world->food, &world->terrain);
  life_tick(world);
  if (world->tick % SETTLE_TICKS == 0) grains_settle(&world->grains, &world->terrain);
}

uint32_t world_random_key(const World *world, Stream stream, int colony) {
  return random_key(random_key(world->seed, (uint32_t)stream + (uint32_t)colony), world->tick);
}

void world_add_ant(World *world, int number, uint32_t key) {
  colony_add(&world->colonies[number], &world->terrain, world->next_ant_id, key, world->tick);
  // After two thousand million births the ids begin again.
  world->next_ant_id = world->next_ant_id == INT32_MAX ? 0 : world->next_ant_id + 1;
}

void world_remove_ant(World *world, int number, int ant) {
  Colony *colony = &world->colonies[number];
  if (colony->state[ant] & ANT_LADEN) {
    int pile = ant_pile(colony->state[ant]);
    if (pile != NO_PILE) pile_put_back(&world->food.piles[pile]);
    colony->picked_up--;
  }
  ant_let_go(world, colony, ant);
  colony_remove(colony, ant);
}

Census world_census(const World *world) {
  Census census = {.picked_up = world->delivered_by_gone,
                   .delivered = world->delivered_by_gone,
                   .food_left = food_left(&world->food)};
  for (int i = 0; i < world->colony_count; i++) {
    const Colony *colony = &world->colonies[i];
    census.ants += colony->count;
    census.picked_up += colony->picked_up;
    census.delivered += colony->delivered;
    census.carried += colony_carried(colony);
  }
  return census;
}

GrainCounts world_count_grains(const World *world, int kind) {
  const Grains *grains = &world->grains;
  GrainCounts counts = {grains->lying[kind], 0, grains->moved[kind], grains->dug[kind]};
  for (int i = 0; i < grains->batches.count; i++)
    if (grains->batches.items[i].kind == kind) counts.lying += grains->batches.items[i].unplaced;
  for (const Colony *colony = world->colonies; colony < world->colonies + world->colony_count;
       colony++)
    for (int ant = 0; colony_may_hold_grains(colony) && ant < colony->out; ant++)
      counts.held += grain_kind(ant_held_grain(colony, ant)) == kind;
  return counts;
}

bool world_track_ant(const World *world, TrackedAnt *ant) {
  if (ant->id == NO_ANT) return false;
  const Colony *last = &world->colonies[ant->colony];
  if (ant->index < last->count && last->id[ant->index] == ant->id) return true;
  for (int number = 0; number < world->colony_count; number++) {
    const Colony *colony = &world->colonies[number];
    for (int index = 0; index < colony->count; index++) {
      if (colony->id[index] != ant->id) continue;
      *ant = (TrackedAnt){ant->id, number, index};
      return true;
    }
  }
  *ant = (TrackedAnt){.id = NO_ANT};
  return false;
}

Box world_repainted_since(const World *world, uint64_t digest) {
  Box changed = {0};
  if (digest == world->paint_digest) return changed;
  for (int i = 0; i < RECENT_REPAINTS && world->repaints[i].before; i++) {
    changed = box_holding(changed, world->repaints[i].box);
    if (world->repaints[i].before == digest) return changed;
  }
  return (Box){0, 0, world->terrain.width, world->terrain.height};
}
