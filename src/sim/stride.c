// One ant's stride in plain code: where it will end, and how far along it the ant is by now.
#include "sim/ants.h"

typedef struct {
  int32_t x, y; // of its end
  Vec2 heading;
  bool is_stopped; // by a wall that stands on its nest, where the way in is at the wall
} Stride;

static bool is_solid(const Terrain *terrain, int32_t x, int32_t y) {
  return terrain->ground[terrain_cell(terrain, x, y)] & GROUND_SOLID;
}

// The same sums as the walking kernel's, to the last bit.
static Stride stride_toward(const Colony *colony, int ant, Vec2 heading) {
  int32_t state = colony->state[ant];
  float length = colony->strides[cohort_of_ant(ant)];
  if (state & GROUND_MUD) length *= colony->gait.mud_speed;
  if (ants_may_be_delayed(colony)) length *= (float)(~state & ANT_DELAY) * (1.0f / ANT_DELAY);
  int32_t by[2][LANES];
  vi_store(by[0], vf_round(vf_all(heading.x * length)));
  vi_store(by[1], vf_round(vf_all(heading.y * length)));
  return (Stride){colony->x[ant] + by[0][0], colony->y[ant] + by[1][0], heading, false};
}

// Headings ever farther to either side of an ant's own. The side that comes first differs from ant
// to ant, so that a colony has no hand.
enum { SWERVES = 18 };
static Vec2 swerve_of(const Colony *colony, int ant, int number) {
  static const Vec2 TURNS[SWERVES / 2] = {
      {0.9659258f, 0.2588190f}, {0.8660254f, 0.5f},       {0.7071068f, 0.7071068f},
      {0.5f, 0.8660254f},       {0.2588190f, 0.9659258f}, {0, 1},
      {-0.5f, 0.8660254f},      {-0.8660254f, 0.5f},      {-1, 0}};
  Vec2 turn = TURNS[number / 2];
  if ((number ^ colony->id[ant]) & 1) turn.y = -turn.y;
  return vec_turn(ant_heading(colony, ant), turn);
}

// At a wall it takes the first swerve that is open.
static Stride stride_of(const World *world, const Colony *colony, int ant) {
  const Terrain *terrain = &world->terrain;
  Vec2 heading = ant_heading(colony, ant);
  Stride stride = stride_toward(colony, ant, heading);
  if (!is_solid(terrain, stride.x, stride.y)) return stride;
  bool is_stopped = ant_is_going_in(colony->state[ant], (int)(colony - world->colonies));
  for (int i = 0; !is_stopped && i < SWERVES; i++) {
    stride = stride_toward(colony, ant, swerve_of(colony, ant, i));
    if (!is_solid(terrain, stride.x, stride.y)) return stride;
  }
  return (Stride){colony->x[ant], colony->y[ant], heading, is_stopped};
}

void ant_stride_with_care(const World *world, int number, int ant) {
  const Colony *colony = &world->colonies[number];
  Stride stride = stride_of(world, colony, ant);
  int ground = world->terrain.ground[terrain_cell(&world->terrain, stride.x, stride.y)];
  colony->x[ant] = stride.x;
  colony->y[ant] = stride.y;
  colony->dx[ant] = stride.heading.x;
  colony->dy[ant] = stride.heading.y;
  colony->state[ant] = (colony->state[ant] & ~ANT_GROUND) | ground;
  if (stride.is_stopped) colony->arrived[ant / 32] |= 1u << ant % 32;
}

bool cell_has_hold(const World *world, int col, int row) {
  const Terrain *terrain = &world->terrain;
  if (row + 1 >= terrain->height / CELL) return true;
  for (int r = row + 1; r >= max_int(row - 1, 0); r--)
    for (int c = max_int(col - 1, 0); c <= min_int(col + 1, terrain->width / CELL - 1); c++) {
      const int cell = r * terrain->cols + c;
      if (terrain->ground[cell] & GROUND_SOLID || grain_at(&world->grains, cell)) return true;
    }
  return false;
}

static bool has_hold(const World *world, int32_t x, int32_t y) {
  return cell_has_hold(world, x >> CELL_SHIFT, y >> CELL_SHIFT);
}

bool ant_is_falling(const World *world, const Colony *colony, int ant) {
  return world->params.gravity > 0 && !has_hold(world, colony->x[ant], colony->y[ant]);
}

static Vec2 heading_that_holds(const World *world, const Colony *colony, int ant) {
  for (int i = -1; i < SWERVES; i++) {
    const Vec2 heading = i < 0 ? ant_heading(colony, ant) : swerve_of(colony, ant, i);
    const Stride stride = stride_toward(colony, ant, heading);
    if (!is_solid(&world->terrain, stride.x, stride.y) && has_hold(world, stride.x, stride.y))
      return heading;
  }
  return ant_heading(colony, ant);
}

// A fall is a stride straight down at full pace, so it is drawn as smoothly as any other.
void ants_cling(const World *world, const Colony *colony, Slice slice) {
  for (int ant = slice.first; ant < slice.first + slice.count; ant++) {
    const bool falls = ant_is_falling(world, colony, ant);
    const Vec2 heading = falls ? (Vec2){0, 1} : heading_that_holds(world, colony, ant);
    colony->dx[ant] = heading.x;
    colony->dy[ant] = heading.y;
    if (falls) colony->state[ant] &= ~ANT_DELAY;
  }
}

float cohort_share_walked(const Colony *colony, int cohort, float lead) {
  int turns_since = (int)((colony->turns + 2 * COHORTS - 1 - (uint32_t)cohort) % COHORTS);
  float part = ((float)colony->turn_owed + lead * (float)colony->gait.turns) / WHOLE_TURN;
  return ((float)turns_since + part) / COHORTS;
}

// The nearest place to `at` in the cell of a place in fixed point.
static Vec2 held_in_cell(Vec2 at, int32_t x, int32_t y) {
  const float inside = CELL - 0.01f;
  Vec2 low = {(float)(x >> CELL_SHIFT) * CELL, (float)(y >> CELL_SHIFT) * CELL};
  return (Vec2){clamp_float(at.x, low.x, low.x + inside), clamp_float(at.y, low.y, low.y + inside)};
}

AntPlace ant_place(const World *world, const Colony *colony, int ant, float lead) {
  Vec2 from = ant_position(colony, ant);
  if (ant >= colony->out) return (AntPlace){from, ant_heading(colony, ant)};
  Stride stride = stride_of(world, colony, ant);
  Vec2 at = vec_along(from, vec_sub(vec_of_fixed(stride.x, stride.y), from),
                      cohort_share_walked(colony, cohort_of_ant(ant), lead));
  if (!is_solid(&world->terrain, floor_int(at.x * UNIT), floor_int(at.y * UNIT)))
    return (AntPlace){at, stride.heading};
  // A stride may cut a wall's corner. The ant goes round it, along the edges of the two open cells.
  Vec2 behind = held_in_cell(at, colony->x[ant], colony->y[ant]);
  Vec2 ahead = held_in_cell(at, stride.x, stride.y);
  return (AntPlace){vec_distance(at, behind) < vec_distance(at, ahead) ? behind : ahead,
                    stride.heading};
}
