// The functions of formulas, to about seven digits. They are plain arithmetic, so every build gives
// the same bits. Each takes finite numbers, and gives 0 where it is undefined.
#pragma once

#include "sim/rules/angles.h"

static const float LOG_OF_TWO = 0.69314718f, LEAST_NORMAL = 1.2e-38f;

INLINE vf one_where(vi mask) { return vf_keep(mask, vf_all(1)); }
INLINE vf finite_or_zero(vf v) { return vf_keep(vf_lt(vf_abs(v), vf_all(3.4e38f)), v); }
INLINE vf with_sign_of(vf size, vf v) {
  return vf_of_bits(vf_bits(size) | (vf_bits(v) & INT32_MIN));
}

// From 2^23 on a float has no fraction, so adding that much rounds one away.
INLINE vf nearest_whole(vf v) {
  const float no_fraction = 8388608;
  return vf_pick(vf_lt(vf_abs(v), vf_all(no_fraction)),
                 with_sign_of(vf_abs(v) + no_fraction - no_fraction, v), v);
}

INLINE vf floor_of(vf v) {
  const vf nearest = nearest_whole(v);
  return nearest - one_where(vf_lt(v, nearest));
}

// With the sign of `by`, as in mathematics. Where rounding would take it out of that range, it is
// 0.
INLINE vf remainder_of(vf v, vf by) {
  const vf rest = v - by * floor_of(finite_or_zero(v / by));
  return vf_keep(vf_lt(vf_abs(rest), vf_abs(by)) & vi_lt(vi_all(-1), vf_bits(rest) ^ vf_bits(by)),
                 rest);
}

// Folded into a quarter turn either way, and then by Taylor's series. A whole quarter gives just 1.
INLINE vf sine_of_turns(vf turns) {
  turns -= nearest_whole(turns);
  turns = vf_pick(vf_lt(vf_all(0.25f), vf_abs(turns)), with_sign_of(vf_all(0.5f), turns) - turns,
                  turns);
  const vf a = turns * (2 * HALF_TURN), aa = a * a;
  const vf tail = 1.0f - aa * (1.0f / 72) * (1.0f - aa * (1.0f / 110));
  const vf series =
      1.0f - aa * (1.0f / 6) * (1.0f - aa * (1.0f / 20) * (1.0f - aa * (1.0f / 42) * tail));
  return vf_pick(vf_lt(vf_abs(turns), vf_all(0.25f)), vf_clamp(a * series, -1, 1), 4.0f * turns);
}

INLINE vf turns_of(vf angle) { return angle * (0.5f / HALF_TURN); }

// The same direction, from -pi to pi.
INLINE vf least_angle(vf angle) {
  const vf turns = turns_of(angle);
  return (turns - nearest_whole(turns)) * (2 * HALF_TURN);
}

// atan from 0 to 1 by Abramowitz and Stegun, 4.4.49, and the rest by symmetry.
INLINE vf angle_of_vector(vf y, vf x) {
  static const float TERMS[] = {0.0028662257f, -0.0161657367f, 0.0429096138f,
                                -0.07528964f,  0.1065626393f,  -0.1420889944f,
                                0.1999355085f, -0.3333314528f, 1};
  const vf across = vf_abs(x), down = vf_abs(y);
  const vf t = finite_or_zero(vf_min(across, down) / vf_max(across, down));
  vf angle = vf_all(0);
  for (int n = 0; n < 9; n++) angle = angle * (t * t) + TERMS[n];
  angle *= t;
  angle = vf_pick(vf_lt(across, down), HALF_TURN / 2 - angle, angle);
  angle = vf_pick(vf_lt(x, vf_all(0)), HALF_TURN - angle, angle);
  return vf_pick(vf_lt(y, vf_all(0)), -angle, angle);
}

// e^v = 2^n * e^rest, where the rest is small enough for Taylor's series. log 2 is taken off in two
// parts, of which the first has so few digits that its multiples are exact.
INLINE vf exponential(vf v) {
  const vi in_range = vf_lt(vf_abs(v), vf_all(87));
  v = vf_keep(in_range, v);
  const vi n = vf_round(v * (1 / LOG_OF_TWO));
  const vf rest = v - vf_of_int(n) * 0.693359375f + vf_of_int(n) * 2.12194440e-4f;
  vf series = vf_all(1);
  for (int term = 7; term > 0; term--) series = 1.0f + series * rest * (1 / (float)term);
  return vf_keep(in_range, series * vf_of_bits((n + 127) << 23));
}

// v = m * 2^n, with m between the roots of 1/2 and 2; log m = 2 atanh((m - 1) / (m + 1)).
INLINE vf logarithm(vf v) {
  const int32_t root_of_half = 0x3F3504F3;
  const vi is_defined = vf_lt(vf_all(LEAST_NORMAL), v);
  const vi above = vf_bits(vf_pick(is_defined, v, vf_all(1))) - root_of_half;
  const vf m = vf_of_bits((above & 0x007FFFFF) + root_of_half);
  const vf s = (m - 1.0f) / (m + 1.0f), ss = s * s;
  const vf series = 2.0f + ss * (2.0f / 3 + ss * (2.0f / 5 + ss * (2.0f / 7 + ss * (2.0f / 9))));
  return vf_of_int(above >> 23) * LOG_OF_TWO + s * series;
}

// Small whole powers are made by multiplying, so that 2^3 is just 8.
INLINE vf power_of(vf base, vf exponent) {
  enum { MOST_MULTIPLIED = 64 };
  const vf zero = vf_all(0), one = vf_all(1), size = vf_abs(exponent);
  const vi is_whole = ~vf_lt(zero, vf_abs(size - nearest_whole(size)));
  const vi is_small = is_whole & vf_lt(size, vf_all(MOST_MULTIPLIED));
  vf product = one, square = base;
  for (vi left = vf_round(vf_keep(is_small, size)); vi_any(left); left >>= 1, square *= square)
    product = vf_pick(vi_has(left, 1), product * square, product);
  product = vf_pick(vf_lt(exponent, zero), one / product, product);
  if (!vi_any(~is_small)) return finite_or_zero(product);
  const vi is_defined = vf_lt(vf_all(LEAST_NORMAL), vf_pick(is_whole, vf_abs(base), base));
  const vi is_odd = vf_lt(zero, remainder_of(size, vf_all(2)));
  const vf general = exponential(exponent * logarithm(vf_abs(base)));
  return finite_or_zero(vf_pick(is_small, product,
                                vf_keep(is_defined, with_sign_of(general, vf_keep(is_odd, base)))));
}
