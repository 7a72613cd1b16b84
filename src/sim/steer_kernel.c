// The built-in ant. Each pass over a slice is short, so that the processor can overlap its vectors.
#include <float.h>

#include "sim/steering.h"

// Scent fainter than this is noise. What an ant lays falls to a third over each `reach`, so this
// sets how long a trail can be.
static const float FAINT = 1e-19f;
// An ant that smells more than this is on a trail, and slower to give up.
static const float TRAIL = 3e-7f, QUITTING_ON_TRAIL = 0.7f;
// A scout pays no heed to a trail that others have in hand. Each has its own idea of how strong
// that is, from BUSY up to 64 times it, so a new trail loses its scouts only as it gains other
// ants. Those of the lowest octave heed no scent at all, or the haze round the trails would keep
// every ant out of the gaps between them.
static const float BUSY = 0.05f;
enum { BUSY_OCTAVES = 6, FLOAT_OCTAVE = 1 << 23 };
_Static_assert(FLOAT_OCTAVE == 1 << (FLT_MANT_DIG - 1), "a float has 23 bits below its exponent");
// Each ant keeps a little to one side of a trail for life, which gives the trail its width. The
// lean scales with how much the trail stands out: in an even haze it would make the ant walk in
// circles. Where the scent tells of a great crowd, ants keep farther out, up to a limit.
static const float LEAN = 0.6f, CROWDED = 300, CROWDED_LEAN = 5;
// The turn away from a wall right beside it, as a share of the sharpest turn. More would make ants
// shun narrow passages.
static const float WALL_SHYNESS = 0.05f;
// An ant on its way home wanders less.
static const float WANDER_INBOUND = 0.55f;
// Where there are more ants ahead than this, dodging is no use, and they begin to climb over each
// other.
static const float THRONG = 10;

// turn = turn_rate * (right - left) / (left + front + right), as far as the ant heeds scent.
static void follow_scent(const Steering *steering, Slice slice, const Readings *in, float *turns) {
  const Steering s = *steering;
  EACH_VECTOR(slice) {
    vu id = (vu)vi_load(s.id + ant);
    vf left = vf_load(in->scent[0] + i), front = vf_load(in->scent[1] + i),
       right = vf_load(in->scent[2] + i);
    vf sum = left + front + right;
    vi short_of_goal = vf_lt(sum, vf_all(READS_GOAL));
    vi is_scout = vi_lt((vi)(id * SPREAD_SCOUTS >> 16), vi_all(s.gait.scouts));
    // busy = BUSY * 2^n, near enough, where n is this ant's own number from 0 up to BUSY_OCTAVES. A
    // float's exponent begins at bit 23, so adding FLOAT_OCTAVE to its bits doubles it. Adding part
    // of that goes into the mantissa, which gives a straight line from one doubling to the next.
    vi octaves = (vi)(id * SPREAD_BUSY >> 16) * (BUSY_OCTAVES * FLOAT_OCTAVE >> 16);
    vf busy = vf_of_bits(vf_bits(vf_all(BUSY)) + octaves);
    vi outbound = vi_eq(vi_load(s.state + ant) & ANT_INBOUND, vi_all(0));
    vi strays = is_scout & outbound & (vf_lt(busy, sum) | vi_lt(octaves, vi_all(FLOAT_OCTAVE)));
    vf heed = vf_pick(short_of_goal, vf_keep(~strays, vf_all(s.gait.heed)), vf_all(1));
    vf lean = signed_unit((vi)(id * SPREAD_OWN)) *
              (LEAN + vf_keep(short_of_goal, vf_min(sum * (1 / CROWDED), vf_all(CROWDED_LEAN))));
    vf pull = (right - left + lean * vf_abs(front - 0.5f * (left + right))) / (sum + FAINT);
    vf wall = vf_load(in->blocked[0] + i) - vf_load(in->blocked[2] + i);
    vf_store(turns + i, s.gait.turn * (pull * heed + wall * WALL_SHYNESS));
  }
}

static void dodge_others(const Gait *gait, int count, const Readings *in, float *turns) {
  for (int i = 0; i < count; i += LANES) {
    vf sum = vf_load(in->scent[0] + i) + vf_load(in->scent[1] + i) + vf_load(in->scent[2] + i);
    vf on_left = vf_load(in->others[0] + i), on_right = vf_load(in->others[1] + i);
    vf both = on_left + on_right;
    vf dodge = gait->dodge * (on_left - on_right) / (both + 1.0f + both * both * (1 / THRONG));
    vf_store(turns + i, vf_load(turns + i) + vf_keep(vf_lt(sum, vf_all(READS_GOAL)), dodge));
  }
}

void KERNEL(ants_decide)(const Steering *steering, Slice slice, const Readings *in,
                         Decisions *out) {
  const Steering s = *steering;
  follow_scent(steering, slice, in, out->turn);
  if (s.gait.crowding > 0) dodge_others(&s.gait, slice.count, in, out->turn);
  EACH_VECTOR(slice) {
    vi outbound = vi_eq(vi_load(s.state + ant) & ANT_INBOUND, vi_all(0));
    vf jitter = vf_pick(outbound, vf_all(s.gait.jitter), vf_all(s.gait.jitter * WANDER_INBOUND));
    vf turn = vf_load(out->turn + i) + signed_unit(vi_load(out->dice + i)) * jitter;
    vf dx = vf_load(s.dx + ant), dy = vf_load(s.dy + ant);
    vf_store(out->turn + i, turn);
    vf_store(out->dx + i, dx - dy * turn);
    vf_store(out->dy + i, dy + dx * turn);
  }
}

static void take_headings(const Steering *steering, Slice slice, const Decisions *decisions) {
  float *dx = steering->dx, *dy = steering->dy;
  EACH_VECTOR(slice) {
    vf x = vf_load(decisions->dx + i), y = vf_load(decisions->dy + i);
    vf to_unit = 1.0f / vf_sqrt(x * x + y * y);
    vf_store(dx + ant, x * to_unit);
    vf_store(dy + ant, y * to_unit);
  }
}

// An ant that is going in makes straight for the hole, whatever it has decided.
static void go_in(const Steering *s, int ant) {
  Vec2 way = vec_sub(s->nest, vec_of_fixed(s->x[ant], s->y[ant]));
  if (vec_dot(way, way) < s->entrance * s->entrance + 1) {
    s->arrived[ant / 32] |= 1u << ant % 32;
    return;
  }
  way = vec_unit(way);
  s->dx[ant] = way.x;
  s->dy[ant] = way.y;
}

static void give_up_if_fated(const Steering *s, const Readings *in, int dice, int i, int ant) {
  if (s->state[ant] & ANT_INBOUND || s->charge[ant] >= s->gait.weary) return;
  bool on_trail = in->scent[0][i] + in->scent[1][i] + in->scent[2][i] > TRAIL;
  if ((dice & 0xFFFF) < (int)(s->gait.quit_chance * (on_trail ? QUITTING_ON_TRAIL : 1)))
    s->state[ant] |= ANT_HOMING;
}

// What few ants do in a turn is found 32 at a time, and done in plain code.
void KERNEL(ants_act)(const Steering *steering, Slice slice, const Readings *in,
                      const Decisions *decisions) {
  take_headings(steering, slice, decisions);
  const Steering s = *steering;
  for (int first = 0; first < slice.count; first += 32) {
    int count = min_int(32, slice.count - first), start = slice.first + first;
    uint32_t at_food = 0, going_in = 0, may_quit = 0, present = ~0u >> (32 - count);
    for (int i = 0, ant = start; i < count; i += LANES, ant += LANES) {
      vi state = vi_load(s.state + ant), outbound = vi_eq(state & ANT_INBOUND, vi_all(0));
      vi on_nest = vi_eq(state & GROUND_NEST, vi_all(s.nest_ground));
      at_food |= vi_lane_bits(vi_eq(state & (GROUND_FOOD | ANT_LADEN), vi_all(GROUND_FOOD))) << i;
      going_in |= vi_lane_bits(on_nest & ~outbound) << i;
      vi dice = vi_load(decisions->dice + first + i) & 0xFFFF;
      may_quit |= vi_lane_bits(vi_lt(dice, vi_all((int)s.gait.quit_chance))) << i;
    }
    s.arrived[start / 32] |= at_food & present;
    for (going_in &= present; going_in; going_in &= going_in - 1)
      go_in(steering, start + __builtin_ctz(going_in));
    for (may_quit &= present; may_quit; may_quit &= may_quit - 1) {
      int i = first + __builtin_ctz(may_quit);
      give_up_if_fated(steering, in, decisions->dice[i], i, slice.first + i);
    }
  }
}

void KERNEL(ants_steer)(const World *world, int number, Slice slice, const Readings *in) {
  const Steering s = steering_of(world, number, slice);
  Decisions decisions;
  roll_dice(&s, slice, &decisions);
  KERNEL(ants_decide)(&s, slice, in, &decisions);
  EACH_VECTOR(slice) lay_scent(&s, i, ant, vf_all(1));
  if (s.gait.crowding > 0)
    EACH_VECTOR(slice) set_delay(&s, ant, delay_of(&s, in, i));
  KERNEL(ants_act)(&s, slice, in, &decisions);
}
