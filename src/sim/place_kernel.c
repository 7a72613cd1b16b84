// ant_place for a block of ants. The sums are the same to the last bit, and the few ants that meet
// a wall are left to it.
#include "sim/ants.h"

INLINE vi cell_of_units(vf units) {
  vf cells = units * (1.0f / CELL);
  vi nearest = vf_round(cells);
  return nearest + vf_lt(cells, vf_of_int(nearest));
}

void KERNEL(ants_place)(const World *world, const Colony *colony, int first, int count, float lead,
                        Places *out) {
  const int32_t *x = colony->x + first, *y = colony->y + first, *state = colony->state + first;
  const float *dx = colony->dx + first, *dy = colony->dy + first;
  const uint8_t *ground = world->terrain.ground;
  const int cols = world->terrain.cols, cohort = cohort_of_ant(first);
  const vf stride = vf_all(colony->strides[cohort]), mud_stride = stride * colony->gait.mud_speed;
  const float share = cohort_share_walked(colony, cohort, lead);
  int32_t end_cell[BLOCK], cell[BLOCK];

  for (int i = 0; i < count; i += LANES) {
    vf step = vf_pick(vi_has(vi_load(state + i), GROUND_MUD), mud_stride, stride);
    step *= vf_of_small(~vi_load(state + i) & ANT_DELAY) * (1.0f / ANT_DELAY);
    vi end_x = vi_load(x + i) + vf_round(vf_load(dx + i) * step);
    vi end_y = vi_load(y + i) + vf_round(vf_load(dy + i) * step);
    vf at_x = vf_mix(vf_of_int(vi_load(x + i)), vf_of_int(end_x), vf_all(share)) * (1.0f / UNIT);
    vf at_y = vf_mix(vf_of_int(vi_load(y + i)), vf_of_int(end_y), vf_all(share)) * (1.0f / UNIT);
    vf_store(out->x + i, at_x);
    vf_store(out->y + i, at_y);
    vf_store(out->dx + i, vf_load(dx + i));
    vf_store(out->dy + i, vf_load(dy + i));
    vi_store(end_cell + i, (end_y >> CELL_SHIFT) * cols + (end_x >> CELL_SHIFT));
    vi_store(cell + i, cell_of_units(at_y) * cols + cell_of_units(at_x));
  }

  for (int i = 0; i < count; i++) {
    if (!((ground[end_cell[i]] | ground[cell[i]]) & GROUND_SOLID)) continue;
    AntPlace place = ant_place(world, colony, first + i, lead);
    places_set(out, i, place.at, place.heading);
  }
}
