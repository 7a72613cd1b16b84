// Turns any bytes into draw commands, for the fuzzer and for the seeded tests.
#pragma once

#include "render/draw.h"

typedef struct {
  bool simd, batch;
  int threads;
} Variant;

// Renders what the bytes say, and returns a digest of the picture.
uint64_t digest_of_drawing(const uint8_t *bytes, size_t size, Variant variant);
