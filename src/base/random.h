// Random numbers are hashes of what they are for, such as (seed, ant, tick), so that no result
// depends on which thread asks first.
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline uint32_t random_hash(uint32_t h) {
  h = (h ^ h >> 16) * 0x7FEB352Du;
  h = (h ^ h >> 15) * 0x846CA68Bu;
  return h ^ h >> 16;
}

static inline uint32_t random_key(uint32_t key, uint32_t part) {
  return random_hash(random_hash(key + 0x9E3779B9u) ^ part);
}

// From 0 up to, not including, 1.
static inline float random_unit(uint32_t key, uint32_t part) {
  return (float)(random_key(key, part) >> 8) * (1.0f / 16777216);
}

// Smooth noise from 0 to 1 with features one unit apart. It repeats every `period` units, a power
// of two.
float random_noise(uint32_t key, float x, float y, int period);

// Adds bytes to a running 64-bit digest. Good for telling states apart, not for security.
uint64_t digest_add(uint64_t digest, const void *bytes, size_t size);
