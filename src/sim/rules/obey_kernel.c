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
// An ant whose turn comes back as it was given makes the built-in ant's, to the last bit.
static void turn_headings(const Steering *s, Slice slice, const float *turns, const float *given,
                          Decisions *decisions) {
  EACH_VECTOR(slice) {
    vf turn = vf_load(turns + i), dx = vf_load(s->dx + ant), dy = vf_load(s->dy + ant);
    vi keeps = given ? vi_eq(vf_bits(turn), vf_bits(vf_load(given + i))) : vi_all(0);
    Direction by =
        direction_of_angle(vf_clamp(turn, -SHARPEST_TURN, SHARPEST_TURN) * s->gait.walked);
    vf new_dx = dx * by.x - dy * by.y, new_dy = dy * by.x + dx * by.y;
    if (given) {
      new_dx = vf_pick(keeps, vf_load(decisions->dx + i), new_dx);
      new_dy = vf_pick(keeps, vf_load(decisions->dy + i), new_dy);
    }
    vf_store(decisions->dx + i, new_dx);
    vf_store(decisions->dy + i, new_dy);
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
  EACH_VECTOR(slice) {
    vf pace = sets_pace ? vf_clamp(vf_load(machine->of[VARIABLE_pace] + i), 0, 1)
                        : 1.0f - delay_of(s, in, i);
    vf lay = sets_lay ? vf_clamp(vf_load(machine->of[VARIABLE_lay] + i), 0, MOST_LAID) : vf_all(1);
    vi at_home = lay_scent(s, slice.drops + i, ant, lay);
    set_delay(s, ant, 1.0f - pace);
    vf_store(walked + ant, vf_keep(~at_home, vf_load(walked + ant) + pace * s->gait.walked));
    if (keeps_lay) vf_store(laid + ant, lay);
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
  if (sets_turn) turn_headings(s, slice, turns, reads_turn ? given : NULL, &decisions);
  act_on_variables(s, colony, slice, in, machine, &decisions);
}
