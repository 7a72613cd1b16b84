// Four lanes, in wasm SIMD, NEON or SSE4.1. Include base/simd.h instead.
#pragma once

enum { LANES = 4 };
typedef float vf __attribute__((vector_size(16)));
typedef int32_t vi __attribute__((vector_size(16)));
typedef uint32_t vu __attribute__((vector_size(16)));
typedef uint8_t simd_bytes __attribute__((vector_size(16)));
typedef uint16_t simd_halves __attribute__((vector_size(16)));

INLINE vf vf_all(float v) { return (vf){v, v, v, v}; }
INLINE vi vi_all(int32_t v) { return (vi){v, v, v, v}; }
INLINE vu vu_all(uint32_t v) { return (vu){v, v, v, v}; }
INLINE vi vi_lane_numbers(void) { return (vi){0, 1, 2, 3}; }

INLINE vi vf_lt(vf a, vf b) { return a < b; }
INLINE vi vi_lt(vi a, vi b) { return a < b; }
INLINE vi vi_eq(vi a, vi b) { return a == b; }
// A mask for each byte.
INLINE vi bytes_eq(vi a, vi b) { return (vi)((simd_bytes)a == (simd_bytes)b); }
INLINE vf vf_of_int(vi v) { return __builtin_convertvector(v, vf); }

INLINE vi vi_gather_bytes(const uint8_t *table, const int32_t *at) {
  return (vi){table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
}
INLINE vf vf_gather(const float *table, const int32_t *at) {
  return (vf){table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
}
INLINE vu vu_gather(const uint32_t *table, const int32_t *at) {
  return (vu){table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
}
// Gathers from `at` and from the places after those, with half as many loads as two gathers.
INLINE void vu_gather_two(const uint32_t *table, const int32_t *at, vu *first, vu *second) {
  typedef uint64_t Twos __attribute__((vector_size(16)));
  uint64_t twos[LANES];
  UNROLL(4) for (int i = 0; i < LANES; i++) memcpy(twos + i, table + at[i], sizeof *twos);
  const vu low = (vu)(Twos){twos[0], twos[1]}, high = (vu)(Twos){twos[2], twos[3]};
  *first = __builtin_shufflevector(low, high, 0, 2, 4, 6);
  *second = __builtin_shufflevector(low, high, 1, 3, 5, 7);
}
// Places that are all within a vector from the first need only one load. vu_gather_near takes the
// table from that first place on, and the pattern of the places.
INLINE vu near_pattern(const int32_t *at) {
  vu places;
  memcpy(&places, at, sizeof places);
  return (places - places[0]) * 0x04040404u + 0x03020100u;
}

// Pairs: two 16-bit numbers in a lane. No result may pass 65,535.
INLINE vu pair_factor(vu factor) { return factor | factor << 16; }
INLINE vu pair_times(vu pair, vu factor) { return (vu)((simd_halves)pair * (simd_halves)factor); }
INLINE vu pair_product(vu a, vu b) { return pair_times(a, b); }
INLINE vu pair_high_bytes(vu pair) { return (vu)((simd_halves)pair >> 8); }
// Shifting halves lets the compiler see that this undoes a shift the other way.
INLINE vu pair_join(vu even, vu odd) { return even | (vu)((simd_halves)odd << 8); }

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>

INLINE unsigned vi_lane_bits(vi mask) { return wasm_i32x4_bitmask((v128_t)mask); }
INLINE bool vi_any(vi v) { return wasm_v128_any_true((v128_t)v); }
INLINE vf vf_min(vf a, vf b) { return (vf)wasm_f32x4_pmin((v128_t)a, (v128_t)b); }
INLINE vf vf_max(vf a, vf b) { return (vf)wasm_f32x4_pmax((v128_t)a, (v128_t)b); }
INLINE vi vi_min(vi a, vi b) { return (vi)wasm_i32x4_min((v128_t)a, (v128_t)b); }
INLINE vi vi_max(vi a, vi b) { return (vi)wasm_i32x4_max((v128_t)a, (v128_t)b); }
INLINE vf vf_sqrt(vf v) { return (vf)wasm_f32x4_sqrt((v128_t)v); }
INLINE vi vi_load_bytes(const uint8_t *from) {
  return (vi)wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(from)));
}
INLINE vi vi_load_shorts(const uint16_t *from) { return (vi)wasm_u32x4_load16x4(from); }
INLINE vu vu_gather_near(const uint32_t *first, vu pattern) {
  return (vu)wasm_i8x16_swizzle(wasm_v128_load(first), (v128_t)pattern);
}
INLINE vu pair_factor_of_top_byte(vu v) {
  v128_t tops = wasm_u16x8_shr((v128_t)v, 8);
  return (vu)wasm_i16x8_shuffle(tops, tops, 1, 1, 3, 3, 5, 5, 7, 7);
}
INLINE vu pair_over_255(vu pair) {
  simd_halves t = (simd_halves)pair + 128;
  return (vu)((t + (t >> 8)) >> 8);
}
INLINE vu bytes_add_saturating(vu a, vu b) { return (vu)wasm_u8x16_add_sat((v128_t)a, (v128_t)b); }

#elif defined(__aarch64__)
#include <arm_neon.h>

INLINE unsigned vi_lane_bits(vi mask) {
  return vaddvq_u32((uint32x4_t)((vu)mask >> 31 << (vu){0, 1, 2, 3}));
}
INLINE bool vi_any(vi v) { return vmaxvq_u32((uint32x4_t)v) != 0; }
// NEON's own minimum and maximum treat NaN and -0 differently from the rule in base/simd.h.
INLINE vf vf_min(vf a, vf b) {
  return (vf)vbslq_f32((uint32x4_t)(b < a), (float32x4_t)b, (float32x4_t)a);
}
INLINE vf vf_max(vf a, vf b) {
  return (vf)vbslq_f32((uint32x4_t)(a < b), (float32x4_t)b, (float32x4_t)a);
}
INLINE vi vi_min(vi a, vi b) { return (vi)vminq_s32((int32x4_t)a, (int32x4_t)b); }
INLINE vi vi_max(vi a, vi b) { return (vi)vmaxq_s32((int32x4_t)a, (int32x4_t)b); }
INLINE vf vf_sqrt(vf v) { return (vf)vsqrtq_f32((float32x4_t)v); }
INLINE vi vi_load_bytes(const uint8_t *from) {
  uint32_t four;
  memcpy(&four, from, sizeof four);
  return (vi)vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(four))));
}
INLINE vi vi_load_shorts(const uint16_t *from) { return (vi)vmovl_u16(vld1_u16(from)); }
INLINE vu vu_gather_near(const uint32_t *first, vu pattern) {
  return (vu)vqtbl1q_u8((uint8x16_t)vld1q_u32(first), (uint8x16_t)pattern);
}
INLINE vu pair_factor_of_top_byte(vu v) { return pair_factor(v >> 24); }
INLINE vu pair_over_255(vu pair) {
  simd_halves t = (simd_halves)pair + 128;
  return (vu)((t + (t >> 8)) >> 8);
}
INLINE vu bytes_add_saturating(vu a, vu b) { return (vu)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b); }

#else
#include <smmintrin.h>

INLINE unsigned vi_lane_bits(vi mask) { return (unsigned)_mm_movemask_ps((__m128)mask); }
INLINE bool vi_any(vi v) { return !_mm_testz_si128((__m128i)v, (__m128i)v); }
INLINE vf vf_min(vf a, vf b) { return _mm_min_ps(b, a); }
INLINE vf vf_max(vf a, vf b) { return _mm_max_ps(b, a); }
INLINE vi vi_min(vi a, vi b) { return (vi)_mm_min_epi32((__m128i)a, (__m128i)b); }
INLINE vi vi_max(vi a, vi b) { return (vi)_mm_max_epi32((__m128i)a, (__m128i)b); }
INLINE vf vf_sqrt(vf v) { return _mm_sqrt_ps(v); }
INLINE vi vi_load_bytes(const uint8_t *from) {
  int32_t four;
  memcpy(&four, from, sizeof four);
  return (vi)_mm_cvtepu8_epi32(_mm_cvtsi32_si128(four));
}
INLINE vi vi_load_shorts(const uint16_t *from) {
  return (vi)_mm_cvtepu16_epi32(_mm_loadl_epi64((const __m128i *)from));
}
INLINE vu vu_gather_near(const uint32_t *first, vu pattern) {
  return (vu)_mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)first), (__m128i)pattern);
}
INLINE vu pair_factor_of_top_byte(vu v) {
  const __m128i tops = _mm_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1);
  return (vu)_mm_shuffle_epi8((__m128i)v, tops);
}
INLINE vu pair_over_255(vu pair) {
  return (vu)_mm_mulhi_epu16((__m128i)((simd_halves)pair + 128), _mm_set1_epi16(257));
}
INLINE vu bytes_add_saturating(vu a, vu b) { return (vu)_mm_adds_epu8((__m128i)a, (__m128i)b); }
#endif
