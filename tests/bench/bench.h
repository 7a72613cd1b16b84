// The benchmarks that run in C, natively or in wasm. Each prints "name value" lines; bench.mjs
// repeats them and works out the ratios.
#pragma once

#include <stdio.h>

#include "core/session.h"

// What is compared takes turns this many times, so that a busy moment falls on both sides.
enum { TURNS = 8 };

static inline void report(const char *name, double value) { printf("%s %.5f\n", name, value); }

void bench_blending(void);
void bench_sprites(void);
void bench_batching(void);
