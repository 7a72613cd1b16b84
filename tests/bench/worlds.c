// Benchmarks of whole worlds. Run from the project's root: bench [PART]...
#include <stdlib.h>

#include "bench.h"
#include "host/files.h"

#ifdef __EMSCRIPTEN__
#include <malloc.h>
#endif

Formicary *open_world(const char *scene, const char *changes, int ticks) {
  Formicary *f = formicary_create();
  Error error = {.message = "the changes were refused"};
  if (!f || !open_scene(f, scene, &error) || !formicary_run(f, "bench", changes, strlen(changes))) {
    fprintf(stderr, "%s\n", error.message);
    exit(1);
  }
  formicary_set(f, "threads", "2");
  formicary_step(f, ticks);
  formicary_set(f, "threads", "1");
  formicary_resize(f, 1280, 720, 1);
  return f;
}

static double ms_per_tick(Formicary *f, int ticks) {
  double began = clock_ms();
  formicary_step(f, ticks);
  return (clock_ms() - began) / ticks;
}

double ns_per_step(Formicary *f, int ticks) {
  return ms_per_tick(f, ticks) * 1e6 /
         (double)(world_census(&f->run.world).ants + f->run.world.shoal.count);
}

double draw(Formicary *f, int frames) {
  double ms = 0;
  for (int i = 0; i < frames; i++) {
    formicary_advance(f, 1000.0 / TICKS_PER_SECOND);
    double began = clock_ms();
    formicary_compose(f);
    formicary_render(f);
    formicary_pixels(f);
    ms += clock_ms() - began;
  }
  return ms / frames;
}

static double ms_per_drawing(Formicary *f, int frames) {
  draw(f, 8);
  return draw(f, frames);
}

static double ms_per_frame(Formicary *f, int frames) {
  draw(f, 60);
  double began = clock_ms();
  draw(f, frames);
  return (clock_ms() - began) / frames;
}

// The step alone, for a profiler. It is the least of many short timings.
static void step(void) {
  Formicary *f = open_world(CROWD, "", FORMED_TICKS / 2);
  double least = 1e9;
  for (int turn = 0; turn < 8 * TURNS; turn++)
    least = min_float((float)least, (float)ns_per_step(f, 12));
  report("least_step_ns", least);
  formicary_destroy(f);
}

static void crowd(void) {
  Formicary *f = open_world(CROWD, "", FORMED_TICKS);
  double step[2] = {0}, drawing[2] = {0};
  for (int turn = 0; turn < 2 * TURNS; turn++) {
    formicary_set(f, "threads", turn % 2 ? "2" : "1");
    formicary_step(f, 6);
    step[turn % 2] += ns_per_step(f, 36) / TURNS;
    drawing[turn % 2] += ms_per_drawing(f, 12) / TURNS;
  }
  report("step_ns", step[0]);
  report("step_two_ns", step[1]);
  report("draw_ms", drawing[0]);
  report("draw_two_ms", drawing[1]);
  formicary_set(f, "threads", "1");
  formicary_set(f, "simd", "off");
  report("step_scalar_ns", ns_per_step(f, 60));
  formicary_destroy(f);
}

// The second world is ten times the first.
static void compare_sizes(Formicary *fewer, Formicary *more, const char *fewer_name,
                          const char *more_name) {
  double ns[2] = {0};
  for (int turn = 0; turn < TURNS; turn++) {
    ns[0] += ns_per_step(fewer, 120) / TURNS;
    ns[1] += ns_per_step(more, 12) / TURNS;
  }
  report(fewer_name, ns[0]);
  report(more_name, ns[1]);
  formicary_destroy(fewer);
  formicary_destroy(more);
}

static double bytes_in_use(void) {
#ifdef __EMSCRIPTEN__
  return (double)mallinfo().uordblks;
#else
  return 0;
#endif
}

static void scaling(void) {
  double at_first = bytes_in_use();
  Formicary *fewer = open_world(CROWD, "set ants 100000", FORMED_TICKS);
  draw(fewer, 8);
  double with_fewer = bytes_in_use();
  Formicary *more = open_world(CROWD, "set ants 1000000", FORMED_TICKS);
  draw(more, 8);
  report("bytes_per_ant", (bytes_in_use() - with_fewer - (with_fewer - at_first)) / 900000);
  compare_sizes(fewer, more, "step_100k_ns", "step_1m_ns");
}

// On one thread, the time outside parallel jobs is what no number of cores would shorten.
static void serial_share(void) {
  Formicary *f = open_world(CROWD, "set ants 500000", FORMED_TICKS);
  f->run.world.lays_in_bands = true; // as it would with many
  draw(f, 4);
  double shared = pool_parallel_ms(f->pool), began = clock_ms();
  draw(f, 120);
  report("serial_share", 1 - (pool_parallel_ms(f->pool) - shared) / (clock_ms() - began));
  formicary_destroy(f);
}

static void frames(void) {
  Formicary *f = open_world("classic", "", 1200);
  report("classic_ms", ms_per_frame(f, 200));
  formicary_resize(f, 3840, 2160, 3);
  report("classic_4k_ms", ms_per_frame(f, 20));
  formicary_destroy(f);
  f = open_world("rivals", "", 1200);
  report("rivals_ms", ms_per_frame(f, 100));
  formicary_destroy(f);
  f = open_world("classic", "world 4096 4096", 1200);
  report("large_world_ms", ms_per_frame(f, 60));
  formicary_destroy(f);
}

static void markers(void) {
  Formicary *f = open_world("classic", "set trails markers", 1200);
  report("markers_ns", ns_per_step(f, 300));
  report("markers_alive", f->run.world.trails.markers.count);
  formicary_destroy(f);
}

static void fish(void) {
  compare_sizes(open_world("aquarium", "world 1295 1295\nedit @1 w=1295 h=1295", 600),
                open_world("aquarium", "world 4096 4096\nedit @1 w=4096 h=4096 fish=100000", 600),
                "fish_ns", "fish_100k_ns");
}

// As many ants as the fastest CPU peer can number.
static void few(void) {
  Formicary *f = open_world("tests/scenes/open.colony", "set ants 25000", FORMED_TICKS);
  report("step_25k_ns", ns_per_step(f, 900));
  formicary_destroy(f);
}

int main(int count, char **arguments) {
  static const struct {
    const char *name;
    void (*run)(void);
  } PARTS[] = {{"crowd", crowd},
               {"step", step},
               {"scaling", scaling},
               {"serial", serial_share},
               {"frames", frames},
               {"figure", bench_figure},
               {"still", bench_still},
               {"pan", bench_pan},
               {"follow", bench_follow},
               {"zoom", bench_zoom},
               {"paint", bench_paint},
               {"million", bench_million},
               {"raid", bench_raid},
               {"slime", bench_slime},
               {"glow", bench_glow},
               {"markers", markers},
               {"fish", fish},
               {"few", few},
               {"timeline", bench_timeline},
               {"strokes", bench_strokes},
               {"rule", bench_rule},
               {"options", bench_options},
               {"farm", bench_farm},
               {"grains", bench_grains},
               {"scents", bench_scents},
               {"digging", bench_digging},
               {"blending", bench_blending},
               {"sprites", bench_sprites},
               {"batching", bench_batching}};
  for (int i = 0; i < COUNT_OF(PARTS); i++) {
    bool wanted = count == 1;
    for (int n = 1; n < count; n++) wanted = wanted || !strcmp(arguments[n], PARTS[i].name);
    if (wanted) PARTS[i].run();
  }
  return 0;
}
