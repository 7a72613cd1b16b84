// Each SIMD operation over seeded and awkward inputs, summed up as a digest.
#include <stdio.h>

#include "base/maths.h"
#include "base/random.h"
#include "base/simd.h"

enum { CASES = 4096 };

static float floats[2][CASES], modest[CASES];
static uint32_t words[2][CASES];
static int32_t places[CASES], ramp[CASES];

static void fill(void) {
  const float awkward[] = {0.0f,
                           -0.0f,
                           0.5f,
                           -0.5f,
                           1.5f,
                           2.5f,
                           1e-40f,
                           3e38f,
                           __builtin_inff(),
                           -__builtin_inff(),
                           __builtin_nanf("")};
  for (uint32_t i = 0; i < CASES; i++) {
    modest[i] = i % 2 ? (random_unit(5, i) - 0.5f) * 8e6f : (float)i / 2 - 999;
    places[i] = (int32_t)(random_key(6, i) % CASES);
    ramp[i] = (int32_t)(i * 5 / 7);
    for (uint32_t side = 0; side < 2; side++) {
      words[side][i] = random_key(side, i % 5 ? i : 0);
      floats[side][i] = random_key(side + 2, i) % 2 ? awkward[words[side][i] % COUNT_OF(awkward)]
                                                    : random_unit(side, i) - 0.5f;
    }
  }
}

static vu gather_two(const int32_t *at, int which) {
  vu two[2];
  vu_gather_two((const uint32_t *)words, at, &two[0], &two[1]);
  return two[which];
}

#define CHECK(expression)                                                                          \
  for (int i = 0; i < CASES; i += LANES) {                                                         \
    vf a = vf_load(floats[0] + i), b = vf_load(floats[1] + i), m = vf_load(modest + i);            \
    vu u = vu_load(words[0] + i), v = vu_load(words[1] + i), pair = u & 0x00FF00FFu;               \
    (void)a, (void)b, (void)m, (void)v, (void)pair;                                                \
    vu_store(out + i, (vu)(expression));                                                           \
  }                                                                                                \
  printf("%s %016llx\n", #expression, (unsigned long long)digest_add(0, out, sizeof out))

void KERNEL(print_operations)(void) {
  static uint32_t out[CASES];
  fill();
  CHECK(vf_bits(vf_min(a, b)));
  CHECK(vf_bits(vf_max(a, b)));
  CHECK(vf_bits(vf_clamp(a, -0.25f, 2)));
  CHECK(vf_lt(a, b));
  CHECK(vf_round(m));
  CHECK(vf_bits(vf_sqrt(vf_abs(m))));
  CHECK(vf_bits(vf_log2(vf_abs(m) + 1e-9f)));
  CHECK(vf_bits(vf_of_int((vi)u)));
  CHECK(vf_bits(vf_of_small((vi)(u >> 9))));
  CHECK(vi_min((vi)u, (vi)v));
  CHECK(vi_max((vi)u, (vi)v));
  CHECK(vi_lt((vi)u, (vi)v));
  CHECK(vi_eq((vi)u, vi_all((int32_t)words[0][0])));
  CHECK(bytes_eq((vi)(u & 0x81818181u), (vi)(v & 0x81818181u)));
  CHECK(vi_load_bytes((const uint8_t *)words + i));
  CHECK(vi_load_shorts((const uint16_t *)words + i));
  CHECK(vi_gather_bytes((const uint8_t *)words, places + i));
  CHECK(vu_gather(words[1], places + i));
  CHECK(gather_two(places + i, 0));
  CHECK(gather_two(places + i, 1));
  CHECK(vu_gather_near(words[0] + ramp[i], near_pattern(ramp + i)));
  CHECK(vf_bits(vf_gather(modest, places + i)));
  CHECK(vu_hash(u));
  CHECK(pair_times(pair, pair_factor(v >> 24)));
  CHECK(pair_times(pair, pair_factor_of_top_byte(v)));
  CHECK(pair_over_255(pair_product(pair, pair_high_bytes(v))));
  CHECK(pair_join(pair, pair_high_bytes(v)));
  CHECK(bytes_add_saturating(u, v));
}
