// What scents and grains cost. Each figure compares two worlds that take turns.
#include <stdlib.h>

#include "bench.h"

static void report_step_ratio(const char *name, Formicary *with, Formicary *without, int ticks) {
  double ns[2] = {0};
  for (int turn = 0; turn < 8 * TURNS; turn++) {
    ns[0] += ns_per_step(with, ticks);
    ns[1] += ns_per_step(without, ticks);
  }
  report(name, ns[0] / ns[1]);
}

void bench_farm(void) {
  Formicary *worlds[] = {open_world("farm", "", 180 * TICKS_PER_SECOND),
                         open_world("meadow", "", 30 * TICKS_PER_SECOND)};
  double ms[2] = {0};
  for (int i = 0; i < 2; i++) draw(worlds[i], 30);
  for (int turn = 0; turn < 4 * TURNS; turn++) {
    const double began = clock_ms();
    draw(worlds[turn % 2], 16);
    ms[turn % 2] += clock_ms() - began;
  }
  report("farm_frame_cost", ms[0] / ms[1]);
  for (int i = 0; i < 2; i++) formicary_destroy(worlds[i]);
}

#define MANY "set ants 100000\n"
enum { SPREAD_OUT_TICKS = 600 };

// The crowd's world has a grain on every fourth cell.
static void report_handling(const char *name, Formicary *plain, const char *rule) {
  Text changes = {0};
  text_print(&changes, MANY "grains seed rect 0 0 1920 1080 32000\n%sedit @1 rule=r", rule);
  Formicary *f = open_world(CROWD, text_string(&changes), SPREAD_OUT_TICKS);
  report_step_ratio(name, f, plain, 12);
  formicary_destroy(f);
  text_free(&changes);
}

// The classic rule of ants that sort, and then the worst case: they take and drop at every chance.
void bench_grains(void) {
  Formicary *plain = open_world(CROWD, MANY, SPREAD_OUT_TICKS);
  report_handling("grains_cost", plain,
                  "rule r take = seed_front * (0.1 / (0.1 + seed_near))^2\n"
                  "rule r drop = (seed_near / (0.3 + seed_near))^2\n");
  report_handling("restless_grains_cost", plain, "rule r take = 1\nrule r drop = 1\n");
  formicary_destroy(plain);
}

// Five scents, each smelt at three sensors and laid, against one.
void bench_scents(void) {
  Formicary *worlds[2];
  for (int i = 0; i < 2; i++) {
    Text changes = {0};
    text_add(&changes, MANY);
    for (int n = 0; n < 1 + 4 * i; n++)
      text_print(
          &changes,
          "scent s%d\nrule r memory = s%d_left + s%d_front + s%d_right\nrule r lay_s%d = 1\n", n, n,
          n, n, n);
    text_add(&changes, "edit @1 rule=r");
    worlds[i] = open_world(CROWD, text_string(&changes), SPREAD_OUT_TICKS);
    text_free(&changes);
  }
  Formicary *plain = open_world(CROWD, MANY, SPREAD_OUT_TICKS);
  double further = 0, built_in = 0;
  for (int turn = 0; turn < 4 * TURNS; turn++) {
    further += (ns_per_step(worlds[1], 12) - ns_per_step(worlds[0], 12)) / 4;
    built_in += ns_per_step(plain, 12);
  }
  report("further_scent_cost", further / built_in);
  formicary_destroy(plain);
  for (int i = 0; i < 2; i++) formicary_destroy(worlds[i]);
}

// Markers that nobody lays take the place of the field, so that no scent spreads.
static Formicary *digging_in(int width, int height) {
  Text scene = {0};
  text_print(&scene,
             "world %d %d\nset ants 2000\nset trails markers\nset gravity 1\nset release 0\n"
             "grains sand rect 0 200 %d %d full solid=yes\nrule r lay = 0\n"
             "rule r take = 0.1\nrule r drop = 0.02\nnest 600 196 8 hole=no rule=r",
             width, height, width, height - 200);
  Formicary *f = open_world(CROWD, "", 0);
  if (!formicary_load(f, "bench", scene.chars, (size_t)scene.length)) {
    fprintf(stderr, "%s\n", formicary_error(f));
    exit(1);
  }
  formicary_step(f, 120);
  text_free(&scene);
  return f;
}

void bench_digging(void) {
  Formicary *small = digging_in(1280, 720), *large = digging_in(4048, 2276);
  report_step_ratio("tenfold_digging_cost", large, small, 12);
  formicary_destroy(small);
  formicary_destroy(large);
}
