// One tick of the ants. In each turn, slices of a cohort walk and sense in parallel and write only
// to their own ants; what they did to the world (arrivals, scent) is applied afterwards, in order.
#pragma once

#include "sim/rules/machine.h"
#include "sim/world.h"

enum { SENSORS = 3 }; // front-left, front, front-right

// What a sensor reads when it touches what the ant is looking for.
#define READS_GOAL 1e15f

typedef struct {
  Vec2 at[SENSORS];
  float shares[SENSORS]; // of the scent that the three read
  bool touches_wall[SENSORS], touches_goal[SENSORS];
  int scent; // the one that is read, as a rule numbers them
} Senses;

void ants_tick(World *world, Pool *pool);
// What an ant would sense now.
Senses ant_senses(const World *world, int colony, int ant);
// "waiting", "falling", "carrying", "holding", "returning", "resting", "searching", "scouting" or
// "walking".
const char *ant_errand(const World *world, const Colony *colony, int ant);
// The value of each line of its rule for an ant, were it to sense now.
void ant_rule_lines(const World *world, int colony, int ant, float lines[MAX_RULE_LINES]);
// The rare stride that the walking kernel leaves to plain code: into a wall (stride.c).
void ant_stride_with_care(const World *world, int colony, int ant);

// With gravity: turns the ants that would walk off their hold, and those that have none (stride.c).
void ants_cling(const World *world, const Colony *colony, Slice slice);
bool ant_is_falling(const World *world, const Colony *colony, int ant);
// Whether there is rock or a grain in or beside the cell. Of the world's edges only the floor
// counts.
bool cell_has_hold(const World *world, int col, int row);

typedef struct {
  Vec2 at, heading;
} AntPlace;
// Where an ant is along its stride, `lead` ticks from now; that may be half a tick either way. The
// place is always on open ground.
AntPlace ant_place(const World *world, const Colony *colony, int ant, float lead);
// From 0 just after the cohort's turn, up to 1 at its next.
float cohort_share_walked(const Colony *colony, int cohort, float lead);

// The places and headings of up to a block of things.
typedef struct {
  float x[BLOCK], y[BLOCK], dx[BLOCK], dy[BLOCK];
} Places;

static inline void places_set(Places *places, int i, Vec2 at, Vec2 heading) {
  places->x[i] = at.x;
  places->y[i] = at.y;
  places->dx[i] = heading.x;
  places->dy[i] = heading.y;
}

// ant_place for the first `count` ants of the block that starts at `first`. They must be out.
DECLARE_KERNEL(void, ants_place,
               (const World *world, const Colony *colony, int first, int count, float lead,
                Places *out));

// All that the ants of a slice know of the world, besides the ground that they stand on.
typedef struct {
  float scent[SENSORS][BLOCK];
  float blocked[SENSORS][BLOCK]; // the share of the way to a sensor that is behind a wall
  float others[2][BLOCK];        // ants in a cell just ahead, left and right, if they are felt
  int32_t at[SENSORS][BLOCK]; // where each sensor is in the field, within the plane that it follows
  int32_t from_x[BLOCK], from_y[BLOCK]; // where the stride began, if the rule reads `step`
} Readings;

DECLARE_KERNEL(void, ants_sense, (const World *world, int colony, Slice slice, Readings *out));
DECLARE_KERNEL(void, ants_walk, (const World *world, int colony, Slice slice));

// `share` of the way from an ant to its sensor.
static inline Vec2 sensor_place(const Colony *colony, int ant, int sensor, float share) {
  const Gait *gait = &colony->gait;
  const bool is_aimed = rule_aims_sensors(colony->rule) && colony->own[OWN_AHEAD][ant] > 0;
  const float ahead = is_aimed ? colony->own[OWN_AHEAD][ant] : gait->ahead;
  const Vec2 side =
      is_aimed ? (Vec2){colony->own[OWN_SIDE_AHEAD][ant], colony->own[OWN_SIDE_ACROSS][ant]}
               : (Vec2){gait->side_ahead, gait->side_across};
  Vec2 offset = {sensor == 1 ? ahead : side.x, (float)(sensor - 1) * side.y};
  return vec_along(ant_position(colony, ant), vec_turn(offset, ant_heading(colony, ant)),
                   share / UNIT);
}

// Multiples of these spread evenly over any run of ids, and independently of each other.
#define SPREAD_OWN 0xC13FA9A9u
#define SPREAD_BUSY 0x9E3779B9u
#define SPREAD_SCOUTS 0x91E10DA5u

static inline bool ant_is_going_in(int32_t state, int colony) {
  return state & ANT_INBOUND && (state & GROUND_NEST) == ground_of_nest(colony);
}

static inline bool ant_is_scout(const Colony *colony, int ant) {
  return (int32_t)((uint32_t)colony->id[ant] * SPREAD_SCOUTS >> 16) < colony->gait.scouts;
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

// Which plane of the field an ant follows.
INLINE vi plane_of(const World *world, int number, vi state) {
  const int32_t *origin = world->trails.field.origin[number];
  vi to_food = vi_all(origin[world->colonies[number].gait.one_scent ? SCENT_HOME : SCENT_FOOD]);
  return vi_pick(vi_has(state, ANT_INBOUND), vi_all(origin[SCENT_HOME]), to_food);
}
