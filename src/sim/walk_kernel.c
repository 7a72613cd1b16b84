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
  int32_t from_x[BLOCK], from_y[BLOCK], from_state[BLOCK], cell[BLOCK];

  for (int i = 0; i < count; i += LANES) {
    vf step = stride;
    if (has_mud) step = vf_pick(vi_has(vi_load(state + i), GROUND_MUD), mud_stride, stride);
    if (may_be_delayed) step *= vf_of_small(~vi_load(state + i) & ANT_DELAY) * (1.0f / ANT_DELAY);
    const vi at_x = vi_load(x + i), at_y = vi_load(y + i);
    const vi next_x = at_x + vf_round(vf_load(dx + i) * step);
    const vi next_y = at_y + vf_round(vf_load(dy + i) * step);
    vi_store(from_x + i, at_x);
    vi_store(from_y + i, at_y);
    vi_store(x + i, next_x);
    vi_store(y + i, next_y);
    vi_store(cell + i, (next_y >> CELL_SHIFT) * cols + (next_x >> CELL_SHIFT));
  }

  // A stride is plain unless it ends in a wall. That is rare, so all are first taken to be plain.
  vi all_under = vi_all(0);
  for (int i = 0; i < count; i += LANES) {
    const vi under = vi_gather_bytes(ground, cell + i), was = vi_load(state + i);
    vi_store(from_state + i, was);
    vi_store(state + i, (was & ~ANT_GROUND) | under);
    all_under |= under;
  }
  if (!vi_any(all_under & GROUND_SOLID)) return;
  for (int i = 0; i < count; i += LANES)
    for (unsigned lanes = vi_lane_bits(vi_has(vi_load(state + i), GROUND_SOLID)); lanes;
         lanes &= lanes - 1) {
      const int n = i + __builtin_ctz(lanes);
      x[n] = from_x[n];
      y[n] = from_y[n];
      state[n] = from_state[n];
      if (n < count) ant_stride_with_care(world, number, first + n);
    }
}
