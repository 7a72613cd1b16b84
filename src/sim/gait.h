// A colony's parameters, as the ant kernels want them.
#pragma once

#include <stdint.h>

#include "sim/params.h"

// The charge of an ant that has walked for very long.
#define LEAST_CHARGE 1e-18f

typedef struct {
  int period;   // ticks between an ant's sensings: 1, 2 or 3, so that it senses once a cell
  int substeps; // per tick, so that no step is longer than a cell
  float step;   // length of one, in fixed point
  float mud_speed;
  float walked;                         // units between sensings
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

Gait gait_of(const Params *params);
