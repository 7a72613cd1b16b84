// What ants do with their readings: turn, lay scent, and perhaps give up.
#include "base/random.h"
#include "sim/ants.h"

// To-food scent fainter than this is noise to a searcher, so a stale trail lets go of it. An ant on
// its way home heeds any trace.
static const float FAINT = 3e-7f;
// Each ant keeps a little to one side of a trail for life, which gives the trail its width. The
// lean scales with how much the trail stands out: in an even haze it would make the ant walk in
// circles.
static const float LEAN = 0.67f;
// Where the scent tells of a great crowd, ants keep farther out, up to a limit.
static const float CROWDED = 300, CROWDED_LEAN = 5;
// The turn away from a wall that one side sensor touches, as a share of the sharpest turn.
static const float WALL_SHYNESS = 0.35f;
// An ant on its way home wanders less, and one on a trail is slower to give up.
static const float WANDER_INBOUND = 0.74f, QUITTING_ON_TRAIL = 0.4f;

// A random number from -1 to 1, out of 16 of a hash's bits.
INLINE vf signed_unit(vi top_half) { return vf_of_int(top_half >> 16) * (1.0f / 32768); }

// turn = turn_rate * (right - left) / (left + front + right) + wander
void KERNEL(ants_steer)(const World *world, int number, Slice slice, const Readings *in) {
  const Colony colony = world->colonies[number];
  const Gait gait = world->gait;
  const int32_t *origin = world->trails.field.origin[number];
  const vi home_plane = vi_all(origin[SCENT_HOME]);
  const vi food_plane = vi_all(origin[gait.one_scent ? SCENT_HOME : SCENT_FOOD]);
  const int cols = world->terrain.cols;
  const uint32_t key = random_key(random_key(world->seed, (uint32_t)number), world->tick);
  const vf zero = vf_all(0), one = vf_all(1);

  for (int i = 0, ant = slice.first; i < slice.count; i += LANES, ant += LANES) {
    vi index = vi_lane_numbers() + ant;
    vi is_out = vi_lt(index, vi_all(colony.out));
    vi dice = (vi)vu_hash((vu)index + key);
    vi state = vi_load(colony.state + ant);
    vi laden = vi_has(state, ANT_LADEN), inbound = vi_has(state, ANT_INBOUND);

    vf left = vf_load(in->reads[0] + i), front = vf_load(in->reads[1] + i);
    vf right = vf_load(in->reads[2] + i);
    vf wall = vf_keep(vf_lt(left, zero), one) - vf_keep(vf_lt(right, zero), one);
    left = vf_max(left, zero), front = vf_max(front, zero), right = vf_max(right, zero);
    vf sum = left + front + right;
    vi at_goal = ~vf_lt(sum, vf_all(READS_GOAL));
    vf faint = vf_pick(inbound, vf_all(SCENT_FLOOR), vf_all(FAINT));
    vi on_trail = vf_lt(faint, sum);
    vf lean = signed_unit((vi)((vu)index * 0x9E3779B9u)) *
              (LEAN + vf_keep(~at_goal, vf_min(sum * (1 / CROWDED), vf_all(CROWDED_LEAN))));
    vf pull = (right - left + lean * vf_abs(front - 0.5f * (left + right))) / (sum + faint);
    vf heed = vf_pick(at_goal, one, vf_all(gait.heed));
    vf jitter = vf_pick(inbound, vf_all(gait.jitter * WANDER_INBOUND), vf_all(gait.jitter));
    vf turn = gait.turn * (pull * heed + wall * WALL_SHYNESS) + signed_unit(dice) * jitter;

    vf dx = vf_load(colony.dx + ant), dy = vf_load(colony.dy + ant);
    vf new_dx = dx - dy * turn, new_dy = dy + dx * turn;
    vf to_unit = one / vf_sqrt(new_dx * new_dx + new_dy * new_dy);
    vf_store(colony.dx + ant, vf_pick(is_out, new_dx * to_unit, dx));
    vf_store(colony.dy + ant, vf_pick(is_out, new_dy * to_unit, dy));

    vi at_nest = vi_eq(state & (GROUND_NEST | ANT_INBOUND), vi_all(ground_of_nest(number)));
    vf charge = vf_load(colony.charge + ant) * gait.fade;
    charge = vf_pick(at_nest | ~is_out, one, vf_max(charge, vf_all(LEAST_CHARGE)));
    vf_store(colony.charge + ant, charge);

    vi chance = vi_pick(on_trail, vi_all((int)(gait.quit_chance * QUITTING_ON_TRAIL)),
                        vi_all((int)gait.quit_chance));
    vi quits = vi_lt(dice & 0xFFFF, chance) & vf_lt(charge, vf_all(gait.weary));
    state |= quits & is_out & ~inbound & ANT_HOMING;
    vi_store(colony.state + ant, state);

    vi cell =
        (vi_load(colony.y + ant) >> CELL_SHIFT) * cols + (vi_load(colony.x + ant) >> CELL_SHIFT);
    vi_store(colony.drops.at + slice.drops + i, cell + vi_pick(laden, food_plane, home_plane));
    vf_store(colony.drops.amount + slice.drops + i,
             vf_keep(laden | ~inbound, charge * (gait.walked / CELL)));
  }
}
