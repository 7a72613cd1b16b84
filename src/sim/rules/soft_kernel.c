#include "sim/rules/soft.h"

#include "sim/rules/functions.h"
#include "sim/steering.h"

INLINE vf units_of(const int32_t *fixed) { return vf_of_int(vi_load(fixed)) * (1.0f / UNIT); }
INLINE vf length_of(vf x, vf y) { return vf_sqrt(x * x + y * y); }
INLINE vf units_between(const int32_t *from, const int32_t *to) {
  return vf_of_int(vi_load(to) - vi_load(from)) * (1.0f / UNIT);
}

INLINE vi cell_under(const Colony *colony, int cols, int ant) {
  return (vi_load(colony->y + ant) >> CELL_SHIFT) * cols + (vi_load(colony->x + ant) >> CELL_SHIFT);
}

// The next cell that an ant would enter if it walked straight on, so never one across a corner.
// Left of the world that is cell -1, which is in the margin.
INLINE vi cell_ahead(const Colony *colony, int cols, int ant) {
  const int32_t within = (1 << CELL_SHIFT) - 1;
  const vi x = vi_load(colony->x + ant), y = vi_load(colony->y + ant);
  const vf dx = vf_load(colony->dx + ant), dy = vf_load(colony->dy + ant);
  const vi leftward = vf_lt(dx, vf_all(0)), upward = vf_lt(dy, vf_all(0));
  const vf to_side = vf_of_small(((x ^ ~leftward) & within) + 1),
           to_end = vf_of_small(((y ^ ~upward) & within) + 1);
  const vi sideways = vf_lt(to_side * vf_abs(dy), to_end * vf_abs(dx));
  const vi col = (x >> CELL_SHIFT) + (sideways & (leftward | 1));
  const vi row = (y >> CELL_SHIFT) + (~sideways & (upward | 1));
  return (row * cols + col) | col >> 31;
}

static void read_body(const World *world, const Colony *colony, Slice slice, const Readings *in,
                      Machine *machine) {
  const Rule *rule = colony->rule;
  const Vec2 nest = colony->nest;
  FILL(VARIABLE_heading, angle_of_vector(vf_load(colony->dy + ant), vf_load(colony->dx + ant)));
  FILL(VARIABLE_step, length_of(units_between(in->from_x + i, colony->x + ant),
                                units_between(in->from_y + i, colony->y + ant)));
  FILL(VARIABLE_time, vf_all((float)((double)world->tick / TICKS_PER_SECOND)));
  FILL(VARIABLE_x, units_of(colony->x + ant));
  FILL(VARIABLE_y, units_of(colony->y + ant));
  FILL(VARIABLE_at_nest, one_where(vf_lt(length_of(units_of(colony->x + ant) - nest.x,
                                                   units_of(colony->y + ant) - nest.y),
                                         vf_all(colony->nest_radius))));
  for (int slot = VARIABLE_take; slot <= VARIABLE_drop; slot++) FILL(slot, vf_all(0));
  for (int slot = FIRST_LAY; slot < FIRST_KEPT; slot++) FILL(slot, vf_all(0));
  const float *tints = colony->own[OWN_TINT];
  FILL(VARIABLE_tint, rule->sets[VARIABLE_tint] ? vf_load(tints + ant) : vf_all(0));
  for (int n = 0; n < MAX_KEPT; n++) FILL(FIRST_KEPT + n, vf_load(colony->own[OWN_KEPT + n] + ant));
}

static void read_scents(const World *world, int number, Slice slice, const Readings *in,
                        Machine *machine) {
  const Colony *colony = &world->colonies[number];
  const Rule *rule = colony->rule;
  int32_t cells[SMELLS][BLOCK];
  EACH_VECTOR(slice) {
    const vi followed = plane_of(world, number, vi_load(colony->state + ant));
    for (int s = 0; s < SENSORS; s++) vi_store(cells[s] + i, vi_load(in->at[s] + i) - followed);
    vi_store(cells[SMELL_HERE] + i, cell_under(colony, world->terrain.cols, ant));
  }
  for (int scent = 0; scent < RULE_SCENTS; scent++)
    for (Smell smell = 0; smell < SMELLS; smell++) {
      if (!rule->reads[smell_slot(scent, smell)]) continue;
      const float *plane = world_scent_plane(world, number, scent);
      FILL(smell_slot(scent, smell), vf_gather(plane, cells[smell] + i));
    }
}

static void read_grains(const World *world, const Colony *colony, Slice slice, Machine *machine) {
  const Rule *rule = colony->rule;
  const Grains *grains = &world->grains;
  int32_t cells[BLOCK], ahead[BLOCK];
  EACH_VECTOR(slice) vi_store(cells + i, cell_ahead(colony, world->terrain.cols, ant));
  EACH_VECTOR(slice) vi_store(ahead + i, (vi)vu_gather(grains->cells, cells + i));
  for (int kind = 0; kind < MAX_GRAIN_KINDS; kind++) {
    const vi wanted = vi_all(grain_of_kind(kind));
    FILL(touch_slot(kind, TOUCH_FRONT),
         one_where(vi_eq(vi_load(ahead + i) & (GRAIN_KIND | GRAIN_BURIED), wanted)));
    FILL(touch_slot(kind, TOUCH_NEAR),
         vf_of_small((vi)(vu_gather(grains->near, cells + i) >> 8 * kind & 0xFF)) /
             (float)NEAR_CELLS);
    FILL(touch_slot(kind, TOUCH_HOLDS),
         one_where(vi_eq(vf_round(vf_load(colony->own[OWN_HELD] + ant)) & GRAIN_KIND, wanted)));
  }
}

void KERNEL(ants_read_soft)(const World *world, int number, Slice slice, const Readings *in,
                            Machine *machine) {
  const Colony *colony = &world->colonies[number];
  read_body(world, colony, slice, in, machine);
  if (rule_reads_any(colony->rule, FIRST_SMELL, FIRST_TOUCH - FIRST_SMELL))
    read_scents(world, number, slice, in, machine);
  if (rule_reads_any(colony->rule, FIRST_TOUCH, FIRST_LAY - FIRST_TOUCH))
    read_grains(world, colony, slice, machine);
}

static void keep_within(float *to, const float *from, int count, float least, float most) {
  for (int i = 0; i < count; i += LANES) vf_store(to + i, vf_clamp(vf_load(from + i), least, most));
}

INLINE vf value_or(const Rule *rule, const Machine *machine, int slot, int i, float otherwise) {
  return rule->sets[slot] ? vf_load(machine->of[slot] + i) : vf_all(otherwise);
}

static void aim_sensors(const Colony *colony, Slice slice, const Machine *machine) {
  const Params *params = &colony->params;
  EACH_VECTOR(slice) {
    vf distance =
        value_or(colony->rule, machine, VARIABLE_sense_distance, i, params->sense_distance);
    vf degrees = value_or(colony->rule, machine, VARIABLE_sense_angle, i, params->sense_angle);
    distance = vf_clamp(distance, MIN_SENSE_DISTANCE, MAX_SENSE_DISTANCE) * (float)UNIT;
    const vf turns = vf_clamp(degrees, MIN_SENSE_ANGLE, MAX_SENSE_ANGLE) * (1.0f / 360);
    vf_store(colony->own[OWN_AHEAD] + ant, distance);
    vf_store(colony->own[OWN_SIDE_AHEAD] + ant, distance * sine_of_turns(turns + 0.25f));
    vf_store(colony->own[OWN_SIDE_ACROSS] + ant, distance * sine_of_turns(turns));
  }
}

// Lists the ants that try to take a grain or to drop one.
static void reach_for_grains(const World *world, const Colony *colony, Slice slice,
                             const int32_t *dice, const Machine *machine) {
  Handling *list = colony->deeds.handlings + slice.drops;
  int count = 0;
  EACH_VECTOR(slice) {
    const vi holds = vf_lt(vf_all(0), vf_load(colony->own[OWN_HELD] + ant));
    const vf chance = vf_pick(holds, value_or(colony->rule, machine, VARIABLE_drop, i, 0),
                              value_or(colony->rule, machine, VARIABLE_take, i, 0));
    const vf roll = unsigned_unit(vu_hash((vu)vi_load(dice + i)));
    unsigned tries =
        vi_lane_bits(vf_lt(roll, chance) & vi_lt(vi_lane_numbers(), vi_all(slice.count - i)));
    if (!tries) continue;
    int32_t cells[LANES];
    vi_store(cells, cell_ahead(colony, world->terrain.cols, ant));
    for (; tries; tries &= tries - 1) {
      const int lane = __builtin_ctz(tries);
      list[count++] = (Handling){ant + lane, cells[lane]};
    }
  }
  colony->deeds.handling_counts[slice.drops / BLOCK] = count;
}

void KERNEL(ants_act_soft)(const World *world, int number, Slice slice, const int32_t *dice,
                           const Machine *machine) {
  const Colony *colony = &world->colonies[number];
  const Rule *rule = colony->rule;
  for (int n = 0; n < MAX_KEPT; n++)
    if (rule->sets[FIRST_KEPT + n])
      EACH_VECTOR(slice)
        vf_store(colony->own[OWN_KEPT + n] + ant, vf_load(machine->of[FIRST_KEPT + n] + i));
  if (rule->sets[VARIABLE_tint])
    keep_within(colony->own[OWN_TINT] + slice.first, machine->of[VARIABLE_tint], slice.count, 0, 1);
  if (rule_aims_sensors(rule)) aim_sensors(colony, slice, machine);
  if (colony_handles_grains(colony)) reach_for_grains(world, colony, slice, dice, machine);
  if (!memchr(rule->lays, true, RULE_SCENTS)) return;
  EACH_VECTOR(slice)
    vi_store(colony->deeds.cells + slice.drops + i, cell_under(colony, world->terrain.cols, ant));
  for (int scent = 0; scent < RULE_SCENTS; scent++)
    if (rule->lays[scent])
      keep_within(colony->deeds.laid[scent] + slice.drops, machine->of[FIRST_LAY + scent],
                  slice.count, 0, MOST_LAID);
}
