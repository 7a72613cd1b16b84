// The passing of time: by the tick, by the clock, and backward.
#include "core/api/session.h"

// No more ticks are begun in a frame after this long, which leaves time to draw it.
static const double TICK_BUDGET_MS = 10;
static const double LONGEST_FRAME_MS = 100, LONGEST_TICK_MS = 500, RATE_WINDOW_MS = 500;

uint32_t formicary_tick(const Formicary *f) { return f->run.world.tick; }

bool formicary_step(Formicary *f, int ticks) {
  for (; ticks > 0; ticks--) {
    f->viewer.view.seconds += 1.0 / TICKS_PER_SECOND;
    if (!run_tick(&f->run, f->pool, &f->error)) return false;
  }
  return true;
}

bool formicary_rewind(Formicary *f, uint32_t tick) {
  if (tick > (uint32_t)MAX_SECONDS * TICKS_PER_SECOND)
    return fail_as(&f->error, FORMICARY_RANGE, "a run may last at most %d simulated seconds",
                   MAX_SECONDS);
  f->ticks_owed = 0;
  return run_rewind(&f->run, tick, &f->error);
}

bool formicary_seek(Formicary *f, uint32_t tick) {
  return formicary_rewind(f, tick) && formicary_step(f, (int)(tick - formicary_tick(f)));
}

int formicary_destination(const Formicary *f) {
  const Run *run = &f->run;
  return run->destination > run->world.tick || run_is_behind(run) ? (int)run_moment(run) : -1;
}

bool formicary_approach(Formicary *f, uint32_t tick, double ms) {
  Run *run = &f->run;
  bool is_under_way = tick == run_moment(run);
  if (!is_under_way && !formicary_rewind(f, tick)) return false;
  run->destination = tick;
  double deadline = clock_ms() + ms;
  while (formicary_destination(f) >= 0) {
    if (!run_is_behind(run)) f->viewer.view.seconds += 1.0 / TICKS_PER_SECOND;
    if (!run_proceed(run, f->pool, &f->error)) {
      run->destination = 0;
      return false;
    }
    if (clock_ms() >= deadline) break;
  }
  return true;
}

// A tick with more changes than this has time for is finished in later frames.
static bool tick_within(Formicary *f, double deadline) {
  bool ok;
  do ok = run_proceed(&f->run, f->pool, &f->error);
  while (ok && run_is_behind(&f->run) && clock_ms() < deadline);
  return ok;
}

static void count_frame(Timings *timings, double elapsed_ms, int ticks) {
  timings->window_ms += elapsed_ms;
  timings->window_ticks += ticks;
  timings->window_frames += ticks > 0;
  if (timings->window_ms < RATE_WINDOW_MS) return;
  timings->rate = (float)(timings->window_ticks * 1000.0 / TICKS_PER_SECOND / timings->window_ms);
  timings->frames_per_second = (float)(timings->window_frames * 1000.0 / timings->window_ms);
  timings->window_ms = timings->window_ticks = timings->window_frames = 0;
}

int formicary_advance(Formicary *f, double elapsed_ms) {
  if (!(elapsed_ms > 0)) return 0;
  Viewer *viewer = &f->viewer;
  double began = clock_ms(),
         counted_ms = elapsed_ms < LONGEST_FRAME_MS ? elapsed_ms : LONGEST_FRAME_MS;
  viewer_glide_on(viewer, counted_ms);
  // A paused run that a timed command has stopped is left alone, so that it can still be drawn.
  if (formicary_destination(f) >= 0 && (f->run.destination || !f->options.paused)) {
    uint32_t from = formicary_tick(f);
    if (!formicary_approach(f, run_moment(&f->run), LONGEST_FRAME_MS / 2)) return -1;
    return (int)(formicary_tick(f) - from);
  }
  if (f->options.paused) return 0;
  viewer->view.seconds += counted_ms / 1000;
  f->ticks_owed += counted_ms * f->options.rate * TICKS_PER_SECOND / 1000;
  int ticks = 0;
  bool ok = true;
  // A tick may run a little early, so that jitter on a 60 Hz screen does not give 0, 2, 0, 2.
  while (ok && f->ticks_owed > 0.5 && (!ticks || clock_ms() - began < TICK_BUDGET_MS)) {
    ok = tick_within(f, began + LONGEST_TICK_MS);
    ticks++;
    f->ticks_owed--;
  }
  if (f->ticks_owed > 0.5) f->ticks_owed = 0;
  if (ticks) {
    viewer->advanced = formicary_tick(f);
    smooth_timing(&viewer->timings.simulate, clock_ms() - began);
  }
  count_frame(&viewer->timings, elapsed_ms, ticks);
  return ok ? ticks : -1;
}
