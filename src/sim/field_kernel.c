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
