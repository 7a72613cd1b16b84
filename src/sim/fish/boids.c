// How fish move: cohesion, alignment and separation, the bank, a lead to follow and a scare to
// flee.
#include "sim/fish/fish.h"

enum { FISH_PER_TASK = 2048 };
static const float SCARE_RADIUS = 90, WAYPOINT_RADIUS = 40, BANK_LOOKAHEAD = 0.5f;

typedef struct {
  Shoal *shoal;
  const Terrain *terrain;
  const Params *params;
  uint32_t tick;
} Swim;

// A sample of neighbours cannot tell which way a throng thins out, but the cells' counts can.
static Vec2 way_out_of_throng(const Grid *grid, Vec2 at) {
  const Vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  Vec2 out = {0};
  float all = 1;
  for (int i = 0; i < COUNT_OF(ways); i++) {
    float count = (float)grid_cell_at(grid, 0, vec_along(at, ways[i], grid->cell_size))->count;
    out = vec_along(out, ways[i], -count);
    all += count;
  }
  return vec_scale(out, 1 / all);
}

// Each urge is a direction of about unit length, times its weight.
static Vec2 urge_of_neighbours(const Swim *swim, int index) {
  const Params *params = swim->params;
  const Fish *all = swim->shoal->fish, *fish = &all[index];
  float company = params->cohesion_radius, match = params->alignment_radius;
  float crowd = params->separation_radius;
  int found[FISH_NEIGHBOURS];
  int count = shoal_neighbours(swim->shoal, index, max_float(company, max_float(match, crowd)),
                               FISH_LOOKS, FISH_NEIGHBOURS, found);
  Vec2 middle = {0}, heading = {0}, apart = {0};
  float companions = 0;
  for (int i = 0; i < count; i++) {
    const Fish *other = &all[found[i]];
    Vec2 to = vec_sub(other->at, fish->at);
    float squared = vec_dot(to, to), is_company = (float)(squared < company * company);
    middle = vec_along(middle, to, is_company);
    companions += is_company;
    heading = vec_along(heading, other->velocity, (float)(squared < match * match));
    apart = vec_along(apart, to, min_float(0, 1 / crowd - crowd / (squared + 1)) * 0.5f);
  }
  if (count == FISH_NEIGHBOURS)
    apart = vec_along(apart, way_out_of_throng(&swim->shoal->grid, fish->at), 3);
  Vec2 urge = vec_scale(middle, params->cohesion / (company * max_float(companions, 1)));
  if (vec_dot(heading, heading) > 0)
    urge = vec_along(urge, vec_sub(vec_unit(heading), vec_unit(fish->velocity)), params->alignment);
  return vec_along(urge, apart, params->separation / max_float(1, vec_length(apart)));
}

// Toward deeper water, the more so the shallower it is a little way ahead.
static Vec2 urge_of_bank(const Terrain *terrain, const Fish *fish) {
  const float comfortable = 18, span = 2 * CELL;
  Vec2 ahead = vec_along(fish->at, fish->velocity, BANK_LOOKAHEAD);
  float depth = (float)min_int(water_depth(terrain, ahead), water_depth(terrain, fish->at));
  if (depth >= comfortable) return (Vec2){0};
  Vec2 at = fish->at;
  Vec2 deeper = {(float)(water_depth(terrain, (Vec2){at.x + span, at.y}) -
                         water_depth(terrain, (Vec2){at.x - span, at.y})),
                 (float)(water_depth(terrain, (Vec2){at.x, at.y + span}) -
                         water_depth(terrain, (Vec2){at.x, at.y - span}))};
  deeper = vec_unit(deeper);
  // A fish headed for the bank also picks the nearer way along it, and so turns instead of braking.
  Vec2 heading = vec_unit(fish->velocity), side = vec_right(heading);
  float headlong = max_float(0, -vec_dot(heading, deeper));
  Vec2 urge = vec_along(deeper, side, vec_dot(side, deeper) < 0 ? -headlong : headlong);
  return vec_scale(urge, 3 * (1 - depth / comfortable));
}

static Vec2 urge_of_surroundings(const Swim *swim, const Fish *fish) {
  const Shoal *shoal = swim->shoal;
  const School *school = &shoal->schools[fish->school];
  Vec2 urge = urge_of_bank(swim->terrain, fish);
  if (school->lead == LEAD_ROUTE || (school->lead == LEAD_LEADER && fish->number != 0))
    urge = vec_along(urge, vec_unit(vec_sub(school->target, fish->at)), swim->params->fish_lead);
  if (swim->tick < shoal->scared_until) {
    Vec2 away = vec_sub(fish->at, shoal->scare);
    urge = vec_along(urge, vec_unit(away), 14 * max_float(0, 1 - vec_length(away) / SCARE_RADIUS));
  }
  return urge;
}

// Reads positions and velocities, and writes only pushes.
static void steer_task(void *context, int task, int worker) {
  (void)worker;
  const Swim *swim = context;
  const Params *params = swim->params;
  float cruise = (params->fish_min_speed + params->fish_max_speed) / 2;
  int end = min_int((task + 1) * FISH_PER_TASK, swim->shoal->count);
  for (int i = task * FISH_PER_TASK; i < end; i++) {
    Fish *fish = &swim->shoal->fish[i];
    if (fish->number % FISH_STEER_TICKS != swim->tick % FISH_STEER_TICKS) continue;
    Vec2 urge = urge_of_surroundings(swim, fish);
    bool leads = fish->number == 0 && swim->shoal->schools[fish->school].lead == LEAD_LEADER;
    if (!leads) urge = vec_add(urge, urge_of_neighbours(swim, i));
    float speed = vec_length(fish->velocity);
    urge = vec_along(urge, fish->velocity, (cruise - speed) / (cruise * speed));
    fish->push = vec_scale(urge, 1.5f * cruise / TICKS_PER_SECOND);
  }
}

static void swim_task(void *context, int task, int worker) {
  (void)worker;
  const Swim *swim = context;
  float fastest = swim->params->fish_max_speed;
  float slowest = min_float(swim->params->fish_min_speed, fastest);
  int end = min_int((task + 1) * FISH_PER_TASK, swim->shoal->count);
  for (int i = task * FISH_PER_TASK; i < end; i++) {
    Fish *fish = &swim->shoal->fish[i];
    Vec2 velocity = vec_add(fish->velocity, fish->push);
    if (vec_dot(velocity, velocity) < 0.01f) velocity = fish->velocity;
    float speed = vec_length(velocity);
    velocity = vec_scale(velocity, clamp_float(speed, slowest, fastest) / speed);
    Vec2 to = vec_along(fish->at, velocity, 1.0f / TICKS_PER_SECOND);
    // One that could not turn in time noses along the bank until it has.
    if (can_swim(swim->terrain, to))
      fish->at = to;
    else
      velocity = vec_turn(velocity, vec_cross(velocity, fish->push) < 0 ? (Vec2){0.96f, -0.28f}
                                                                        : (Vec2){0.96f, 0.28f});
    fish->velocity = velocity;
  }
}

// A route is the waypoints that lie in the pond, in order and round again. The leader sets the
// pace.
static void aim(Shoal *shoal, School *school, const Fish *leader) {
  school->target = leader->at;
  if (school->lead != LEAD_ROUTE) return;
  for (int tried = 0; tried < shoal->waypoint_count; tried++, school->waypoint++) {
    school->waypoint %= shoal->waypoint_count;
    Vec2 waypoint = shoal->waypoints[school->waypoint];
    if (shape_distance(&school->pond, waypoint) > 0) continue;
    school->target = waypoint;
    if (vec_distance(waypoint, leader->at) > WAYPOINT_RADIUS) return;
  }
}

void shoal_tick(Shoal *shoal, const Terrain *terrain, const Params *params, uint32_t tick,
                Pool *pool) {
  if (!shoal->count) return;
  if (tick % FISH_STEER_TICKS == 0) {
    shoal_index(shoal, tick / FISH_STEER_TICKS % 2);
    for (int i = 0; i < shoal->count; i++)
      if (shoal->fish[i].number == 0)
        aim(shoal, &shoal->schools[shoal->fish[i].school], &shoal->fish[i]);
  }
  Swim swim = {shoal, terrain, params, tick};
  parallel_for(pool, steer_task, &swim, divide_up(shoal->count, FISH_PER_TASK));
  parallel_for(pool, swim_task, &swim, divide_up(shoal->count, FISH_PER_TASK));
}
