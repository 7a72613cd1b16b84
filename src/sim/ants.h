// One tick of the ants. Blocks sense and walk in parallel and write only to their own ants; what
// they did to the world (arrivals, scent) is applied afterwards, in order.
#pragma once

#include "sim/world.h"

enum { SENSORS = 3 }; // front-left, front, front-right

// What a sensor reads when it touches a wall, or what the ant is looking for.
#define READS_WALL (-1.0f)
#define READS_GOAL 1e15f
// The charge of an ant that has walked for very long.
#define LEAST_CHARGE 1e-18f

// The ants of a block whose turn it is to sense, and where their drops go.
typedef struct {
  int first, count, drops;
} Slice;

static inline Slice sensing_slice(const Gait *gait, uint32_t tick, const Colony *colony,
                                  int block_first) {
  int size = BLOCK / gait->period;
  int first = block_first + (int)(tick % (uint32_t)gait->period) * size;
  return (Slice){first, clamp_int(colony->out - first, 0, size), block_first / gait->period};
}

typedef struct {
  Vec2 at[SENSORS];
  float shares[SENSORS]; // of the scent that the three read
  bool touches_wall[SENSORS], touches_goal[SENSORS];
} Senses;

Gait gait_of(const Params *params);
void ants_tick(World *world, Pool *pool);
// What an ant would sense now.
Senses ant_senses(const World *world, int colony, int ant);
// "waiting", "searching", "carrying" or "returning".
const char *ant_errand(const Colony *colony, int ant);
// The rare steps that the walking kernel leaves to plain code: into a wall, onto a gate, a goal.
void ant_step_with_care(const World *world, int colony, int ant, int32_t to_x, int32_t to_y);

typedef struct {
  float reads[SENSORS][BLOCK];
} Readings;

DECLARE_KERNEL(void, ants_sense, (const World *world, int colony, Slice slice, Readings *out));
DECLARE_KERNEL(void, ants_steer, (const World *world, int colony, Slice slice, const Readings *in));
DECLARE_KERNEL(void, ants_walk, (const World *world, int colony, int first, int count));

static inline Vec2 sensor_place(const Gait *gait, const Colony *colony, int ant, int sensor) {
  Vec2 offset = {sensor == 1 ? gait->ahead : gait->side_ahead,
                 (float)(sensor - 1) * gait->side_across};
  return vec_along(ant_position(colony, ant), vec_turn(offset, ant_heading(colony, ant)),
                   1.0f / UNIT);
}

// The ground that ants are looking for: food on the way out, their own nest on the way in.
typedef struct {
  vi mask, value;
} Goal;

INLINE Goal goal_of(vi state, int colony) {
  vi inbound = vi_has(state, ANT_INBOUND);
  return (Goal){vi_pick(inbound, vi_all(GROUND_NEST), vi_all(GROUND_FOOD)),
                vi_pick(inbound, vi_all(ground_of_nest(colony)), vi_all(GROUND_FOOD))};
}

INLINE vi is_goal(Goal goal, vi ground) { return vi_eq(ground & goal.mask, goal.value); }
