#include "sim/ants.h"

#include "sim/arrivals.h"
#include "sim/deeds.h"
#include "sim/steering.h"

// With fewer tasks than this, what follows a step is too little work to hand to another thread.
enum { CROWD_TASKS = 4 };

typedef struct {
  World *world;
  bool in_bands, in_order; // how scent is laid, and how arrivals are settled
  ArrivalTotals arrivals[MAX_COLONIES];
} Turn;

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
  int32_t fields[ALL_ANT_FIELDS + OWN_FIELDS][MAX_LANES];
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
  EACH_OWN_FIELD(own, colony)
  keep_field(waiting->fields[n++], colony->own[own] + colony->out, size, puts_back);
}

static void note_places(const Colony *colony, Slice slice, Readings *readings) {
  const size_t size = sizeof(int32_t) * (size_t)round_up(slice.count, MAX_LANES);
  memcpy(readings->from_x, colony->x + slice.first, size);
  memcpy(readings->from_y, colony->y + slice.first, size);
}

static void step_task(void *context, int task, int worker) {
  (void)worker;
  Turn *turn = context;
  const World *world = turn->world;
  const bool simd = world->simd;
  int number = 0;
  while (task >= colony_tasks(&world->colonies[number]))
    task -= colony_tasks(&world->colonies[number++]);
  const Colony *colony = &world->colonies[number];
  const Steering steering = steering_of(world, number);
  Readings readings;
  memset(&readings, 0, sizeof readings);
  Machine machine;
  if (colony->rule) load_rule(&machine, colony, &readings);
  Arrivals arrivals = {0};
  GateTally tally;
  gates_begin_tally(&world->gates, &tally);
  for (int i = 0; i < (TASK_ANTS / BLOCK); i++) {
    Slice slice = colony_slice(colony, task * (TASK_ANTS / BLOCK) + i);
    if (!slice.count) break;
    Waiting waiting;
    bool is_last = slice.count < BLOCK;
    if (is_last) keep_waiting(&waiting, colony, false);
    gates_note_places(&world->gates, &tally, colony, slice.first);
    if (colony->rule && colony->rule->reads[VARIABLE_step]) note_places(colony, slice, &readings);
    PICK_KERNEL(simd, ants_walk)(world, number, slice);
    PICK_KERNEL(simd, gates_count_steps)(&world->gates, &tally, colony, slice.first, slice.count);
    PICK_KERNEL(simd, ants_sense)(world, number, slice, &readings);
    if (colony->rule) {
      PICK_KERNEL(simd, ants_obey)(world, number, &steering, slice, &readings, &machine, NULL);
    } else {
      PICK_KERNEL(simd, ants_steer)(&steering, slice, &readings);
    }
    if (world->params.gravity > 0) ants_cling(world, colony, slice);
    if (is_last) keep_waiting(&waiting, colony, true);
    if (!turn->in_order) arrivals_settle(world, number, slice, &arrivals);
  }
  arrivals_add(&turn->arrivals[number], &arrivals);
  gates_end_tally(&world->gates, &tally);
  if (turn->in_bands)
    field_sort_drops(colony, task, min_int(TASK_ANTS, colony_striding(colony) - task * TASK_ANTS));
}

static void settle_in_order(Turn *turn, int number) {
  const Colony *colony = &turn->world->colonies[number];
  Arrivals arrivals = {0};
  for (int i = 0; i < divide_up(colony_striding(colony), BLOCK); i++)
    arrivals_settle(turn->world, number, colony_slice(colony, i), &arrivals);
  arrivals_add(&turn->arrivals[number], &arrivals);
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
  Turn *turn = context;
  World *world = turn->world;
  if (half == 0) {
    // Colonies take turns at being served first.
    for (int i = 0; i < world->colony_count && turn->in_order; i++)
      settle_in_order(turn, (int)((world->tick + (uint32_t)i) % (uint32_t)world->colony_count));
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
  Turn turn = {.world = world,
               .in_bands = tasks >= 4 * CROWD_TASKS && world->lays_in_bands,
               .in_order = tasks < CROWD_TASKS || arrivals_need_order(world, tasks * TASK_ANTS)};
  parallel_for(pool, step_task, &turn, tasks);
  if (is_first && world->crowding.counts) crowding_age(world);
  if (tasks >= CROWD_TASKS && turn.in_order)
    parallel_for(pool, apply_task, &turn, 2);
  else
    for (int half = 0; half < 2; half++) apply_task(&turn, half, 0);
  if (turn.in_bands) parallel_for(pool, band_task, world, DROP_BANDS);
  deeds_apply(world, tasks >= CROWD_TASKS ? pool : NULL);
  for (Colony *colony = world->colonies; colony < world->colonies + world->colony_count; colony++) {
    if (!colony_has_turn(colony)) continue;
    arrivals_record(colony, &turn.arrivals[colony - world->colonies]);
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

// The first scent that a rule smells by name, or else the trail that the ant is on.
static int scent_heeded(const Colony *colony, int ant) {
  for (int scent = 0; scent < RULE_SCENTS; scent++)
    if (rule_reads_any(colony->rule, smell_slot(scent, SMELL_LEFT), SENSORS)) return scent;
  return colony->state[ant] & ANT_INBOUND ? SCENT_HOME : SCENT_FOOD;
}

static void smell_by_name(const World *world, int number, int ant, int scent, Readings *readings) {
  const int lane = ant % MAX_LANES;
  int32_t followed[LANES];
  vi_store(followed, plane_of(world, number, vi_all(world->colonies[number].state[ant])));
  for (int s = 0; s < SENSORS; s++)
    readings->scent[s][lane] =
        world_scent_plane(world, number, scent)[readings->at[s][lane] - followed[0]];
}

Senses ant_senses(const World *world, int colony, int ant) {
  Readings readings;
  int lane = sense_one(world, colony, ant, &readings).count - 1;
  Senses senses = {.scent = scent_heeded(&world->colonies[colony], ant)};
  if (rule_reads_any(world->colonies[colony].rule, smell_slot(senses.scent, SMELL_LEFT), SENSORS))
    smell_by_name(world, colony, ant, senses.scent, &readings);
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
  // The last stride is not kept, so the next one stands in for it.
  const Colony *own = &world->colonies[colony];
  const float pace = (float)(~own->state[ant] & ANT_DELAY) / ANT_DELAY;
  note_places(own, slice, &readings);
  readings.from_x[slice.count - 1] -= round_int(pace * own->gait.stride);
  Machine machine;
  load_rule(&machine, &world->colonies[colony], &readings);
  const Steering steering = steering_of(world, colony);
  PICK_KERNEL(world->simd, ants_obey)(world, colony, &steering, slice, &readings, &machine, lines);
}

// What a rule is after, only its author knows.
const char *ant_errand(const World *world, const Colony *colony, int ant) {
  const int32_t state = colony->state[ant];
  if (ant >= colony->out) return "waiting";
  if (ant_is_falling(world, colony, ant)) return "falling";
  if (state & ANT_LADEN) return "carrying";
  if (ant_held_grain(colony, ant)) return "holding";
  if ((state & ANT_DELAY) == ANT_DELAY || colony->params.speed == 0) return "resting";
  if (colony->rule) return "walking";
  if (state & ANT_HOMING) return "returning";
  return ant_is_scout(colony, ant) ? "scouting" : "searching";
}
