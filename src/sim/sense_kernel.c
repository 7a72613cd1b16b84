// What ants' three sensors read. Addresses, loads and arithmetic run as separate short loops over a
// slice, so that the loads overlap.
#include "sim/ants.h"

#define EACH_SENSOR_UNROLLED(s) UNROLL(3) for (int(s) = 0; (s) < SENSORS; (s)++)

// From an ant to its sensors, in fixed point.
typedef struct {
  vf x[SENSORS], y[SENSORS];
} Reach;

// The same before it is turned to the ant's heading.
typedef struct {
  vf ahead, side_ahead, side_across;
} Aim;

INLINE Aim usual_aim(const Gait *gait) {
  return (Aim){vf_all(gait->ahead), vf_all(gait->side_ahead), vf_all(gait->side_across)};
}

// From the three arrays of ants whose rule aims their sensors.
INLINE Aim own_aim(Aim usual, const float *ahead, const float *side_ahead, const float *across) {
  const vi is_aimed = vf_lt(vf_all(0), vf_load(ahead));
  return (Aim){vf_pick(is_aimed, vf_load(ahead), usual.ahead),
               vf_pick(is_aimed, vf_load(side_ahead), usual.side_ahead),
               vf_pick(is_aimed, vf_load(across), usual.side_across)};
}

INLINE Reach reach_of(Aim aim, vf dx, vf dy) {
  vf ahead_x = dx * aim.side_ahead, ahead_y = dy * aim.side_ahead;
  vf left_x = dy * aim.side_across, right_y = dx * aim.side_across;
  return (Reach){{ahead_x + left_x, dx * aim.ahead, ahead_x - left_x},
                 {ahead_y - right_y, dy * aim.ahead, ahead_y + right_y}};
}

INLINE vi cell_at(int cols, vi x, vi y, vf by_x, vf by_y) {
  return ((y + vf_round(by_y)) >> CELL_SHIFT) * cols + ((x + vf_round(by_x)) >> CELL_SHIFT);
}

// `is_aimed` is a constant at each call.
INLINE void place_sensors(const World *world, int number, Slice slice, bool is_aimed,
                          Readings *out) {
  const Colony *colony = &world->colonies[number];
  const Gait gait = colony->gait;
  const int cols = world->terrain.cols;
  const int32_t *origin = world->trails.field.origin[number];
  const vi to_home = vi_all(origin[SCENT_HOME]),
           to_food = vi_all(origin[gait.one_scent ? SCENT_HOME : SCENT_FOOD]);
  const Aim usual = usual_aim(&gait);
  for (int i = 0, ant = slice.first; i < slice.count; i += LANES, ant += LANES) {
    vi x = vi_load(colony->x + ant), y = vi_load(colony->y + ant);
    vi plane = vi_pick(vi_has(vi_load(colony->state + ant), ANT_INBOUND), to_home, to_food);
    Aim aim = is_aimed
                  ? own_aim(usual, colony->own[OWN_AHEAD] + ant, colony->own[OWN_SIDE_AHEAD] + ant,
                            colony->own[OWN_SIDE_ACROSS] + ant)
                  : usual;
    Reach reach = reach_of(aim, vf_load(colony->dx + ant), vf_load(colony->dy + ant));
    EACH_SENSOR_UNROLLED(s) {
      vi_store(out->at[s] + i, plane + cell_at(cols, x, y, reach.x[s], reach.y[s]));
      vf_store(out->blocked[s] + i, vf_all(0));
    }
  }
}

static void read_field(const World *world, Slice slice, Readings *out) {
  const float *levels = world->trails.field.levels;
  for (int i = 0; i < slice.count; i += LANES)
    EACH_SENSOR_UNROLLED(s) vf_store(out->scent[s] + i, vf_gather(levels, out->at[s] + i));
}

// A sensor in the open gathers markers from well round it. Where there may be a wall that near, it
// reaches a cell at most, which no wall is thinner than.
static float marker_reach(const World *world, const Colony *colony, const Vec2 places[SENSORS]) {
  int ground = 0;
  for (int s = 0; s < SENSORS; s++)
    ground |= world->terrain.ground[terrain_cell(&world->terrain, floor_int(places[s].x * UNIT),
                                                 floor_int(places[s].y * UNIT))];
  return ground & GROUND_NEAR ? CELL
                              : clamp_float(colony->params.sense_distance / 2, CELL, 3 * CELL);
}

// It follows `feel`, which has left nothing in `scent` but the readings of a goal.
static void read_markers(const World *world, int number, Slice slice, Readings *out) {
  const Colony *colony = &world->colonies[number];
  for (int i = 0, ant = slice.first; i < slice.count; i++, ant++) {
    bool to_food = !(colony->state[ant] & ANT_INBOUND) && !colony->gait.one_scent;
    Vec2 places[SENSORS];
    for (int s = 0; s < SENSORS; s++)
      places[s] = sensor_place(colony, ant, s, 1 - out->blocked[s][i]);
    float radius = marker_reach(world, colony, places);
    for (int s = 0; s < SENSORS; s++)
      out->scent[s][i] +=
          (1 - out->blocked[s][i]) *
          markers_read(&world->trails.markers, number * SCENT_KINDS + to_food, places[s], radius);
  }
}

// The cells 5 units ahead and 4 to either side.
static void feel_others(const World *world, const Colony *colony, Slice slice, Readings *out) {
  const float ahead = 5 * UNIT, aside = 4 * UNIT;
  const int cols = world->terrain.cols;
  int32_t at[2][BLOCK];
  for (int i = 0, ant = slice.first; i < slice.count; i += LANES, ant += LANES) {
    vi x = vi_load(colony->x + ant), y = vi_load(colony->y + ant);
    vf dx = vf_load(colony->dx + ant), dy = vf_load(colony->dy + ant);
    vf ahead_x = dx * ahead, ahead_y = dy * ahead, right_x = dy * -aside, right_y = dx * aside;
    vi_store(at[0] + i, cell_at(cols, x, y, ahead_x - right_x, ahead_y - right_y));
    vi_store(at[1] + i, cell_at(cols, x, y, ahead_x + right_x, ahead_y + right_y));
  }
  for (int side = 0; side < 2; side++)
    for (int i = 0; i < slice.count; i += LANES)
      vf_store(out->others[side] + i, vf_gather(world->crowding.counts, at[side] + i));
}

// Copies of the ants that are near something, side by side so that no lane is wasted on the rest.
typedef struct {
  int32_t index[BLOCK], x[BLOCK], y[BLOCK], state[BLOCK];
  float dx[BLOCK], dy[BLOCK];
  bool is_aimed;
  float aim[3][BLOCK];
  int count;
} Near;

// Searchers have nothing to feel for near a nest, nor laden ants near food.
INLINE unsigned lanes_that_must_feel(vi state) {
  vi outbound = vi_eq(state & ANT_INBOUND, vi_all(0)), place = state & GROUND_NEST;
  vi by_food = vi_eq(place, vi_all(GROUND_BY_FOOD));
  vi by_no_goal = (outbound ^ by_food) | vi_eq(place, vi_all(0));
  return vi_lane_bits((vi)((vu)state * (0x80000000u / GROUND_NEAR)) | ~by_no_goal);
}

static void collect_near(const Colony *colony, Slice slice, Near *near) {
  const int32_t *state = colony->state + slice.first;
  int count = 0;
  // 64 ants' flags at a time make one word, so there is no branch for each ant to guess wrong.
  for (int first = 0; first < slice.count; first += 64) {
    int some = min_int(slice.count - first, 64);
    uint64_t bits = 0;
    for (int i = 0; i < some; i += LANES)
      bits |= (uint64_t)lanes_that_must_feel(vi_load(state + first + i)) << i;
    for (bits &= ~0ull >> (64 - some); bits; bits &= bits - 1)
      near->index[count++] = first + __builtin_ctzll(bits);
  }
  near->count = count;
  for (; count % LANES; count++) near->index[count] = near->index[0];
  for (int n = 0; n < count; n++) {
    int ant = slice.first + near->index[n];
    near->x[n] = colony->x[ant];
    near->y[n] = colony->y[ant];
    near->dx[n] = colony->dx[ant];
    near->dy[n] = colony->dy[ant];
    near->state[n] = colony->state[ant];
  }
  near->is_aimed = rule_aims_sensors(colony->rule);
  for (int field = 0; field < 3 && near->is_aimed; field++)
    for (int n = 0; n < count; n++)
      near->aim[field][n] = colony->own[OWN_AHEAD + field][slice.first + near->index[n]];
}

// A lane has a byte for each sensor here, so one operation does for all three.
enum { EACH_SENSOR = 0x010101, MAX_SAMPLES = MAX_SENSE_DISTANCE / CELL };
_Static_assert(GROUND_SOLID == 1, "it is the bit of each byte that EACH_SENSOR has");

// The way to a sensor, in even steps of at most a cell.
typedef struct {
  vi x[SENSORS], y[SENSORS];
} Steps;

INLINE Steps steps_of(const Gait *gait, const Near *near, int n) {
  const float share = 1 / (float)gait->ray_samples;
  Aim aim = usual_aim(gait);
  if (near->is_aimed) aim = own_aim(aim, near->aim[0] + n, near->aim[1] + n, near->aim[2] + n);
  Reach reach = reach_of(aim, vf_load(near->dx + n) * share, vf_load(near->dy + n) * share);
  Steps steps;
  EACH_SENSOR_UNROLLED(s) {
    steps.x[s] = vf_round(reach.x[s]);
    steps.y[s] = vf_round(reach.y[s]);
  }
  return steps;
}

INLINE vi cell_of(int cols, vi x, vi y) { return (y >> CELL_SHIFT) * cols + (x >> CELL_SHIFT); }

// The ground at each step of the way to each sensor. A lane's fourth byte is never written, and
// EACH_SENSOR masks it out wherever the lane is read.
typedef struct {
  uint8_t bytes[MAX_SAMPLES][LANES][sizeof(int32_t)];
} Touched;

INLINE void touch_ground(const Terrain *terrain, int samples, vi x, vi y, const Steps *steps,
                         Touched *touched) {
  const uint8_t *ground = terrain->ground;
  const int cols = terrain->cols;
  int32_t at[MAX_SAMPLES][SENSORS][LANES];
  Steps to = {{x, x, x}, {y, y, y}};
  for (int k = 0; k < samples; k++)
    EACH_SENSOR_UNROLLED(s)
      vi_store(at[k][s], cell_of(cols, to.x[s] += steps->x[s], to.y[s] += steps->y[s]));
  for (int k = 0; k < samples; k++)
    EACH_SENSOR_UNROLLED(s) {
      UNROLL(4)
      for (int lane = 0; lane < LANES; lane++) touched->bytes[k][lane][s] = ground[at[k][s][lane]];
    }
}

// Feels along the way to each sensor, a cell at a time. A sensor that meets a wall stops in the
// last open cell, so nothing is smelt through rock and a passage narrower than the sensors still
// has a trail. One that meets the ant's goal first reads that.
static void feel(const World *world, int number, const Near *near, Readings *out) {
  const Gait gait = world->colonies[number].gait;
  const int cols = world->terrain.cols;
  Touched all_touched[BLOCK / LANES];
  Steps all_steps[BLOCK / LANES];
  for (int n = 0; n < near->count; n += LANES) {
    all_steps[n / LANES] = steps_of(&gait, near, n);
    touch_ground(&world->terrain, gait.ray_samples, vi_load(near->x + n), vi_load(near->y + n),
                 &all_steps[n / LANES], &all_touched[n / LANES]);
  }
  for (int n = 0; n < near->count; n += LANES) {
    vi x = vi_load(near->x + n), y = vi_load(near->y + n), state = vi_load(near->state + n);
    const Steps steps = all_steps[n / LANES];
    Goal goal = goal_of(state, number);
    goal = (Goal){goal.mask * EACH_SENSOR, goal.value * EACH_SENSOR};
    vi clear = vi_all(EACH_SENSOR), found = vi_all(0), open_samples = vi_all(0);
    for (int k = 0; k < gait.ray_samples; k++) {
      vi touched;
      memcpy(&touched, all_touched[n / LANES].bytes[k], sizeof touched);
      clear &= ~touched;
      found |= bytes_eq(touched & goal.mask, goal.value) & clear;
      open_samples += clear;
    }
    // Most ants that are near something touch nothing, and have read the field already.
    unsigned touching = vi_lane_bits(~vi_eq(found | (clear ^ EACH_SENSOR), vi_all(0)));
    if (!touching) continue;
    int32_t cell[SENSORS][LANES];
    float blocked[SENSORS][LANES], scent[SENSORS][LANES];
    EACH_SENSOR_UNROLLED(s) {
      vi samples = open_samples >> 8 * s & 0xFF, at_goal = vi_has(found, 1 << 8 * s);
      vf open = vf_of_small(samples) / (float)gait.ray_samples, level = vf_all(0);
      vi_store(cell[s], plane_of(world, number, state) +
                            cell_of(cols, x + steps.x[s] * samples, y + steps.y[s] * samples));
      if (!gait.use_markers) level = vf_gather(world->trails.field.levels, cell[s]) * open;
      vf_store(blocked[s], vf_keep(~at_goal, 1.0f - open));
      vf_store(scent[s], vf_pick(at_goal, vf_all(READS_GOAL), level));
    }
    for (; touching; touching &= touching - 1) {
      int lane = __builtin_ctz(touching), i = near->index[n + lane];
      EACH_SENSOR_UNROLLED(s) {
        out->blocked[s][i] = blocked[s][lane];
        out->scent[s][i] = scent[s][lane];
        out->at[s][i] = cell[s][lane];
      }
    }
  }
}

void KERNEL(ants_sense)(const World *world, int number, Slice slice, Readings *out) {
  const Colony *colony = &world->colonies[number];
  if (rule_aims_sensors(colony->rule))
    place_sensors(world, number, slice, true, out);
  else
    place_sensors(world, number, slice, false, out);
  if (colony->gait.use_markers)
    memset(out->scent, 0, sizeof out->scent);
  else
    read_field(world, slice, out);
  Near near;
  collect_near(colony, slice, &near);
  feel(world, number, &near, out);
  if (colony->gait.use_markers) read_markers(world, number, slice, out);
  if (colony->gait.crowding > 0 || rule_feels_crowd(colony->rule))
    feel_others(world, colony, slice, out);
}
