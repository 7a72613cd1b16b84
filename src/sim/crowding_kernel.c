#include "sim/crowding.h"

// count = count / 2, and zero once it is next to nothing.
void KERNEL(crowding_fade)(float *counts, int cells) {
  for (int cell = 0; cell < cells; cell += LANES) {
    vf count = vf_load(counts + cell);
    vf_store(counts + cell, vf_keep(vf_lt(vf_all(1e-3f), count), count * 0.5f));
  }
}
