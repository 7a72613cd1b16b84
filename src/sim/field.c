// The field model: adds the ants' drops to the cells, and spreads and fades the planes in turn.
#include "sim/ants.h"

static void add_drops(World *world, const Colony *colony) {
  float *levels = world->trails.field.levels;
  for (int number = 0; colony_has_turn(colony) && number < cohort_slices(colony->out); number++) {
    Slice slice = colony_slice(colony, number);
    const int32_t *at = colony->drops.at + slice.drops;
    const float *amount = colony->drops.amount + slice.drops;
    int i = 0;
    for (; i + RUN <= slice.count; i += RUN) {
      int32_t cells[RUN];
      EACH_OF_RUN(n) cells[n] = at[i + n];
      EACH_OF_RUN(n) levels[cells[n]] += amount[i + n];
    }
    for (; i < slice.count; i++) levels[at[i]] += amount[i];
  }
}

void field_add_drops(World *world) {
  for (int colony = 0; colony < world->colony_count; colony++)
    if (!world->colonies[colony].gait.use_markers) add_drops(world, &world->colonies[colony]);
}

static void spread_plane(World *world, Pool *pool, const Params *params, int32_t *origin) {
  Field *field = &world->trails.field;
  float fade = (float)power_of_two(-(double)SPREAD_TICKS / TICKS_PER_SECOND / params->half_life);
  Spread spread = {.from = field->levels + *origin,
                   .to = field->levels + field->spare,
                   .ground = world->terrain.ground,
                   .cols = world->terrain.cols,
                   .cells = terrain_cells(&world->terrain),
                   .keep = fade * (1 - params->diffusion),
                   .share = fade * params->diffusion / 4};
  parallel_for(pool, PICK_KERNEL(world->simd, field_spread_band), &spread,
               divide_up(spread.cells, SPREAD_BAND));
  int32_t filled = field->spare;
  field->spare = *origin;
  *origin = filled;
}

void field_advance(World *world, Pool *pool) {
  for (int colony = 0; colony < world->colony_count; colony++)
    for (int scent = 0; scent < SCENT_KINDS; scent++)
      if ((world->tick + (uint32_t)(colony + 2 * scent)) % SPREAD_TICKS == 0)
        spread_plane(world, pool, &world->colonies[colony].params,
                     &world->trails.field.origin[colony][scent]);
}
