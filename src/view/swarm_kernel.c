#include "view/swarm.h"

// The run starts at a whole block.
int KERNEL(swarm_stamps)(const void *context, int first, int count, Stamp *out) {
  const Swarm swarm = *(const Swarm *)context;
  const int32_t *state = swarm.colony->state, *id = swarm.colony->id;
  Figures ants;
  int seen = 0;
  for (int block = first; block < first + count; block += BLOCK) {
    ants.count = min_int(BLOCK, first + count - block);
    KERNEL(ants_place)(swarm.world, swarm.colony, block, ants.count, swarm.lead, &ants.places);
    for (int i = 0; i < ants.count; i += LANES) {
      const vi own = vi_load(state + block + i);
      vi kind = vi_has(own, ANT_LADEN) & 1;
      if (swarm.tints) kind += 2 * vf_round(vf_load(swarm.tints + block + i) * (float)TINT_STEPS);
      vi_store(ants.kind + i, kind);
      const vu stride = vu_all(swarm.stride) & (vu)vi_has(~own, ANT_DELAY);
      vi_store(ants.phase + i, (vi)LEG_PHASE(stride, (vu)vi_load(id + block + i)));
    }
    seen += KERNEL(sheet_stamps)(swarm.sheet, &swarm.camera, &ants, out + seen);
  }
  return seen;
}

// The run starts at a whole vector, and both it and `out` are padded to one.
void KERNEL(swarm_specks)(const void *context, int first, int count, uint32_t *out) {
  const Swarm *swarm = context;
  const Camera camera = swarm->camera;
  const int cols = divide_up(camera.width, TILE), rows = divide_up(camera.height, TILE);
  const Vec2 origin = vec_sub(to_screen(&camera, (Vec2){0, 0}), (Vec2){0.5f, 0.5f});
  const float scale = camera.zoom / UNIT;
  const int32_t *x = swarm->colony->x + first, *y = swarm->colony->y + first,
                *state = swarm->colony->state + first;
  const float *tints = swarm->tints ? swarm->tints + first : NULL;
  for (int i = 0; i < count; i += LANES)
    vu_store(out + i, speck_key(cols, rows, vf_round(vf_of_int(vi_load(x + i)) * scale + origin.x),
                                vf_round(vf_of_int(vi_load(y + i)) * scale + origin.y),
                                tints ? vf_lt(vf_all(0.5f), vf_load(tints + i))
                                      : vi_has(vi_load(state + i), ANT_LADEN)));
}
