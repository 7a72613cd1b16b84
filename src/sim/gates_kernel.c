// Counts the gates that a block of ants has crossed in one step.
#include "sim/gates.h"

// A step crosses a gate if each one's line has the other's ends on different sides.
INLINE void count_at_bundle(const GateBundle *bundle, Vec2 from, Vec2 to, int32_t *crossings) {
  const vf zero = vf_all(0);
  const Vec2 step = vec_sub(to, from);
  for (int i = 0; i < BUNDLE; i += LANES) {
    vf x = vf_load(bundle->x + i), y = vf_load(bundle->y + i);
    vf along_x = vf_load(bundle->along_x + i), along_y = vf_load(bundle->along_y + i);
    vf from_x = from.x - x, from_y = from.y - y;
    vi over_line = vf_lt(along_y * from_x, along_x * from_y) ^
                   vf_lt(along_y * (to.x - x), along_x * (to.y - y));
    vf start_side = step.y * from_x - step.x * from_y;
    vf end_side = start_side + (step.x * along_y - step.y * along_x);
    vi between_ends = vf_lt(zero, start_side) ^ vf_lt(zero, end_side);
    vi_store(crossings + i, vi_load(crossings + i) - (over_line & between_ends));
  }
}

void KERNEL(gates_count_steps)(const Gates *gates, GateTally *tally, const Colony *colony,
                               int first, int count) {
  if (!gates->count) return;
  const int32_t *x = colony->x + first, *y = colony->y + first, *state = colony->state + first;
  // First the ants that are by a gate are listed, with no branch that depends on one of them.
  int ants[BLOCK + 1], listed = 0;
  uint64_t bundles[BLOCK + 1];
  for (int i = 0; i < count; i += LANES) {
    if (!vi_any(vi_load(state + i) & GROUND_GATE)) continue;
    for (int ant = i; ant < min_int(i + LANES, count); ant++) {
      ants[listed] = ant;
      bundles[listed] =
          gates->bundles_near[(y[ant] >> CELL_SHIFT) * gates->cols + (x[ant] >> CELL_SHIFT)];
      listed += bundles[listed] != 0;
    }
  }
  // Each round takes one bundle for each ant, and keeps the ants that have more.
  while (listed) {
    int kept = 0;
    for (int n = 0; n < listed; n++) {
      int ant = ants[n], bundle = __builtin_ctzll(bundles[n]);
      count_at_bundle(&gates->bundles[bundle], vec_of_fixed(tally->x[ant], tally->y[ant]),
                      vec_of_fixed(x[ant], y[ant]), tally->crossings + bundle * BUNDLE);
      ants[kept] = ant;
      bundles[kept] = bundles[n] & (bundles[n] - 1);
      kept += bundles[kept] != 0;
    }
    listed = kept;
  }
}
