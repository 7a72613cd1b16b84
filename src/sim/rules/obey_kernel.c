// An ant with a rule: it decides as the built-in ant would, its rule has the last word, and it
// acts.
#include "sim/rules/angles.h"
#include "sim/steering.h"

static const float SHARPEST_TURN = 1000, MOST_LAID = 1000;

typedef struct {
  Decision decision;
  vf turn; // the same turn as a rule reads it, in radians for each unit walked
} BuiltIn;

// For a rule that replaces the turn unread. The compiler leaves out the work of finding it.
INLINE Decision decide_without_turn(const Steering *s, const Readings *in, int i, int ant) {
  Decision decision = decide(s, in, i, ant);
  decision.turn = vf_all(0);
  return decision;
}

static void read_variables(const Steering *s, const Colony *colony, const Readings *in, int first,
                           int ant, int count, Slots *slots, BuiltIn *built_in) {
  float(*of)[RULE_ANTS] = slots->of;
  const float per_unit = s->gait.walked > 0 ? 1 / s->gait.walked : 0;
  const bool reads_turn = colony->rule->reads & variable_bit(VARIABLE_turn);
  const bool needs_turn = reads_turn || !(colony->rule->sets & variable_bit(VARIABLE_turn));
  for (int i = 0; i < count; i += LANES, ant += LANES) {
    Decision decision =
        needs_turn ? decide(s, in, first + i, ant) : decide_without_turn(s, in, first + i, ant);
    vf turn = reads_turn ? angle_of_tangent(decision.turn) * per_unit : vf_all(0);
    built_in[i / LANES] = (BuiltIn){decision, turn};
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
    vf_store(of[VARIABLE_turn] + i, turn);
    vf_store(of[VARIABLE_pace] + i, 1.0f - decision.delay);
    vf_store(of[VARIABLE_lay] + i, vf_all(1));
    vf_store(of[VARIABLE_memory] + i, vf_load(colony->memory + ant));
  }
}

// A Decision holds a tangent, which cannot tell of a right angle or more. So a rule's turn is made
// here, on the heading itself, and `act` then brings the heading back to a length of 1.
INLINE void turn_heading(const Steering *s, int ant, vf turn, vi lanes) {
  Direction by = direction_of_angle(vf_clamp(turn, -SHARPEST_TURN, SHARPEST_TURN) * s->gait.walked);
  vf dx = vf_load(s->dx + ant), dy = vf_load(s->dy + ant);
  vf_store(s->dx + ant, vf_pick(lanes, dx * by.x - dy * by.y, dx));
  vf_store(s->dy + ant, vf_pick(lanes, dy * by.x + dx * by.y, dy));
}

static void act_on_variables(const Steering *s, const Colony *colony, int first, int ant, int count,
                             const Slots *slots, const BuiltIn *built_in) {
  const bool sets_turn = colony->rule->sets & variable_bit(VARIABLE_turn);
  const vi reads_turn = vi_all(colony->rule->reads & variable_bit(VARIABLE_turn) ? -1 : 0);
  for (int i = 0; i < count; i += LANES, ant += LANES) {
    Decision decision = built_in[i / LANES].decision;
    vf pace = vf_clamp(vf_load(slots->of[VARIABLE_pace] + i), 0, 1),
       lay = vf_clamp(vf_load(slots->of[VARIABLE_lay] + i), 0, MOST_LAID);
    vi is_out = vi_lt(vi_lane_numbers() + ant, vi_all(s->out));
    if (sets_turn) {
      // An ant whose turn comes back unchanged makes the built-in ant's, to the last bit.
      vf turn = vf_load(slots->of[VARIABLE_turn] + i);
      vi is_unchanged = reads_turn & vi_eq(vf_bits(turn), vf_bits(built_in[i / LANES].turn));
      turn_heading(s, ant, turn, is_out & ~is_unchanged);
      decision.turn = vf_keep(is_unchanged, decision.turn);
    }
    decision.delay = 1.0f - pace;
    vi at_home = act(s, first + i, ant, decision, lay);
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
  BuiltIn built_in[RULE_ANTS / LANES];
  for (int first = 0; first < slice.count; first += RULE_ANTS) {
    int count = min_int(RULE_ANTS, slice.count - first);
    read_variables(&steering, colony, in, first, slice.first + first, count, &slots, built_in);
    KERNEL(rule_run)(colony->rule, &colony->params, &slots, count, lines);
    if (!lines)
      act_on_variables(&steering, colony, first, slice.first + first, count, &slots, built_in);
  }
}
