// What ants do with their readings, in two halves that the built-in ant and a rule share: deciding,
// and acting on a decision.
#pragma once

#include "base/random.h"
#include "sim/ants.h"

// With full crowding: the share of its speed that an ant loses to each one ahead, and to all.
static const float DELAY_BY_EACH = 0.02f, LONGEST_DELAY = 0.3f;

// By a rule, at one sensing.
static const float MOST_LAID = 1000;

// What is the same for all of a colony's ants in a turn. A kernel copies it, so that it stays in
// registers.
typedef struct {
  Gait gait;
  int32_t *id, *x, *y, *state;
  float *dx, *dy, *charge;
  uint32_t *arrived;
  Drops drops;
  int cols, nest_ground;
  int32_t home_plane, food_plane;
  Vec2 nest;
  float entrance;
  uint32_t key;
} Steering;

static inline Steering steering_of(const World *world, int number) {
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
                    .drops = colony->drops,
                    .cols = world->terrain.cols,
                    .nest_ground = ground_of_nest(number),
                    .home_plane = origin[SCENT_HOME],
                    .food_plane = origin[colony->gait.one_scent ? SCENT_HOME : SCENT_FOOD],
                    .nest = colony->nest,
                    .entrance = max_float(NEST_ENTRANCE * colony->nest_radius, colony->gait.walked),
                    .key = random_key(random_key(world->seed, STREAM_STEERING + (uint32_t)number),
                                      colony->turns)};
}

#define EACH_VECTOR(slice)                                                                         \
  for (int i = 0, ant = (slice).first; i < (slice).count; i += LANES, ant += LANES)

typedef struct {
  int32_t dice[BLOCK];        // the top half is for wandering, and the bottom half for giving up
  float turn[BLOCK];          // for this sensing: the tangent of the angle
  float dx[BLOCK], dy[BLOCK]; // the new heading, of any length
} Decisions;

// All that the built-in ant does with its readings.
DECLARE_KERNEL(void, ants_steer, (const Steering *steering, Slice slice, const Readings *in));
// The same for an ant with a rule. With `lines`, it only works those out for the slice's last ant,
// and changes nothing.
DECLARE_KERNEL(void, ants_obey,
               (const World *world, int colony, const Steering *s, Slice slice, const Readings *in,
                Machine *machine, float *lines));
// The built-in ant's turn. It follows roll_dice.
DECLARE_KERNEL(void, ants_decide,
               (const Steering *s, Slice slice, const Readings *in, Decisions *out));
// Turns, notes arrivals, and perhaps gives up. It follows lay_scent.
DECLARE_KERNEL(void, ants_act,
               (const Steering *s, Slice slice, const Readings *in, const Decisions *decisions));

INLINE void roll_dice(const Steering *s, Slice slice, Decisions *decisions) {
  const int32_t *id = s->id;
  const uint32_t key = s->key;
  EACH_VECTOR(slice) vi_store(decisions->dice + i, (vi)vu_hash((vu)vi_load(id + ant) + key));
}

// A random number from -1 to 1, out of 16 of a hash's bits.
INLINE vf signed_unit(vi top_half) { return vf_of_int(top_half >> 16) * (1.0f / 32768); }

// From 0 up to 1, out of 24 of a hash's bits. They are converted as a signed number, which is
// quicker.
INLINE vf unsigned_unit(vu hash) {
  return vf_of_int((vi)(hash ^ 0x80000000u) >> 8) * (1.0f / (1 << 24)) + 0.5f;
}

// The share of its speed that an ant loses to those ahead.
INLINE vf delay_of(const Steering *s, const Readings *in, int i) {
  vf ahead = vf_load(in->others[0] + i) + vf_load(in->others[1] + i);
  return vf_min(ahead * (DELAY_BY_EACH * s->gait.crowding), vf_all(LONGEST_DELAY));
}

INLINE void set_delay(const Steering *s, int ant, vf delay) {
  vi_store(s->state + ant, (vi_load(s->state + ant) & ~ANT_DELAY) | vf_round(delay * 63.0f)
                                                                        << ANT_DELAY_SHIFT);
}

// Lays `lay` times the usual scent, as the turn's `drop`th. Returns those that are at home with
// nothing to bring in.
INLINE vi lay_scent(const Steering *s, int drop, int ant, vf lay) {
  vi state = vi_load(s->state + ant);
  vi at_home = vi_eq(state & (GROUND_NEST | ANT_INBOUND), vi_all(s->nest_ground));
  vi is_empty = vi_eq(state & ANT_LADEN, vi_all(0));
  vf faded = vf_max(vf_load(s->charge + ant) * s->gait.fade, vf_all(LEAST_CHARGE));
  vf charge = vf_pick(at_home, vf_all(1), faded);
  vf_store(s->charge + ant, charge);
  vi cell = (vi_load(s->y + ant) >> CELL_SHIFT) * s->cols + (vi_load(s->x + ant) >> CELL_SHIFT);
  vi_store(s->drops.at + drop, cell + s->food_plane + (is_empty & (s->home_plane - s->food_plane)));
  vi lays = vi_eq(state & ANT_HOMING, vi_all(0));
  vf_store(s->drops.amount + drop, vf_keep(lays, charge * lay * (s->gait.walked / CELL)));
  return at_home;
}
