#include "sim/world.h"

#include <stdlib.h>

#include "base/random.h"
#include "sim/ants.h"

World world_empty(void) { return (World){.simd = true, .watched_ant = -1}; }

void world_free(World *world) {
  terrain_free(&world->terrain);
  free(world->food.piles);
  free(world->gates.gates);
  trails_free(&world->trails);
  for (int i = 0; i < MAX_COLONIES; i++) colony_free(&world->colonies[i]);
  free(world->meeting);
  shoal_free(&world->shoal);
  *world = world_empty();
}

void world_tick(World *world, Pool *pool) {
  ants_tick(world, pool);
  trails_advance(world, pool);
  shoal_tick(&world->shoal, &world->terrain, &world->params, world->tick, pool);
  world->tick++;
  if (world->tick % FOOD_TICKS == 0) food_update(&world->food, &world->terrain);
  life_tick(world);
}

void world_remove_ant(World *world, int number, int ant) {
  Colony *colony = &world->colonies[number];
  if (colony->state[ant] & ANT_LADEN) {
    int pile = ant_memory(colony->state[ant]);
    if (pile != NO_PILE && world->food.piles[pile].left != ENDLESS) world->food.piles[pile].left++;
    colony->picked_up--;
  }
  int unwatched = -1;
  colony_remove(colony, ant, number == world->watched_colony ? &world->watched_ant : &unwatched);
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

uint64_t world_hash(const World *world) {
  uint64_t digest = world->tick;
  for (int i = 0; i < world->colony_count; i++) {
    const Colony *colony = &world->colonies[i];
    const void *fields[] = {colony->x,  colony->y,      colony->dx,
                            colony->dy, colony->charge, colony->state};
    for (int field = 0; field < COUNT_OF(fields); field++)
      digest = digest_add(digest, fields[field], sizeof(int32_t) * (size_t)colony->count);
    int64_t counts[] = {colony->out, colony->picked_up, colony->delivered, colony->store};
    digest = digest_add(digest, counts, sizeof counts);
  }
  for (int i = 0; i < world->food.count; i++)
    digest = digest_add(digest, &world->food.piles[i].left, sizeof(int32_t));
  for (int i = 0; i < world->gates.count; i++)
    digest = digest_add(digest, &(int64_t){world->gates.gates[i].crossings}, sizeof(int64_t));
  return shoal_digest(&world->shoal, trails_digest(&world->trails, &world->terrain, digest));
}
