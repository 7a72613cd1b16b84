// Ants move in strides of at most a cell, and sense once at the end of each. A colony's three
// cohorts take turns at that, so a turn leaves two thirds of the ants' memory alone. There is one
// turn a tick at the usual speed or below, and up to five for faster ants.
#pragma once

#include "base/maths.h"

// An ant's index gives its cohort. The first MIXED_ANTS change cohort with each block, so that a
// small colony has the same work in each turn. The rest do so with each run, which is long enough
// for the processor to read ahead in.
enum { COHORTS = 3, BLOCK = 128, RUN_ANTS = 8192, MIXED_ANTS = COHORTS * RUN_ANTS };

static inline int cohort_of_ant(int ant) {
  return (ant < MIXED_ANTS ? ant / BLOCK : ant / RUN_ANTS) % COHORTS;
}

// A block of ants whose turn it is, and where their drops go.
typedef struct {
  int first, count, drops;
} Slice;

// How many of the first `ants` are in a cohort.
static inline int cohort_size(int cohort, int ants) {
  int length = ants < MIXED_ANTS ? BLOCK : RUN_ANTS;
  return ants / (COHORTS * length) * length +
         clamp_int(ants % (COHORTS * length) - cohort * length, 0, length);
}

static inline Slice cohort_slice(int cohort, int number, int ants) {
  int drops = number * BLOCK, run = drops / RUN_ANTS;
  int first = run ? (run * COHORTS + cohort) * RUN_ANTS + drops % RUN_ANTS
                  : (number * COHORTS + cohort) * BLOCK;
  return (Slice){first, clamp_int(ants - first, 0, BLOCK), drops};
}
