// The field model: adds the ants' drops to the cells, and spreads and fades the planes in turn.
//
// A cell must get its drops in the ants' order. One thread can do that for all cells. To share the
// work, each task sorts its drops into bands of cells, and each band is then laid on its own: the
// sums are the same.
#include "sim/ants.h"

// Bands are stripes of this many cells, dealt out in turn, so that a busy trail is in all of them.
enum { STRIPE_SHIFT = 9 };

static int band_of(int32_t cell) { return cell >> STRIPE_SHIFT & (DROP_BANDS - 1); }

static void add_drops(float *levels, const int32_t *at, const float *amount, int count) {
  int i = 0;
  for (; i + RUN <= count; i += RUN) {
    int32_t cells[RUN];
    EACH_OF_RUN(n) cells[n] = at[i + n];
    EACH_OF_RUN(n) levels[cells[n]] += amount[i + n];
  }
  for (; i < count; i++) levels[at[i]] += amount[i];
}

void field_sort_drops(const Colony *colony, int task, int count) {
  int32_t *at = colony->drops.at + task * TASK_ANTS, cells[TASK_ANTS];
  float *amount = colony->drops.amount + task * TASK_ANTS, amounts[TASK_ANTS];
  int32_t *ends = colony->band_ends + task * DROP_BANDS;
  memcpy(cells, at, sizeof *at * (size_t)count);
  memcpy(amounts, amount, sizeof *amount * (size_t)count);
  int sizes[DROP_BANDS] = {0};
  for (int i = 0; i < count; i++) sizes[band_of(cells[i])]++;
  for (int band = 0, start = 0; band < DROP_BANDS; start += sizes[band++]) ends[band] = start;
  for (int i = 0; i < count; i++) {
    int to = ends[band_of(cells[i])]++;
    at[to] = cells[i];
    amount[to] = amounts[i];
  }
}

void field_add_drops(World *world, int band) {
  float *levels = world->trails.field.levels;
  for (int number = 0; number < world->colony_count; number++) {
    const Colony *colony = &world->colonies[number];
    if (colony->gait.use_markers) continue;
    const Drops drops = colony->drops;
    if (band == ALL_BANDS) add_drops(levels, drops.at, drops.amount, colony_striding(colony));
    for (int task = 0; band != ALL_BANDS && task < colony_tasks(colony); task++) {
      const int32_t *ends = colony->band_ends + task * DROP_BANDS;
      int start = task * TASK_ANTS + (band ? ends[band - 1] : 0);
      add_drops(levels, drops.at + start, drops.amount + start,
                task * TASK_ANTS + ends[band] - start);
    }
  }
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
