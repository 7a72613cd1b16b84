// What it costs to draw great crowds, in drafts as the page does, on one thread at 1280 x 720.
#include "bench.h"

enum { WARMING_FRAMES = 12, TIMED_FRAMES = 240 };

static void draw_drafts(Formicary *f, const char *name) {
  double drawing_ms = 0, serial_ms = 0;
  for (int frame = -WARMING_FRAMES; frame < TIMED_FRAMES; frame++) {
    formicary_advance(f, 1000.0 / TICKS_PER_SECOND);
    double shared = pool_parallel_ms(f->pool), began = clock_ms();
    formicary_compose_draft(f);
    double unshared_ms = clock_ms() - began - (pool_parallel_ms(f->pool) - shared);
    formicary_render(f);
    formicary_pixels(f);
    if (frame < 0) continue;
    drawing_ms += clock_ms() - began;
    serial_ms += unshared_ms;
  }
  char label[64];
  format_into(label, sizeof label, "%s_draw_ms", name);
  report(label, drawing_ms / TIMED_FRAMES);
  format_into(label, sizeof label, "%s_serial_draw_ms", name);
  report(label, serial_ms / TIMED_FRAMES);
  formicary_destroy(f);
}

void bench_million(void) { draw_drafts(open_world(CROWD, "set ants 1000000", 600), "million"); }
void bench_raid(void) { draw_drafts(open_world("raid", "", FORMED_TICKS), "raid"); }
void bench_slime(void) { draw_drafts(open_world("slime", "", 600), "slime"); }

// The two take turns frame by frame, so that a busy machine slows them alike.
void bench_glow(void) {
  Formicary *both[] = {open_world("slime", "", 600), open_world("slime", "draw ants", 600)};
  double drawing_ms[2] = {0};
  for (int turn = -2 * WARMING_FRAMES; turn < 2 * TIMED_FRAMES; turn++) {
    Formicary *f = both[turn & 1];
    formicary_advance(f, 1000.0 / TICKS_PER_SECOND);
    const double began = clock_ms();
    formicary_compose_draft(f);
    formicary_render(f);
    formicary_pixels(f);
    if (turn >= 0) drawing_ms[turn & 1] += clock_ms() - began;
  }
  report("glow_draw_ms", drawing_ms[0] / TIMED_FRAMES);
  report("glow_cost", drawing_ms[0] / drawing_ms[1]);
  for (int i = 0; i < 2; i++) formicary_destroy(both[i]);
}
