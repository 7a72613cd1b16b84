#include "base/random.h"

#include <string.h>

#include "base/maths.h"

static float lattice(uint32_t key, int x, int y, int period) {
  return random_unit(key, (uint32_t)(x & (period - 1)) | (uint32_t)(y & (period - 1)) << 16);
}

float random_noise(uint32_t key, float x, float y, int period) {
  int col = floor_int(x), row = floor_int(y);
  float across = smooth_step(0, 1, x - (float)col), down = smooth_step(0, 1, y - (float)row);
  float top = mix(lattice(key, col, row, period), lattice(key, col + 1, row, period), across);
  float bottom =
      mix(lattice(key, col, row + 1, period), lattice(key, col + 1, row + 1, period), across);
  return mix(top, bottom, down);
}

static uint64_t stir(uint64_t digest, uint64_t word) {
  digest = (digest ^ word) * 0x9E3779B97F4A7C15ull;
  return digest ^ digest >> 29;
}

uint64_t digest_add(uint64_t digest, const void *bytes, size_t size) {
  const char *at = bytes;
  uint64_t word;
  digest = stir(digest, size + 1);
  for (; size >= sizeof word; at += sizeof word, size -= sizeof word) {
    memcpy(&word, at, sizeof word);
    digest = stir(digest, word);
  }
  word = 0;
  if (size) memcpy(&word, at, size);
  return stir(digest, word);
}
