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

// How far each ant heeds scent, and how far it leans, given the scent that it reads in all.
typedef struct {
  float sum[BLOCK], heed[BLOCK], lean[BLOCK];
} Temper;

static void find_temper(const Steering *steering, Slice slice, const Readings *in, Temper *out) {
  const Steering s = *steering;
  EACH_VECTOR(slice) {
    vu id = (vu)vi_load(s.id + ant);
    vf sum = vf_load(in->scent[0] + i) + vf_load(in->scent[1] + i) + vf_load(in->scent[2] + i);
    vi short_of_goal = vf_lt(sum, vf_all(READS_GOAL));
    // A difference is negative where the first number is the smaller, so these are true in their
    // top bits. Two floats that are not negative compare as their bits do.
    vi is_scout = (vi)(id * SPREAD_SCOUTS >> 16) - s.gait.scouts;
    vi outbound = (vi_load(s.state + ant) & ANT_INBOUND) - 1;
    // busy = BUSY * 2^n, near enough, where n is this ant's own number from 0 up to BUSY_OCTAVES. A
    // float's exponent begins at bit 23, so adding FLOAT_OCTAVE to its bits doubles it. Adding part
    // of that goes into the mantissa, which gives a straight line from one doubling to the next.
    vi octaves = (vi)(id * SPREAD_BUSY >> 16) * (BUSY_OCTAVES * FLOAT_OCTAVE >> 16);
    vi is_busy = vf_bits(vf_all(BUSY)) + octaves - vf_bits(sum);
    vi strays = (is_scout & outbound & (is_busy | (octaves - FLOAT_OCTAVE))) >> 31;
    vf_store(out->sum + i, sum);
    vf_store(out->heed + i,
             vf_pick(short_of_goal, vf_keep(~strays, vf_all(s.gait.heed)), vf_all(1)));
    vf_store(out->lean + i, signed_unit((vi)(id * SPREAD_OWN)) *
                                (LEAN + vf_keep(short_of_goal, vf_min(sum * (1 / CROWDED),
                                                                      vf_all(CROWDED_LEAN)))));
  }
}

// turn = turn_rate * (right - left) / (left + front + right), as far as the ant heeds scent.
static void follow_scent(const Steering *steering, Slice slice, const Readings *in, float *turns) {
  const float turn = steering->gait.turn;
  Temper temper;
  find_temper(steering, slice, in, &temper);
  for (int i = 0; i < slice.count; i += LANES) {
    vf left = vf_load(in->scent[0] + i), front = vf_load(in->scent[1] + i),
       right = vf_load(in->scent[2] + i);
    vf pull = (right - left + vf_load(temper.lean + i) * vf_abs(front - 0.5f * (left + right))) /
              (vf_load(temper.sum + i) + FAINT);
    vf wall = vf_load(in->blocked[0] + i) - vf_load(in->blocked[2] + i);
    vf_store(turns + i, turn * (pull * vf_load(temper.heed + i) + wall * WALL_SHYNESS));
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

// A bit for each of up to 64 ants.
typedef struct {
  uint64_t at_food, going_in, may_quit;
} Rare;

INLINE Rare find_rare(const int32_t *states, const int32_t *dice, int count, int nest_ground,
                      int quit_chance) {
  Rare rare = {0};
  for (int i = round_up(count, LANES) - LANES; i >= 0; i -= LANES) {
    const vi state = vi_load(states + i);
    const vi at_food = vi_eq(state & (GROUND_FOOD | ANT_LADEN), vi_all(GROUND_FOOD));
    const vi on_nest = vi_eq(state & GROUND_NEST, vi_all(nest_ground));
    // Only the top bit of a lane counts, and a number below zero has that.
    rare.at_food = rare.at_food << LANES | vi_lane_bits(at_food);
    rare.going_in = rare.going_in << LANES | vi_lane_bits(on_nest & -(state & ANT_INBOUND));
    rare.may_quit =
        rare.may_quit << LANES | vi_lane_bits((vi_load(dice + i) & 0xFFFF) - quit_chance);
  }
  const uint64_t present = ~0ull >> (64 - count);
  return (Rare){rare.at_food & present, rare.going_in & present, rare.may_quit & present};
}

// What few ants do in a turn is found 64 at a time, and done in plain code.
void KERNEL(ants_act)(const Steering *s, Slice slice, const Readings *in,
                      const Decisions *decisions) {
  take_headings(s, slice, decisions);
  const int quit_chance = (int)s->gait.quit_chance;
  for (int first = 0; first < slice.count; first += 64) {
    const int start = slice.first + first;
    Rare rare = find_rare(s->state + start, decisions->dice + first,
                          min_int(64, slice.count - first), s->nest_ground, quit_chance);
    s->arrived[start / 32] |= (uint32_t)rare.at_food;
    s->arrived[start / 32 + 1] |= (uint32_t)(rare.at_food >> 32);
    for (; rare.going_in; rare.going_in &= rare.going_in - 1)
      go_in(s, start + __builtin_ctzll(rare.going_in));
    for (; rare.may_quit; rare.may_quit &= rare.may_quit - 1) {
      int i = first + __builtin_ctzll(rare.may_quit);
      give_up_if_fated(s, in, decisions->dice[i], i, slice.first + i);
    }
  }
}

void KERNEL(ants_steer)(const Steering *steering, Slice slice, const Readings *in) {
  const Steering s = *steering;
  Decisions decisions;
  roll_dice(&s, slice, &decisions);
  EACH_VECTOR(slice) lay_scent(&s, slice.drops + i, ant, vf_all(1));
  KERNEL(ants_decide)(steering, slice, in, &decisions);
  if (s.gait.crowding > 0)
    EACH_VECTOR(slice) set_delay(&s, ant, delay_of(&s, in, i));
  KERNEL(ants_act)(steering, slice, in, &decisions);
}
