// The benchmarks that run in C, natively or in wasm. Each prints "name value" lines; bench.mjs
// repeats them and works out the ratios.
#pragma once

#include <stdio.h>

#include "core/api/session.h"

// What is compared takes turns this many times, so that a busy moment falls on both sides.
enum { TURNS = 8 };

static inline void report(const char *name, double value) { printf("%s %.5f\n", name, value); }

// At 1280 x 720 and on one thread, after that many ticks.
Formicary *open_world(const char *scene, const char *changes, int ticks);
double ns_per_step(Formicary *f, int ticks);
// Whole frames, as the page runs them. Returns the time for each that went on drawing.
double draw(Formicary *f, int frames);

#define CROWD "tests/scenes/crowd.colony"
enum { FORMED_TICKS = 1500 };

void bench_figure(void);
void bench_still(void);
void bench_pan(void);
void bench_follow(void);
void bench_zoom(void);
void bench_paint(void);
void bench_million(void);
void bench_raid(void);
void bench_slime(void);
void bench_glow(void);
void bench_timeline(void);
void bench_strokes(void);
void bench_rule(void);
void bench_options(void);
void bench_farm(void);
void bench_grains(void);
void bench_scents(void);
void bench_digging(void);
void bench_blending(void);
void bench_sprites(void);
void bench_batching(void);
