#include "sim/gait.h"

#include "sim/cohorts.h"
#include "sim/terrain.h"

// A hair short of a cell, since a heading may be a rounding longer than 1. So no cell is skipped.
static const float LONGEST_STRIDE = CELL * UNIT - 32;
// No ant gives up before it has searched this many units.
enum { SHORTEST_SEARCH = 1800 };
// Radians for each unit walked.
static const float DODGE = 0.2f;

float stride_units(const Params *params) {
  return min_float(COHORTS * params->speed / TICKS_PER_SECOND, CELL);
}

Gait gait_of(const Params *params) {
  float per_turn = COHORTS * params->speed / TICKS_PER_SECOND;
  Gait gait = {.turns = round_int(max_float(per_turn / CELL, 1) * WHOLE_TURN),
               .walked = stride_units(params),
               .mud_speed = params->mud_speed,
               .ahead = params->sense_distance * UNIT,
               .ray_samples = ceil_int(params->sense_distance / CELL),
               .heed = params->follow,
               .scouts = round_int(params->scouts * 65536),
               .crowding = params->crowding,
               .use_markers = params->trails != 0,
               .one_scent = params->scents != 0};
  Vec2 side = vec_scale(vec_of_turns(params->sense_angle / 360), gait.ahead);
  gait.side_ahead = side.x;
  gait.side_across = side.y;
  gait.stride = min_float(gait.walked * UNIT, LONGEST_STRIDE);
  gait.turn = params->turn_rate * gait.walked;
  // Uniform noise from -1 to 1 has a variance of a third.
  gait.jitter = params->wander * square_root(3 * gait.walked);
  gait.fade = (float)power_of_two(-1.442695 * gait.walked / params->reach);
  gait.quit_chance =
      params->patience > 0 ? min_float(1, gait.walked / params->patience) * 65536 : 0;
  gait.weary =
      max_float((float)power_of_two(-1.442695 * SHORTEST_SEARCH / params->reach), 2 * LEAST_CHARGE);
  gait.dodge = DODGE * params->crowding * gait.walked;
  return gait;
}
