// What ants do with their readings, in two halves that the kernels share: the built-in ant decides,
// and an ant acts on a decision, be it that one or its rule's.
#pragma once

#include <float.h>

#include "base/random.h"
#include "sim/ants.h"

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
// With full crowding: the share of its speed that an ant loses to each one ahead, and to all.
static const float DELAY_BY_EACH = 0.02f, LONGEST_DELAY = 0.3f;

// What is the same for all the ants of a slice, copied so that it stays in registers.
typedef struct {
  Gait gait;
  int32_t *id, *x, *y, *state;
  float *dx, *dy, *charge;
  uint32_t *arrived;
  Drops drops;
  int out, cols, nest_ground;
  int32_t home_plane, food_plane;
  Vec2 nest;
  float entrance;
  uint32_t key;
} Steering;

INLINE Steering steering_of(const World *world, int number, Slice slice) {
  const Colony *colony = &world->colonies[number];
  const int32_t *origin = world->trails.field.origin[number];
  return (Steering){.gait = colony->gait,
                    .id = colony->id,
                    .x = colony->x,
                    .y = colony->y,
                    .state = colony->state,
                    .dx = colony->dx,
                    .dy = colony->dy,
                    .charge = colony->charge,
                    .arrived = colony->arrived,
                    .drops = {colony->drops.at + slice.drops, colony->drops.amount + slice.drops},
                    .out = colony->out,
                    .cols = world->terrain.cols,
                    .nest_ground = ground_of_nest(number),
                    .home_plane = origin[SCENT_HOME],
                    .food_plane = origin[colony->gait.one_scent ? SCENT_HOME : SCENT_FOOD],
                    .nest = colony->nest,
                    .entrance = max_float(NEST_ENTRANCE * colony->nest_radius, colony->gait.walked),
                    .key = random_key(random_key(world->seed, STREAM_STEERING + (uint32_t)number),
                                      colony->turns)};
}

typedef struct {
  vf turn;  // for this sensing: the tangent of the angle
  vf delay; // the share of its speed that it loses
  vi dice, on_trail;
} Decision;

// A random number from -1 to 1, out of 16 of a hash's bits.
INLINE vf signed_unit(vi top_half) { return vf_of_int(top_half >> 16) * (1.0f / 32768); }

// turn = turn_rate * (right - left) / (left + front + right) + wander, and away from walls and
// ants.
INLINE Decision decide(const Steering *s, const Readings *in, int i, int ant) {
  const Gait *gait = &s->gait;
  const vf zero = vf_all(0), one = vf_all(1);
  vu id = (vu)vi_load(s->id + ant);
  vi inbound = vi_has(vi_load(s->state + ant), ANT_INBOUND);
  vf left = vf_load(in->scent[0] + i), front = vf_load(in->scent[1] + i),
     right = vf_load(in->scent[2] + i);
  vf sum = left + front + right;
  Decision decision = {
      .delay = zero, .dice = (vi)vu_hash(id + s->key), .on_trail = vf_lt(vf_all(TRAIL), sum)};

  vi at_goal = ~vf_lt(sum, vf_all(READS_GOAL));
  vi is_scout = vi_lt((vi)(id * SPREAD_SCOUTS >> 16), vi_all(gait->scouts));
  // busy = BUSY * 2^n, near enough, where n is this ant's own number from 0 up to BUSY_OCTAVES. A
  // float's exponent begins at bit 23, so adding FLOAT_OCTAVE to its bits doubles it. Adding part
  // of that goes into the mantissa, which gives a straight line from one doubling to the next.
  vi octaves = (vi)(id * SPREAD_BUSY >> 16) * (BUSY_OCTAVES * FLOAT_OCTAVE >> 16);
  vf busy = vf_of_bits(vf_bits(vf_all(BUSY)) + octaves);
  vi strays = is_scout & ~inbound & (vf_lt(busy, sum) | vi_lt(octaves, vi_all(FLOAT_OCTAVE)));
  vf heed = vf_pick(at_goal, one, vf_keep(~strays, vf_all(gait->heed)));
  vf lean = signed_unit((vi)(id * SPREAD_OWN)) *
            (LEAN + vf_keep(~at_goal, vf_min(sum * (1 / CROWDED), vf_all(CROWDED_LEAN))));
  vf pull = (right - left + lean * vf_abs(front - 0.5f * (left + right))) / (sum + FAINT);
  vf wall = vf_load(in->blocked[0] + i) - vf_load(in->blocked[2] + i);
  vf jitter = vf_pick(inbound, vf_all(gait->jitter * WANDER_INBOUND), vf_all(gait->jitter));
  decision.turn =
      gait->turn * (pull * heed + wall * WALL_SHYNESS) + signed_unit(decision.dice) * jitter;
  if (gait->crowding > 0) {
    vf on_left = vf_load(in->others[0] + i), on_right = vf_load(in->others[1] + i),
       both = on_left + on_right;
    decision.turn += vf_keep(~at_goal, gait->dodge * (on_left - on_right) /
                                           (both + 1.0f + both * both * (1 / THRONG)));
    decision.delay = vf_min(both * (DELAY_BY_EACH * gait->crowding), vf_all(LONGEST_DELAY));
  }
  return decision;
}

// An ant that is going in makes straight for the hole, whatever it has decided. Returns those that
// have reached it.
INLINE vi take_heading(const Steering *s, int ant, vf turn, vi is_out, vi going_in) {
  vf dx = vf_load(s->dx + ant), dy = vf_load(s->dy + ant);
  vf new_dx = dx - dy * turn, new_dy = dy + dx * turn;
  vi is_in = vi_all(0);
  if (vi_any(going_in)) {
    vf to_x = s->nest.x - vf_of_int(vi_load(s->x + ant)) * (1.0f / UNIT),
       to_y = s->nest.y - vf_of_int(vi_load(s->y + ant)) * (1.0f / UNIT);
    is_in = going_in & vf_lt(to_x * to_x + to_y * to_y, vf_all(s->entrance * s->entrance + 1));
    new_dx = vf_pick(going_in & ~is_in, to_x, new_dx);
    new_dy = vf_pick(going_in & ~is_in, to_y, new_dy);
  }
  vf to_unit = 1.0f / vf_sqrt(new_dx * new_dx + new_dy * new_dy);
  vf_store(s->dx + ant, vf_pick(is_out, new_dx * to_unit, dx));
  vf_store(s->dy + ant, vf_pick(is_out, new_dy * to_unit, dy));
  return is_in;
}

// Turns, lays `lay` times the usual scent, notes an arrival, and perhaps gives up. Returns those
// that are at home with nothing to bring in.
INLINE vi act(const Steering *s, int i, int ant, Decision decision, vf lay) {
  const Gait *gait = &s->gait;
  vi is_out = vi_lt(vi_lane_numbers() + ant, vi_all(s->out));
  vi state = vi_load(s->state + ant);
  vi laden = vi_has(state, ANT_LADEN), inbound = vi_has(state, ANT_INBOUND);
  vi on_nest = vi_eq(state & GROUND_NEST, vi_all(s->nest_ground));
  vi is_in = take_heading(s, ant, decision.turn, is_out, on_nest & inbound);
  vi at_food = vi_eq(state & (GROUND_FOOD | ANT_LADEN), vi_all(GROUND_FOOD));
  s->arrived[ant / 32] |= vi_lane_bits((is_in | at_food) & is_out) << ant % 32;

  vi at_home = (on_nest & ~inbound) | ~is_out;
  vf charge = vf_pick(at_home, vf_all(1),
                      vf_max(vf_load(s->charge + ant) * gait->fade, vf_all(LEAST_CHARGE)));
  vf_store(s->charge + ant, charge);

  vi chance = vi_pick(decision.on_trail, vi_all((int)(gait->quit_chance * QUITTING_ON_TRAIL)),
                      vi_all((int)gait->quit_chance));
  vi quits = vi_lt(decision.dice & 0xFFFF, chance) & vf_lt(charge, vf_all(gait->weary));
  vi delay = vf_round(decision.delay * 63.0f) << ANT_DELAY_SHIFT;
  vi_store(s->state + ant,
           (state & ~ANT_DELAY) | (is_out & (delay | (quits & ~inbound & ANT_HOMING))));

  vi cell = (vi_load(s->y + ant) >> CELL_SHIFT) * s->cols + (vi_load(s->x + ant) >> CELL_SHIFT);
  vi_store(s->drops.at + i, cell + vi_pick(laden, vi_all(s->food_plane), vi_all(s->home_plane)));
  vf_store(s->drops.amount + i, vf_keep(laden | ~inbound, charge * lay * (gait->walked / CELL)));
  return at_home;
}
