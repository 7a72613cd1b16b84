// Births, deaths and fights. They run between the ants' steps, on a slow beat, and only when
// switched on.
#include "base/random.h"
#include "sim/world.h"

enum { LIFE_TICKS = 15 };

// Lifespans range from half the mean to one and a half times it, so that a colony that was born at
// once does not die at once.
static void bury(World *world, int number) {
  Colony *colony = &world->colonies[number];
  float lifespan = colony->params.lifespan * TICKS_PER_SECOND;
  float hunger = colony->params.hunger * TICKS_PER_SECOND;
  float old = lifespan / 2, per_look = LIFE_TICKS;
  uint32_t key = world_random_key(world, STREAM_DEATHS, number);
  for (int ant = colony->count - 1; ant >= 0; ant--) {
    float age = (float)(world->tick - colony->born[ant]);
    bool aged =
        lifespan > 0 && age > old && random_unit(key, (uint32_t)ant) * (3 * old - age) < per_look;
    bool starved = hunger > 0 && (float)(world->tick - colony->fed[ant]) > hunger;
    if (!aged && !starved) continue;
    world_remove_ant(world, number, ant);
    colony->deaths++;
  }
}

static void breed(World *world, int number) {
  Colony *colony = &world->colonies[number];
  int cost = (int)colony->params.birth_cost;
  uint32_t key = world_random_key(world, STREAM_BIRTHS, number);
  while (colony->store >= cost && colony->count < (int)colony->params.birth_limit) {
    colony->store -= cost;
    colony->births++;
    world_add_ant(world, number, key);
  }
}

// Ants meet when they stand in the same cell. Each cell remembers its last visitor; the loser of a
// fight is marked by a charge of zero, which no living ant has, and removed afterwards.
static void fight(World *world) {
  uint32_t key = world_random_key(world, STREAM_FIGHTS, 0);
  memset(world->meeting, -1, sizeof *world->meeting * (size_t)terrain_cells(&world->terrain));
  for (int number = 0; number < world->colony_count; number++) {
    Colony *colony = &world->colonies[number];
    for (int ant = 0; ant < colony->out; ant++) {
      int32_t *last =
          &world->meeting[terrain_cell(&world->terrain, colony->x[ant], colony->y[ant])];
      int32_t other = *last, self = ant * MAX_COLONIES + number;
      *last = self;
      if (other < 0 || other % MAX_COLONIES == number) continue;
      float roll = random_unit(key, (uint32_t)self);
      float chance =
          (colony->params.fights + world->colonies[other % MAX_COLONIES].params.fights) / 2;
      if (roll >= chance) continue;
      int32_t loser = roll < chance / 2 ? self : other;
      world->colonies[loser % MAX_COLONIES].charge[loser / MAX_COLONIES] = 0;
      *last = loser == self ? other : self;
    }
  }
  for (int number = 0; number < world->colony_count; number++) {
    Colony *colony = &world->colonies[number];
    for (int ant = colony->out - 1; ant >= 0; ant--) {
      if (colony->charge[ant] != 0) continue;
      world_remove_ant(world, number, ant);
      colony->deaths++;
    }
  }
}

void life_tick(World *world) {
  if (world->tick % LIFE_TICKS) return;
  if (world->meeting) fight(world);
  for (int number = 0; number < world->colony_count; number++) {
    if (ants_are_mortal(&world->colonies[number].params)) bury(world, number);
    if (world->colonies[number].params.birth_cost > 0) breed(world, number);
  }
}
