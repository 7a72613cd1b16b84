// An ant with a rule: it decides as the built-in ant would, its rule has the last word, and it
// acts. Only the variables that the rule uses are worked out.
#include "sim/rules/functions.h"
#include "sim/rules/soft.h"
#include "sim/steering.h"

static const float SHARPEST_TURN = 1000;

static void read_variables(const Steering *s, const Colony *colony, Slice slice, const Readings *in,
                           const int32_t *dice, Machine *machine) {
  const Rule *rule = colony->rule;
  FILL(VARIABLE_crowd, vf_load(in->others[0] + i) + vf_load(in->others[1] + i));
  FILL(VARIABLE_laden, one_where(vi_has(vi_load(s->state + ant), ANT_LADEN)));
  FILL(VARIABLE_walked, vf_load(colony->walked + ant));
  FILL(VARIABLE_random, signed_unit((vi)((vu)vi_load(dice + i) * SPREAD_SCOUTS)));
  FILL(VARIABLE_own, unsigned_unit((vu)vi_load(s->id + ant) * SPREAD_OWN));
  FILL(VARIABLE_pace, 1.0f - delay_of(s, in, i));
  FILL(VARIABLE_lay, vf_all(1));
  FILL(VARIABLE_memory, vf_load(colony->memory + ant));
}

// A tangent cannot tell of a right angle or more, so a rule's turn is made on the heading itself.
static void turn_headings(const Steering *s, Slice slice, const float *turns,
                          Decisions *decisions) {
  const float *headings_x = s->dx, *headings_y = s->dy, walked = s->gait.walked;
  float halves[BLOCK];
  EACH_VECTOR(slice) {
    vf turn = vf_clamp(vf_load(turns + i), -SHARPEST_TURN, SHARPEST_TURN);
    vf_store(halves + i, half_of_angle(turn * walked));
  }
  EACH_VECTOR(slice) {
    vf dx = vf_load(headings_x + ant), dy = vf_load(headings_y + ant);
    Direction by = direction_of_half(vf_load(halves + i));
    vf_store(decisions->dx + i, dx * by.x - dy * by.y);
    vf_store(decisions->dy + i, dy * by.x + dx * by.y);
  }
}

// An ant whose turn comes back as it was given makes the built-in ant's, to the last bit.
static void turn_those_overruled(const Steering *s, Slice slice, const float *turns,
                                 const float *given, Decisions *decisions) {
  Decisions ruled;
  turn_headings(s, slice, turns, &ruled);
  EACH_VECTOR(slice) {
    vi keeps = vi_eq(vf_bits(vf_load(turns + i)), vf_bits(vf_load(given + i)));
    vf_store(decisions->dx + i, vf_pick(keeps, vf_load(decisions->dx + i), vf_load(ruled.dx + i)));
    vf_store(decisions->dy + i, vf_pick(keeps, vf_load(decisions->dy + i), vf_load(ruled.dy + i)));
  }
}

static void act_on_variables(const Steering *steering, const Colony *colony, Slice slice,
                             const Readings *in, const Machine *machine,
                             const Decisions *decisions) {
  const Steering copy = *steering, *s = &copy;
  const Rule *rule = colony->rule;
  float *walked = colony->walked, *memory = colony->memory, *laid = colony->lay;
  const bool keeps_lay = s->gait.use_markers;
  const bool sets_pace = rule->sets[VARIABLE_pace], sets_lay = rule->sets[VARIABLE_lay];
  int32_t at_home[BLOCK];
  EACH_VECTOR(slice) {
    vf lay = sets_lay ? vf_clamp(vf_load(machine->of[VARIABLE_lay] + i), 0, MOST_LAID) : vf_all(1);
    vi_store(at_home + i, lay_scent(s, slice.drops + i, ant, lay));
    if (keeps_lay) vf_store(laid + ant, lay);
  }
  EACH_VECTOR(slice) {
    vf pace = sets_pace ? vf_clamp(vf_load(machine->of[VARIABLE_pace] + i), 0, 1)
                        : 1.0f - delay_of(s, in, i);
    set_delay(s, ant, 1.0f - pace);
    vf further = vf_load(walked + ant) + pace * s->gait.walked;
    vf_store(walked + ant, vf_keep(~vi_load(at_home + i), further));
  }
  if (rule->sets[VARIABLE_memory])
    EACH_VECTOR(slice) vf_store(memory + ant, vf_load(machine->of[VARIABLE_memory] + i));
  KERNEL(ants_act)(steering, slice, in, decisions);
}

void KERNEL(ants_obey)(const World *world, int number, const Steering *s, Slice slice,
                       const Readings *in, Machine *machine, float *lines) {
  const Colony *colony = &world->colonies[number];
  const Rule *rule = colony->rule;
  const bool reads_turn = rule->reads[VARIABLE_turn], sets_turn = rule->sets[VARIABLE_turn];
  Decisions decisions;
  float given[BLOCK], *turns = machine->of[VARIABLE_turn];
  roll_dice(s, slice, &decisions);
  if (reads_turn || !sets_turn) KERNEL(ants_decide)(s, slice, in, &decisions);
  if (reads_turn) {
    const float per_unit = s->gait.walked > 0 ? 1 / s->gait.walked : 0;
    FILL(VARIABLE_turn, angle_of_tangent(vf_load(decisions.turn + i)) * per_unit);
    EACH_VECTOR(slice) vf_store(given + i, vf_load(turns + i));
  }
  read_variables(s, colony, slice, in, decisions.dice, machine);
  if (rule->uses_soft) KERNEL(ants_read_soft)(world, number, slice, in, machine);
  KERNEL(machine_run)(machine, slice.count, lines);
  if (lines) return;
  if (rule->uses_soft) KERNEL(ants_act_soft)(world, number, slice, decisions.dice, machine);
  if (sets_turn && reads_turn) turn_those_overruled(s, slice, turns, given, &decisions);
  if (sets_turn && !reads_turn) turn_headings(s, slice, turns, &decisions);
  act_on_variables(s, colony, slice, in, machine, &decisions);
}
