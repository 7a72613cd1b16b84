// Lanes of floats (vf), signed (vi) and unsigned (vu) 32-bit integers.
//
// A kernel is written once against these types, with C's own operators for arithmetic, and is
// compiled twice: with four lanes (wasm SIMD, NEON or SSE4.1), and with -DSIMD_SCALAR as plain
// one-lane code. Both give the same bits. KERNEL(name) keeps the two copies apart at link time.
//
// One rule for min and max, the one SSE and wasm's pmin and pmax share: the first argument wins
// unless the second is strictly smaller (or larger).
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// UNROLL(n) goes before a loop. A scalar twin that is compiled for size leaves inlining and
// unrolling to the compiler.
#if defined(SIMD_SCALAR) && defined(__OPTIMIZE_SIZE__)
#define INLINE static inline __attribute__((unused))
#define UNROLL(times)
#else
#define INLINE static inline __attribute__((always_inline, unused))
#define PRAGMA(text) _Pragma(#text)
#define UNROLL(times) PRAGMA(GCC unroll times)
#endif

#if defined(SIMD_SCALAR)
#define KERNEL(name) name##_scalar
#else
#define KERNEL(name) name##_simd
#endif

// Declares both copies of a kernel, and picks one.
#define DECLARE_KERNEL(result, name, arguments)                                                    \
  result name##_simd arguments;                                                                    \
  result name##_scalar arguments
#define PICK_KERNEL(simd, name) ((simd) ? name##_simd : name##_scalar)

// Arrays that kernels walk are padded to a multiple of this.
enum { MAX_LANES = 4 };

// Scattered writes go in runs: first all of a run's addresses are loaded, then it is stored. That
// way a load does not wait behind a store whose address is not known yet.
enum { RUN = 8 };
#define EACH_OF_RUN(n) UNROLL(8) for (int(n) = 0; (n) < RUN; (n)++)

#if defined(SIMD_SCALAR) ||                                                                        \
    !(defined(__wasm_simd128__) || defined(__SSE4_1__) || defined(__aarch64__))
#include "base/simd_scalar.h"
#else
#include "base/simd_vector.h"
#endif

#define SIMD_MEMORY(type, element)                                                                 \
  INLINE type type##_load(const element *from) {                                                   \
    type v;                                                                                        \
    memcpy(&v, from, sizeof v);                                                                    \
    return v;                                                                                      \
  }                                                                                                \
  INLINE void type##_store(element to[], type v) { memcpy(to, &v, sizeof v); }
SIMD_MEMORY(vf, float)
SIMD_MEMORY(vi, int32_t)
SIMD_MEMORY(vu, uint32_t)

INLINE vi vf_bits(vf v) {
  vi bits;
  memcpy(&bits, &v, sizeof v);
  return bits;
}

INLINE vf vf_of_bits(vi bits) {
  vf v;
  memcpy(&v, &bits, sizeof v);
  return v;
}

// Masks are all ones or all zeros in a lane.
INLINE vi vi_pick(vi mask, vi yes, vi no) { return (yes & mask) | (no & ~mask); }
INLINE vu vu_pick(vi mask, vu yes, vu no) { return (vu)vi_pick(mask, (vi)yes, (vi)no); }
INLINE vf vf_pick(vi mask, vf yes, vf no) {
  return vf_of_bits(vi_pick(mask, vf_bits(yes), vf_bits(no)));
}
INLINE vf vf_keep(vi mask, vf v) { return vf_of_bits(vf_bits(v) & mask); }
INLINE vi vi_has(vi v, int32_t flags) { return ~vi_eq(v & flags, vi_all(0)); }

INLINE vf vf_abs(vf v) { return vf_of_bits(vf_bits(v) & INT32_MAX); }
INLINE vf vf_clamp(vf v, float low, float high) {
  return vf_min(vf_all(high), vf_max(vf_all(low), v));
}
INLINE vi vi_clamp(vi v, int32_t low, int32_t high) {
  return vi_min(vi_max(v, vi_all(low)), vi_all(high));
}
INLINE vf vf_mix(vf from, vf to, vf share) { return from + (to - from) * share; }

// The nearest integer, for |v| < 2^22. Adding 1.5 * 2^23 leaves it in the low mantissa bits, which
// is cheaper than wasm's saturating conversion and is defined for every input.
INLINE vi vf_round(vf v) { return (vi)((vu)vf_bits(v + 12582912.0f) - 0x4B400000u); }

// vf_of_int for numbers from 0 up to 2^23, by the reverse of that trick. Where LLVM can tell that a
// number is not negative it converts it as unsigned, and in wasm on x86 that takes eight
// instructions.
INLINE vf vf_of_small(vi v) { return vf_of_bits(v | 0x4B000000) - 8388608.0f; }

// log2 of a positive number, to 0.005: the exponent, plus a parabola through the mantissa.
INLINE vf vf_log2(vf v) {
  vi bits = vf_bits(v);
  vf mantissa = vf_of_bits((bits & 0x007FFFFF) | 0x3F800000) - 1.0f;
  return vf_of_int((bits >> 23) - 127) + mantissa * (1.3466f - 0.3466f * mantissa);
}

INLINE vu vu_hash(vu h) {
  h = (h ^ h >> 16) * 0x7FEB352Du;
  h = (h ^ h >> 15) * 0x846CA68Bu;
  return h ^ h >> 16;
}
