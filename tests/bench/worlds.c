// Benchmarks of whole worlds. Run from the project's root: bench [PART]...
#include <stdlib.h>

#include "bench.h"
#include "host/files.h"

#ifdef __EMSCRIPTEN__
#include <malloc.h>
#endif

static const char CROWD[] = "tests/scenes/crowd.colony";
enum { FORMED_TICKS = 1500 };

static Formicary *open_world(const char *scene, const char *changes, int ticks) {
  Formicary *f = formicary_create();
  Error error = {"the changes were refused"};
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

static double ns_per_step(Formicary *f, int ticks) {
  return ms_per_tick(f, ticks) * 1e6 /
         (double)(world_census(&f->world).ants + f->world.shoal.count);
}

// Whole frames, as the page runs them. Returns the time for each that went on drawing.
static double draw(Formicary *f, int frames) {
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

static void crowd(void) {
  Formicary *f = open_world(CROWD, "", FORMED_TICKS);
  report("step_ns", ns_per_step(f, 300));
  report("draw_ms", ms_per_drawing(f, 100));
  formicary_set(f, "threads", "2");
  report("step_two_ns", ns_per_step(f, 300));
  report("draw_two_ms", ms_per_drawing(f, 100));
  formicary_set(f, "threads", "1");
  formicary_set(f, "simd", "off");
  report("step_scalar_ns", ns_per_step(f, 60));
  report("draw_scalar_ms", ms_per_drawing(f, 20));
  formicary_destroy(f);
}

static double bytes_in_use(void) {
#ifdef __EMSCRIPTEN__
  return (double)mallinfo().uordblks;
#else
  return 0;
#endif
}

static void scaling(void) {
  Formicary *f = open_world(CROWD, "set ants 100000", FORMED_TICKS);
  report("step_100k_ns", ns_per_step(f, 400));
  draw(f, 4);
  double fewer = bytes_in_use();
  formicary_destroy(f);
  f = open_world(CROWD, "set ants 1000000", FORMED_TICKS);
  report("step_1m_ns", ns_per_step(f, 90));
  draw(f, 4);
  report("bytes_per_ant", (bytes_in_use() - fewer) / 900000);
  formicary_destroy(f);
}

// On one thread, the time outside parallel jobs is what no number of cores would shorten.
static void serial_share(void) {
  Formicary *f = open_world(CROWD, "set ants 500000", FORMED_TICKS);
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
  report("markers_alive", f->world.trails.markers.count);
  formicary_destroy(f);
}

static void fish(void) {
  Formicary *f = open_world("aquarium", "world 1280 720", 600);
  report("fish_ns", ns_per_step(f, 300));
  formicary_destroy(f);
  f = open_world("aquarium", "world 4048 2277\nedit @1 w=4048 h=2277 fish=100000", 600);
  report("fish_100k_ns", ns_per_step(f, 60));
  formicary_destroy(f);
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
               {"scaling", scaling},
               {"serial", serial_share},
               {"frames", frames},
               {"markers", markers},
               {"fish", fish},
               {"few", few},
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
