// An ant with a rule: it decides as the built-in ant would, its rule has the last word, and it
// acts.
#include "sim/steering.h"

static const float SHARPEST_TURN = 1000, MOST_LAID = 1000;

static void read_variables(const Steering *s, const Colony *colony, const Readings *in, int first,
                           int ant, int count, Slots *slots, Decision *decisions) {
  float(*of)[RULE_ANTS] = slots->of;
  const float per_unit = s->gait.walked > 0 ? 1 / s->gait.walked : 0;
  for (int i = 0; i < count; i += LANES, ant += LANES) {
    Decision decision = decisions[i / LANES] = decide(s, in, first + i, ant);
    for (int sensor = 0; sensor < SENSORS; sensor++) {
      vf_store(of[VARIABLE_left + sensor] + i, vf_load(in->scent[sensor] + first + i));
      vf_store(of[VARIABLE_wall_left + sensor] + i, vf_load(in->blocked[sensor] + first + i));
    }
    vf on_left = vf_load(in->others[0] + first + i), on_right = vf_load(in->others[1] + first + i);
    vf_store(of[VARIABLE_crowd] + i, on_left + on_right);
    vf_store(of[VARIABLE_crowd_left] + i, on_left);
    vf_store(of[VARIABLE_crowd_right] + i, on_right);
    vf_store(of[VARIABLE_laden] + i,
             vf_keep(vi_has(vi_load(s->state + ant), ANT_LADEN), vf_all(1)));
    vf_store(of[VARIABLE_walked] + i, vf_load(colony->walked + ant));
    vf_store(of[VARIABLE_random] + i, signed_unit((vi)((vu)decision.dice * SPREAD_SCOUTS)));
    vf_store(of[VARIABLE_own] + i,
             vf_of_int((vi)((vu)vi_load(s->id + ant) * SPREAD_OWN >> 8)) * (1.0f / (1 << 24)));
    vf_store(of[VARIABLE_turn] + i, decision.turn * per_unit);
    vf_store(of[VARIABLE_pace] + i, 1.0f - decision.delay);
    vf_store(of[VARIABLE_lay] + i, vf_all(1));
    vf_store(of[VARIABLE_memory] + i, vf_load(colony->memory + ant));
  }
}

static void act_on_variables(const Steering *s, const Colony *colony, int first, int ant, int count,
                             const Slots *slots, const Decision *decisions) {
  for (int i = 0; i < count; i += LANES, ant += LANES) {
    Decision decision = decisions[i / LANES];
    vf pace = vf_clamp(vf_load(slots->of[VARIABLE_pace] + i), 0, 1),
       lay = vf_clamp(vf_load(slots->of[VARIABLE_lay] + i), 0, MOST_LAID);
    decision.turn = vf_clamp(vf_load(slots->of[VARIABLE_turn] + i), -SHARPEST_TURN, SHARPEST_TURN) *
                    s->gait.walked;
    decision.delay = 1.0f - pace;
    vi at_home = act(s, first + i, ant, decision, lay);
    vi is_out = vi_lt(vi_lane_numbers() + ant, vi_all(s->out));
    vf_store(colony->walked + ant,
             vf_keep(~at_home, vf_load(colony->walked + ant) + pace * s->gait.walked));
    vf_store(colony->memory + ant, vf_keep(is_out, vf_load(slots->of[VARIABLE_memory] + i)));
    vf_store(colony->lay + ant, vf_keep(is_out, lay));
  }
}

void KERNEL(ants_obey)(const World *world, int number, Slice slice, const Readings *in,
                       float *lines) {
  const Colony *colony = &world->colonies[number];
  const Steering steering = steering_of(world, number, slice);
  Slots slots;
  Decision decisions[RULE_ANTS / LANES];
  for (int first = 0; first < slice.count; first += RULE_ANTS) {
    int count = min_int(RULE_ANTS, slice.count - first);
    read_variables(&steering, colony, in, first, slice.first + first, count, &slots, decisions);
    KERNEL(rule_run)(colony->rule, &colony->params, &slots, count, lines);
    if (!lines)
      act_on_variables(&steering, colony, first, slice.first + first, count, &slots, decisions);
  }
}
