#include "sim/ants.h"

// A scout lays this many times the usual scent for its find, or one ant could start no trail.
static const float SCOUTS_ZEAL = 5;

enum { BLOCKS_PER_TASK = 8, ANTS_PER_TASK = BLOCKS_PER_TASK * BLOCK };
// With fewer tasks than this, what follows a step is too little work to hand to another thread.
enum { CROWD_TASKS = 4 };

static bool is_solid(const Terrain *terrain, int32_t x, int32_t y) {
  return terrain->ground[terrain_cell(terrain, x, y)] & GROUND_SOLID;
}

static void turn_back(const Colony *colony, int ant) {
  colony->dx[ant] = -colony->dx[ant];
  colony->dy[ant] = -colony->dy[ant];
}

static void note_arrival(const Colony *colony, int ant) {
  colony->arrived[ant / 32] |= 1u << ant % 32;
}

static bool is_going_in(int32_t state, int number) {
  return state & ANT_INBOUND && (state & GROUND_NEST) == ground_of_nest(number);
}

// Tries headings ever farther to either side, and takes the first on which a step is open. The side
// that is tried first differs from ant to ant, so that a colony has no hand.
static bool find_open_step(const Terrain *terrain, const Colony *colony, int ant, int32_t *to_x,
                           int32_t *to_y) {
  static const Vec2 SWERVES[] = {
      {0.9659258f, 0.2588190f}, {0.8660254f, 0.5f},       {0.7071068f, 0.7071068f},
      {0.5f, 0.8660254f},       {0.2588190f, 0.9659258f}, {0, 1},
      {-0.5f, 0.8660254f},      {-0.8660254f, 0.5f},      {-1, 0}};
  float step = colony->gait.step * (colony->state[ant] & GROUND_MUD ? colony->gait.mud_speed : 1);
  for (int i = 0; i < 2 * COUNT_OF(SWERVES); i++) {
    Vec2 swerve = SWERVES[i / 2];
    if ((i ^ colony->id[ant]) & 1) swerve.y = -swerve.y;
    Vec2 heading = vec_turn(ant_heading(colony, ant), swerve);
    *to_x = colony->x[ant] + (int32_t)(heading.x * step);
    *to_y = colony->y[ant] + (int32_t)(heading.y * step);
    if (is_solid(terrain, *to_x, *to_y)) continue;
    colony->dx[ant] = heading.x;
    colony->dy[ant] = heading.y;
    return true;
  }
  return false;
}

void ant_step_with_care(const World *world, int number, int ant, int32_t to_x, int32_t to_y) {
  const Colony *colony = &world->colonies[number];
  const Terrain *terrain = &world->terrain;
  if (is_solid(terrain, to_x, to_y)) {
    // Where a wall stands on the nest, the way in is at the wall.
    if (is_going_in(colony->state[ant], number)) {
      note_arrival(colony, ant);
      return;
    }
    if (!find_open_step(terrain, colony, ant, &to_x, &to_y)) return;
  }
  int ground = terrain->ground[terrain_cell(terrain, to_x, to_y)];
  colony->x[ant] = to_x;
  colony->y[ant] = to_y;
  colony->state[ant] = (colony->state[ant] & ~ANT_GROUND) | ground;
}

static void step_task(void *context, int task, int worker) {
  (void)worker;
  const World *world = context;
  int number = 0;
  while (task >= divide_up(world->colonies[number].out, ANTS_PER_TASK))
    task -= divide_up(world->colonies[number++].out, ANTS_PER_TASK);
  const Colony *colony = &world->colonies[number];
  Readings readings;
  memset(&readings, 0, sizeof readings);
  GateTally tally;
  gates_begin_tally(&world->gates, &tally);
  int end = min_int((task + 1) * ANTS_PER_TASK, colony->out);
  for (int first = task * ANTS_PER_TASK; first < end; first += BLOCK) {
    int count = min_int(BLOCK, end - first);
    for (int i = 0; i < colony->gait.substeps; i++) {
      gates_note_places(&world->gates, &tally, colony, first);
      PICK_KERNEL(world->simd, ants_walk)(world, number, first, count);
      PICK_KERNEL(world->simd, gates_count_steps)(&world->gates, &tally, colony, first, count);
    }
    Slice slice = sensing_slice(colony, world->tick, first);
    PICK_KERNEL(world->simd, ants_sense)(world, number, slice, &readings);
    if (colony->rule)
      PICK_KERNEL(world->simd, ants_obey)(world, number, slice, &readings, NULL);
    else
      PICK_KERNEL(world->simd, ants_steer)(world, number, slice, &readings);
  }
  gates_end_tally(&world->gates, &tally);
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
  for (int word = 0, words = divide_up(colony->out, 32); word < words; word++) {
    if (!colony->arrived[word]) continue;
    for (uint32_t bits = colony->arrived[word]; bits; bits &= bits - 1) {
      int ant = word * 32 + __builtin_ctz(bits), state = colony->state[ant];
      if (is_going_in(state, number))
        come_home(world, colony, ant);
      else if (state & GROUND_FOOD && !(state & ANT_LADEN))
        pick_up(world, colony, ant);
    }
    colony->arrived[word] = 0;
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
  World *world = context;
  if (half == 0) {
    // Colonies take turns at being served first.
    for (int i = 0; i < world->colony_count; i++)
      settle_arrivals(world, (int)((world->tick + (uint32_t)i) % (uint32_t)world->colony_count));
    if (world->crowding.counts) crowding_update(world);
  } else {
    field_add_drops(world);
  }
}

void ants_tick(World *world, Pool *pool) {
  int tasks = 0;
  for (int number = 0; number < world->colony_count; number++) {
    release(&world->colonies[number], world->colonies[number].params.release);
    tasks += divide_up(world->colonies[number].out, ANTS_PER_TASK);
  }
  parallel_for(pool, step_task, world, tasks);
  if (tasks >= CROWD_TASKS)
    parallel_for(pool, apply_task, world, 2);
  else
    for (int half = 0; half < 2; half++) apply_task(world, half, 0);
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
  PICK_KERNEL(world->simd, ants_obey)(world, colony, slice, &readings, lines);
}

const char *ant_errand(const Colony *colony, int ant) {
  if (ant >= colony->out) return "waiting";
  if (colony->state[ant] & ANT_LADEN) return "carrying";
  if (colony->state[ant] & ANT_HOMING) return "returning";
  return ant_is_scout(colony, ant) && !colony->rule ? "scouting" : "searching";
}
