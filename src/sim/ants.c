#include "sim/ants.h"

// A scout lays this many times the usual scent for its find, or one ant could start no trail.
static const float SCOUTS_ZEAL = 5;

// With fewer tasks than this, what follows a step is too little work to hand to another thread.
enum { CROWD_TASKS = 4 };

typedef struct {
  World *world;
  bool in_bands;
} Turn;

static void turn_back(const Colony *colony, int ant) {
  colony->dx[ant] = -colony->dx[ant];
  colony->dy[ant] = -colony->dy[ant];
}

static void load_rule(Machine *machine, const Colony *colony, const Readings *readings) {
  const float *inputs[VARIABLE_COUNT] = {
      [VARIABLE_crowd_left] = readings->others[0], [VARIABLE_crowd_right] = readings->others[1]};
  for (int s = 0; s < SENSORS; s++) {
    inputs[VARIABLE_left + s] = readings->scent[s];
    inputs[VARIABLE_wall_left + s] = readings->blocked[s];
  }
  machine_load(machine, colony->rule, &colony->params, inputs);
}

// Kernels write whole vectors, and the last may reach ants that are still in the nest.
typedef struct {
  int32_t fields[ALL_ANT_FIELDS][MAX_LANES];
} Waiting;

#define AS_KEEPING(type, name)                                                                     \
  keep_field(waiting->fields[n++], colony->name + colony->out, size, puts_back);
static void keep_field(void *kept, void *field, size_t size, bool puts_back) {
  memcpy(puts_back ? field : kept, puts_back ? kept : field, size);
}

static void keep_waiting(Waiting *waiting, const Colony *colony, bool puts_back) {
  size_t size = sizeof(int32_t) * (size_t)(round_up(colony->out, MAX_LANES) - colony->out);
  int n = 0;
  ANT_FIELDS(AS_KEEPING)
  if (colony->rule) {
    RULED_FIELDS(AS_KEEPING)
  }
}

static void step_task(void *context, int task, int worker) {
  (void)worker;
  const Turn *turn = context;
  const World *world = turn->world;
  int number = 0;
  while (task >= colony_tasks(&world->colonies[number]))
    task -= colony_tasks(&world->colonies[number++]);
  const Colony *colony = &world->colonies[number];
  Readings readings;
  memset(&readings, 0, sizeof readings);
  Machine machine;
  if (colony->rule) load_rule(&machine, colony, &readings);
  GateTally tally;
  gates_begin_tally(&world->gates, &tally);
  for (int i = 0; i < (TASK_ANTS / BLOCK); i++) {
    Slice slice = colony_slice(colony, task * (TASK_ANTS / BLOCK) + i);
    if (!slice.count) break;
    Waiting waiting;
    bool is_last = slice.count < BLOCK;
    if (is_last) keep_waiting(&waiting, colony, false);
    gates_note_places(&world->gates, &tally, colony, slice.first);
    PICK_KERNEL(world->simd, ants_walk)(world, number, slice);
    PICK_KERNEL(world->simd, gates_count_steps)
    (&world->gates, &tally, colony, slice.first, slice.count);
    PICK_KERNEL(world->simd, ants_sense)(world, number, slice, &readings);
    if (colony->rule)
      PICK_KERNEL(world->simd, ants_obey)(world, number, slice, &readings, &machine, NULL);
    else
      PICK_KERNEL(world->simd, ants_steer)(world, number, slice, &readings);
    if (is_last) keep_waiting(&waiting, colony, true);
  }
  gates_end_tally(&world->gates, &tally);
  if (turn->in_bands)
    field_sort_drops(colony, task, min_int(TASK_ANTS, colony_striding(colony) - task * TASK_ANTS));
}

static void pick_up(World *world, Colony *colony, int ant) {
  int pile = world->terrain.pile_at[terrain_cell(&world->terrain, colony->x[ant], colony->y[ant])];
  if (!pile_take(&world->food.piles[pile])) return;
  colony->picked_up++;
  colony->state[ant] = ant_with_pile((colony->state[ant] & ANT_GROUND) | ANT_LADEN, pile);
  colony->charge[ant] = world->food.piles[pile].quality;
  if (colony->rule) colony->walked[ant] = 0;
  if (ant_is_scout(colony, ant)) colony->charge[ant] *= SCOUTS_ZEAL;
  if (ant < colony->life_capacity) colony->fed[ant] = world->tick;
  turn_back(colony, ant);
}

static void come_home(const World *world, Colony *colony, int ant) {
  if (colony->state[ant] & ANT_LADEN) {
    colony->arrivals[colony->delivered++ % RECENT_ARRIVALS] = ant_position(colony, ant);
    colony->store++;
  }
  colony->state[ant] &= ANT_GROUND;
  colony->charge[ant] = 1;
  if (ant < colony->life_capacity && colony->store > 0) colony->fed[ant] = world->tick;
  turn_back(colony, ant);
}

// In the order of the ants, which settles who gets the last morsel.
static void settle_arrivals(World *world, int number) {
  Colony *colony = &world->colonies[number];
  for (int i = 0; colony_has_turn(colony); i++) {
    Slice slice = colony_slice(colony, i);
    if (!slice.count) break;
    for (int word = slice.first / 32; word < (slice.first + BLOCK) / 32; word++) {
      for (uint32_t bits = colony->arrived[word]; bits; bits &= bits - 1) {
        int ant = word * 32 + __builtin_ctz(bits), state = colony->state[ant];
        if (ant_is_going_in(state, number))
          come_home(world, colony, ant);
        else if (state & GROUND_FOOD && !(state & ANT_LADEN))
          pick_up(world, colony, ant);
      }
      colony->arrived[word] = 0;
    }
  }
}

static void release(Colony *colony, float seconds) {
  double share = seconds > 0 ? colony->count / ((double)seconds * TICKS_PER_SECOND) : colony->count;
  colony->releasing += share;
  int waiting = colony->count - colony->out;
  int leaving = colony->releasing >= waiting ? waiting : (int)colony->releasing;
  colony->releasing = leaving == waiting ? 0 : colony->releasing - leaving;
  colony->out += leaving;
}

// The two halves touch different data, so they may run side by side.
static void apply_task(void *context, int half, int worker) {
  (void)worker;
  const Turn *turn = context;
  World *world = turn->world;
  if (half == 0) {
    // Colonies take turns at being served first.
    for (int i = 0; i < world->colony_count; i++)
      settle_arrivals(world, (int)((world->tick + (uint32_t)i) % (uint32_t)world->colony_count));
  } else {
    if (world->crowding.counts) crowding_add(world);
    if (!turn->in_bands) field_add_drops(world, ALL_BANDS);
  }
}

static void band_task(void *world, int band, int worker) {
  (void)worker;
  field_add_drops(world, band);
}

// Each colony that is owed a turn takes one. Returns whether any was.
static bool take_turns(World *world, Pool *pool, bool is_first) {
  int tasks = 0, owed = 0;
  for (Colony *colony = world->colonies; colony < world->colonies + world->colony_count; colony++) {
    tasks += colony_tasks(colony);
    owed += colony_has_turn(colony);
  }
  if (!owed) return false;
  Turn turn = {world, tasks >= 4 * CROWD_TASKS && world->lays_in_bands};
  parallel_for(pool, step_task, &turn, tasks);
  if (is_first && world->crowding.counts) crowding_age(world);
  if (tasks >= CROWD_TASKS)
    parallel_for(pool, apply_task, &turn, 2);
  else
    for (int half = 0; half < 2; half++) apply_task(&turn, half, 0);
  if (turn.in_bands) parallel_for(pool, band_task, world, DROP_BANDS);
  for (Colony *colony = world->colonies; colony < world->colonies + world->colony_count; colony++) {
    if (!colony_has_turn(colony)) continue;
    colony->strides[colony->turns++ % COHORTS] = colony->gait.stride;
    colony->turn_owed -= WHOLE_TURN;
  }
  return true;
}

void ants_tick(World *world, Pool *pool) {
  for (Colony *colony = world->colonies; colony < world->colonies + world->colony_count; colony++) {
    release(colony, colony->params.release);
    colony->turn_owed += colony->gait.turns;
  }
  for (int round = 0; take_turns(world, pool, round == 0); round++) continue;
}

// The slice that has the ant as its last, and what it reads.
static Slice sense_one(const World *world, int colony, int ant, Readings *readings) {
  Slice slice = {.first = ant - ant % MAX_LANES, .count = ant % MAX_LANES + 1};
  memset(readings, 0, sizeof *readings);
  PICK_KERNEL(world->simd, ants_sense)(world, colony, slice, readings);
  return slice;
}

Senses ant_senses(const World *world, int colony, int ant) {
  Readings readings;
  int lane = sense_one(world, colony, ant, &readings).count - 1;
  Senses senses;
  float sum = 1e-30f;
  for (int s = 0; s < SENSORS; s++) sum += readings.scent[s][lane];
  for (int s = 0; s < SENSORS; s++) {
    senses.at[s] = sensor_place(&world->colonies[colony], ant, s, 1 - readings.blocked[s][lane]);
    senses.shares[s] = readings.scent[s][lane] / sum;
    senses.touches_wall[s] = readings.blocked[s][lane] > 0;
    senses.touches_goal[s] = readings.scent[s][lane] >= READS_GOAL;
  }
  return senses;
}

void ant_rule_lines(const World *world, int colony, int ant, float lines[MAX_RULE_LINES]) {
  Readings readings;
  Slice slice = sense_one(world, colony, ant, &readings);
  Machine machine;
  load_rule(&machine, &world->colonies[colony], &readings);
  PICK_KERNEL(world->simd, ants_obey)(world, colony, slice, &readings, &machine, lines);
}

const char *ant_errand(const Colony *colony, int ant) {
  if (ant >= colony->out) return "waiting";
  if (colony->state[ant] & ANT_LADEN) return "carrying";
  if (colony->state[ant] & ANT_HOMING) return "returning";
  return ant_is_scout(colony, ant) && !colony->rule ? "scouting" : "searching";
}
