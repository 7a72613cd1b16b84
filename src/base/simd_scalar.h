// The one-lane twin of simd_vector.h. Include base/simd.h instead.
#pragma once

enum { LANES = 1 };
typedef float vf;
typedef int32_t vi;
typedef uint32_t vu;

INLINE vf vf_all(float v) { return v; }
INLINE vi vi_all(int32_t v) { return v; }
INLINE vu vu_all(uint32_t v) { return v; }
INLINE vi vi_lane_numbers(void) { return 0; }

INLINE vi vf_lt(vf a, vf b) { return -(a < b); }
INLINE vi vi_lt(vi a, vi b) { return -(a < b); }
INLINE vi vi_eq(vi a, vi b) { return -(a == b); }
INLINE vi bytes_eq(vi a, vi b) {
  vu mask = 0;
  for (vu byte = 0xFF; byte; byte <<= 8) mask |= (vu)(a ^ b) & byte ? 0 : byte;
  return (vi)mask;
}
INLINE unsigned vi_lane_bits(vi mask) { return (uint32_t)mask >> 31; }
INLINE bool vi_any(vi v) { return v != 0; }

INLINE vf vf_min(vf a, vf b) { return b < a ? b : a; }
INLINE vf vf_max(vf a, vf b) { return a < b ? b : a; }
INLINE vi vi_min(vi a, vi b) { return b < a ? b : a; }
INLINE vi vi_max(vi a, vi b) { return a < b ? b : a; }
INLINE vf vf_sqrt(vf v) { return __builtin_sqrtf(v); }
INLINE vf vf_of_int(vi v) { return (float)v; }

INLINE vi vi_load_bytes(const uint8_t *from) { return *from; }
INLINE vi vi_load_shorts(const uint16_t *from) { return *from; }
INLINE vi vi_gather_bytes(const uint8_t *table, const int32_t *at) { return table[*at]; }
INLINE vf vf_gather(const float *table, const int32_t *at) { return table[*at]; }
INLINE vu vu_gather(const uint32_t *table, const int32_t *at) { return table[*at]; }
INLINE void vu_gather_two(const uint32_t *table, const int32_t *at, vu *first, vu *second) {
  *first = table[*at];
  *second = table[*at + 1];
}
INLINE vu near_pattern(const int32_t *at) { return (void)at, 0; }
INLINE vu vu_gather_near(const uint32_t *first, vu pattern) { return first[pattern]; }

// Pairs: two 16-bit numbers in a lane. No result may pass 65,535.
INLINE vu pair_factor(vu factor) { return factor; }
INLINE vu pair_times(vu pair, vu factor) { return pair * factor; }
INLINE vu pair_product(vu a, vu b) {
  return (a & 0xFFFF) * (b & 0xFFFF) | (a >> 16) * (b >> 16) << 16;
}
INLINE vu pair_high_bytes(vu pair) { return pair >> 8 & 0x00FF00FFu; }
INLINE vu pair_join(vu even, vu odd) { return even | odd << 8; }
INLINE vu pair_factor_of_top_byte(vu v) { return v >> 24; }
INLINE vu pair_over_255(vu pair) {
  pair += 0x00800080u;
  return pair_high_bytes(pair + pair_high_bytes(pair));
}

INLINE vu bytes_add_saturating(vu a, vu b) {
  vu even = (a & 0x00FF00FFu) + (b & 0x00FF00FFu), odd = pair_high_bytes(a) + pair_high_bytes(b);
  even |= 0x01000100u - (even >> 8 & 0x00010001u);
  odd |= 0x01000100u - (odd >> 8 & 0x00010001u);
  return (even & 0x00FF00FFu) | (odd & 0x00FF00FFu) << 8;
}
