// A colony's parameters, as the ant kernels want them.
#pragma once

#include <stdint.h>

#include "sim/params.h"

// The charge of an ant that has walked for very long.
#define LEAST_CHARGE 1e-18f

enum { WHOLE_TURN = 1 << 16 };

typedef struct {
  int32_t turns; // of cohorts in a tick, out of WHOLE_TURN
  float stride;  // its length, in fixed point
  float mud_speed;
  float walked;                         // the stride in units
  float ahead, side_ahead, side_across; // the sensors' places, in fixed point
  int ray_samples;
  float turn, heed, jitter, fade;
  float quit_chance; // in 65,536, at each sensing
  float weary;       // the charge below which a searcher may give up
  int32_t scouts;    // in 65,536 ants
  float dodge;       // the sharpest turn away from other ants; 0 without crowding
  float crowding;
  bool one_scent, use_markers;
} Gait;

// How far an ant at full pace walks between two sensings.
float stride_units(const Params *params);
Gait gait_of(const Params *params);
