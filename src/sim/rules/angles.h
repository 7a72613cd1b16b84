// Trigonometry for the kernels of rules. It is plain arithmetic, so every build gives the same
// bits. Angles are in radians, and are right to 0.0001.
#pragma once

#include "base/simd.h"

static const float HALF_TURN = 3.14159265f;

// An odd polynomial gives atan from 0 to 1 (Abramowitz and Stegun, 4.4.47). Above 1,
// atan(t) = pi / 2 - atan(1 / t).
INLINE vf angle_of_tangent(vf tangent) {
  const vf one = vf_all(1), size = vf_abs(tangent);
  vf t = vf_min(size, one) / vf_max(size, one), tt = t * t;
  vf angle =
      t * (0.999866f + tt * (-0.3302995f + tt * (0.180141f + tt * (-0.085133f + tt * 0.0208351f))));
  angle = vf_pick(vf_lt(one, size), HALF_TURN / 2 - angle, angle);
  return vf_of_bits(vf_bits(angle) | (vf_bits(tangent) & INT32_MIN));
}

typedef struct {
  vf x, y;
} Direction;

// Half of an angle below 10^7, once whole turns are taken off it.
INLINE vf half_of_angle(vf angle) {
  vf turns = angle * (0.5f / HALF_TURN);
  return (turns - vf_of_int(vf_round(turns))) * HALF_TURN;
}

// The cosine and sine of the whole angle, both times one factor between 1 and 1.33. A Padé fraction
// gives tan(half) = p / q, and the square of the complex number q + ip has twice that angle.
INLINE Direction direction_of_half(vf half) {
  vf hh = half * half;
  vf p = half * (1.0f + hh * (-1.0f / 9 + hh * (1.0f / 945))),
     q = 1.0f + hh * (-4.0f / 9 + hh * (1.0f / 63));
  return (Direction){q * q - p * p, 2.0f * p * q};
}
