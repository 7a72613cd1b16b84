// One stride for a slice of ants.
#include "sim/ants.h"

void KERNEL(ants_walk)(const World *world, int number, Slice slice) {
  const int first = slice.first, count = slice.count;
  const Colony *colony = &world->colonies[number];
  int32_t *x = colony->x + first, *y = colony->y + first, *state = colony->state + first;
  const float *dx = colony->dx + first, *dy = colony->dy + first;
  const uint8_t *ground = world->terrain.ground;
  const int cols = world->terrain.cols;
  const bool has_mud = world->terrain.has_mud;
  const bool may_be_delayed = ants_may_be_delayed(colony);
  const vf stride = vf_all(colony->strides[cohort_of_ant(first)]),
           mud_stride = stride * colony->gait.mud_speed;
  int32_t to_x[BLOCK], to_y[BLOCK], cell[BLOCK], careful[BLOCK];

  for (int i = 0; i < count; i += LANES) {
    vf step = stride;
    if (has_mud) step = vf_pick(vi_has(vi_load(state + i), GROUND_MUD), mud_stride, stride);
    if (may_be_delayed) step *= vf_of_small(~vi_load(state + i) & ANT_DELAY) * (1.0f / ANT_DELAY);
    vi next_x = vi_load(x + i) + vf_round(vf_load(dx + i) * step);
    vi next_y = vi_load(y + i) + vf_round(vf_load(dy + i) * step);
    vi_store(to_x + i, next_x);
    vi_store(to_y + i, next_y);
    vi_store(cell + i, (next_y >> CELL_SHIFT) * cols + (next_x >> CELL_SHIFT));
  }

  // A stride is plain unless it ends in a wall.
  int careful_count = 0;
  for (int i = 0; i < count; i += LANES) {
    vi under = vi_gather_bytes(ground, cell + i), was = vi_load(state + i);
    vi blocked = under & GROUND_SOLID;
    if (!vi_any(blocked)) {
      vi_store(x + i, vi_load(to_x + i));
      vi_store(y + i, vi_load(to_y + i));
      vi_store(state + i, (was & ~ANT_GROUND) | under);
      continue;
    }
    vi plain = vi_eq(blocked, vi_all(0));
    vi_store(x + i, vi_pick(plain, vi_load(to_x + i), vi_load(x + i)));
    vi_store(y + i, vi_pick(plain, vi_load(to_y + i), vi_load(y + i)));
    vi_store(state + i, vi_pick(plain, (was & ~ANT_GROUND) | under, was));
    for (unsigned lanes = vi_lane_bits(~plain); lanes; lanes &= lanes - 1)
      careful[careful_count++] = i + __builtin_ctz(lanes);
  }
  for (int n = 0; n < careful_count && careful[n] < count; n++)
    ant_stride_with_care(world, number, first + careful[n]);
}
