#include "sim/trails.h"

// to = keep * from + share * (left + right + above + below); zero on solid ground, so that nothing
// seeps through a wall, and zero below the floor.
void KERNEL(field_spread_band)(void *context, int band, int worker) {
  (void)worker;
  const Spread spread = *(const Spread *)context;
  int end = min_int((band + 1) * SPREAD_BAND, spread.cells);
  for (int cell = band * SPREAD_BAND; cell < end; cell += LANES) {
    const float *here = spread.from + cell;
    vf around = (vf_load(here - 1) + vf_load(here + 1)) +
                (vf_load(here - spread.cols) + vf_load(here + spread.cols));
    vf level = vf_load(here) * spread.keep + around * spread.share;
    vi open = vi_eq(vi_load_bytes(spread.ground + cell) & GROUND_SOLID, vi_all(0));
    vf_store(spread.to + cell, vf_keep(open & vf_lt(vf_all(SCENT_FLOOR), level), level));
  }
}

// What a cell gains from a neighbour. Nothing flows into one that is solid.
INLINE vf flow_from(const Spread *spread, int neighbour, vf level) {
  const vf flow = vf_load(spread->from + neighbour) - level;
  const vi is_open = vi_eq(vi_load_bytes(spread->ground + neighbour) & GROUND_SOLID, vi_all(0));
  return vf_keep(is_open | vf_lt(vf_all(0), flow), flow);
}

// to = keep * (from + share * the flows from its four neighbours). A solid cell only fades.
void KERNEL(field_seep_band)(void *context, int band, int worker) {
  (void)worker;
  const Spread spread = *(const Spread *)context;
  int end = min_int((band + 1) * SPREAD_BAND, spread.cells);
  for (int cell = band * SPREAD_BAND; cell < end; cell += LANES) {
    vf level = vf_load(spread.from + cell);
    const vi open = vi_eq(vi_load_bytes(spread.ground + cell) & GROUND_SOLID, vi_all(0));
    if (vi_any(open)) {
      const vf flows = (flow_from(&spread, cell - 1, level) + flow_from(&spread, cell + 1, level)) +
                       (flow_from(&spread, cell - spread.cols, level) +
                        flow_from(&spread, cell + spread.cols, level));
      level += vf_keep(open, flows * spread.share);
    }
    level *= spread.keep;
    vf_store(spread.to + cell, vf_keep(vf_lt(vf_all(SCENT_FLOOR), level), level));
  }
}
