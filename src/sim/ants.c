#include "sim/ants.h"

#include "base/random.h"

// No ant gives up before it has searched this many units.
enum { SHORTEST_SEARCH = 1800 };
enum { BLOCKS_PER_TASK = 8, ANTS_PER_TASK = BLOCKS_PER_TASK * BLOCK };
// With fewer tasks than this, what follows a step is too little work to hand to another thread.
enum { CROWD_TASKS = 4 };

Gait gait_of(const Params *params) {
  const float longest_step = 0.98f * CELL;
  float per_tick = params->speed / TICKS_PER_SECOND;
  Gait gait = {.period = per_tick * 3 <= 1.1f * CELL   ? 3
                         : per_tick * 2 <= 1.1f * CELL ? 2
                                                       : 1,
               .substeps = per_tick > longest_step ? 2 : 1,
               .mud_speed = params->mud_speed,
               .ahead = params->sense_distance * UNIT,
               .ray_samples = ceil_int(params->sense_distance / CELL),
               .heed = params->follow,
               .one_scent = params->scents != 0};
  Vec2 side = vec_scale(vec_of_turns(params->sense_angle / 360), gait.ahead);
  gait.side_ahead = side.x;
  gait.side_across = side.y;
  gait.step = per_tick / (float)gait.substeps * UNIT;
  gait.walked = per_tick * (float)gait.period;
  gait.turn = params->turn_rate * gait.walked;
  // Uniform noise from -1 to 1 has a variance of a third.
  gait.jitter = params->wander * square_root(3 * gait.walked);
  gait.fade = (float)power_of_two(-1.442695 * gait.walked / params->reach);
  gait.quit_chance =
      params->patience > 0 ? min_float(1, gait.walked / params->patience) * 65536 : 0;
  gait.weary =
      max_float((float)power_of_two(-1.442695 * SHORTEST_SEARCH / params->reach), 2 * LEAST_CHARGE);
  return gait;
}

static bool is_solid(const Terrain *terrain, int32_t x, int32_t y) {
  return terrain->ground[terrain_cell(terrain, x, y)] & GROUND_SOLID;
}

static void turn_back(const Colony *colony, int ant) {
  colony->dx[ant] = -colony->dx[ant];
  colony->dy[ant] = -colony->dy[ant];
}

// The ant stays where it is and glances off: back the way it came from a corner.
static void bounce(const Terrain *terrain, const Colony *colony, int ant, int32_t x, int32_t y) {
  bool across = is_solid(terrain, x, colony->y[ant]), down = is_solid(terrain, colony->x[ant], y);
  if (across || !down) colony->dx[ant] = -colony->dx[ant];
  if (down || !across) colony->dy[ant] = -colony->dy[ant];
}

void ant_step_with_care(const World *world, int number, int ant, int32_t to_x, int32_t to_y) {
  const Colony *colony = &world->colonies[number];
  int32_t was = colony->state[ant];
  int ground = world->terrain.ground[terrain_cell(&world->terrain, to_x, to_y)];
  if (ground & GROUND_SOLID) {
    bounce(&world->terrain, colony, ant, to_x, to_y);
    return;
  }
  colony->x[ant] = to_x;
  colony->y[ant] = to_y;
  colony->state[ant] = (was & ~ANT_GROUND) | ground;

  int nest = ground_of_nest(number);
  bool at_nest = (ground & GROUND_NEST) == nest, at_food = ground & GROUND_FOOD;
  if ((at_nest && was & ANT_INBOUND) || (at_food && !(was & ANT_LADEN)))
    colony->arrived[ant / 32] |= 1u << ant % 32;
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
    for (int i = 0; i < world->gait.substeps; i++) {
      gates_note_places(&world->gates, &tally, colony, first);
      PICK_KERNEL(world->simd, ants_walk)(world, number, first, count);
      PICK_KERNEL(world->simd, gates_count_steps)(&world->gates, &tally, colony, first, count);
    }
    Slice slice = sensing_slice(&world->gait, world->tick, colony, first);
    PICK_KERNEL(world->simd, ants_sense)(world, number, slice, &readings);
    PICK_KERNEL(world->simd, ants_steer)(world, number, slice, &readings);
  }
  gates_end_tally(&world->gates, &tally);
}

static void pick_up(World *world, Colony *colony, int ant) {
  int pile = world->terrain.pile_at[terrain_cell(&world->terrain, colony->x[ant], colony->y[ant])];
  if (!pile_take(&world->food.piles[pile])) return;
  colony->picked_up++;
  colony->state[ant] = ant_with_memory((colony->state[ant] & ANT_GROUND) | ANT_LADEN, pile);
  colony->charge[ant] = world->food.piles[pile].quality;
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
      if (state & ANT_INBOUND && (state & GROUND_NEST) == ground_of_nest(number))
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
  } else if (!world->trails.use_markers) {
    field_add_drops(world);
  }
}

void ants_tick(World *world, Pool *pool) {
  int tasks = 0;
  for (int number = 0; number < world->colony_count; number++) {
    release(&world->colonies[number], world->params.release);
    tasks += divide_up(world->colonies[number].out, ANTS_PER_TASK);
  }
  parallel_for(pool, step_task, world, tasks);
  if (tasks >= CROWD_TASKS)
    parallel_for(pool, apply_task, world, 2);
  else
    for (int half = 0; half < 2; half++) apply_task(world, half, 0);
}

Senses ant_senses(const World *world, int colony, int ant) {
  Readings readings;
  int lane = ant % MAX_LANES;
  PICK_KERNEL(world->simd, ants_sense)
  (world, colony, (Slice){.first = ant - lane, .count = lane + 1}, &readings);
  Senses senses;
  float sum = 1e-30f;
  for (int s = 0; s < SENSORS; s++) sum += max_float(readings.reads[s][lane], 0);
  for (int s = 0; s < SENSORS; s++) {
    senses.at[s] = sensor_place(&world->gait, &world->colonies[colony], ant, s);
    senses.shares[s] = max_float(readings.reads[s][lane], 0) / sum;
    senses.touches_wall[s] = readings.reads[s][lane] < 0;
    senses.touches_goal[s] = readings.reads[s][lane] >= READS_GOAL;
  }
  return senses;
}

const char *ant_errand(const Colony *colony, int ant) {
  if (ant >= colony->out) return "waiting";
  if (colony->state[ant] & ANT_LADEN) return "carrying";
  return colony->state[ant] & ANT_HOMING ? "returning" : "searching";
}
