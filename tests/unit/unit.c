// Runs the C tests: all of them, or those whose names start with the argument.
#include "unit.h"

#include <stdlib.h>

#include "sim/ants.h"

enum { MOST_TESTS = 1024, MOST_KEPT = 256 };

static struct CMUnitTest tests[MOST_TESTS];
static Formicary *sessions[MOST_KEPT];
static char *reports[MOST_KEPT];
static int test_count, session_count, report_count;

static int tidy(void **state) {
  (void)state;
  while (session_count) formicary_destroy(sessions[--session_count]);
  while (report_count) free(reports[--report_count]);
  return 0;
}

void unit_add(const char *name, CMUnitTestFunction test) {
  tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = test, .teardown_func = tidy};
}

static void check(Formicary *f, bool ok) { assert_string_equal(ok ? "" : formicary_error(f), ""); }

Formicary *opened(const char *scene) {
  Formicary *f = sessions[session_count++] = formicary_create();
  assert_non_null(f);
  check(f, strchr(scene, ' ') || !*scene ? formicary_load(f, "test", scene, strlen(scene))
                                         : formicary_load_builtin(f, scene));
  formicary_act(f, "forget");
  return f;
}

bool try_run(Formicary *f, const char *commands) {
  return formicary_run(f, "test", commands, strlen(commands));
}
void run(Formicary *f, const char *commands) { check(f, try_run(f, commands)); }

void arrive(Formicary *f) {
  int destination = formicary_destination(f);
  if (destination >= 0) check(f, formicary_seek(f, (uint32_t)destination));
}

void assert_contains(const char *text, const char *part) {
  assert_non_null(text);
  assert_string_equal(text && strstr(text, part) ? part : text, part);
}

const char *kept_scene(Formicary *f) { return reports[report_count++] = strdup(formicary_save(f)); }

uint64_t picture_digest(Formicary *f) {
  check(f, formicary_compose(f) && formicary_render(f));
  const uint32_t *pixels = formicary_pixels(f);
  return digest_add(0, pixels,
                    sizeof *pixels * (size_t)f->viewer.picture.width *
                        (size_t)f->viewer.picture.height);
}

// Judged by the bitmaps, which the ants never look at.
static bool is_open_ground(const Terrain *terrain, int32_t x, int32_t y) {
  if (x < 0 || y < 0 || x / UNIT >= terrain->width || y / UNIT >= terrain->height) return false;
  return !terrain_bit(terrain, LAYER_ROCK, x / UNIT, y / UNIT) &&
         !terrain_bit(terrain, LAYER_WATER, x / UNIT, y / UNIT);
}

void assert_world_is_sound(const World *world) {
  Census census = world_census(world);
  assert_int_equal(census.picked_up, census.delivered + census.carried);
  int astray = 0, askew = 0;
  for (const Colony *colony = world->colonies; colony < world->colonies + world->colony_count;
       colony++)
    for (int ant = 0; ant < colony->count; ant++) {
      astray += !is_open_ground(&world->terrain, colony->x[ant], colony->y[ant]);
      askew += !(abs_float(vec_length(ant_heading(colony, ant)) - 1) < 0.01f &&
                 is_finite(colony->charge[ant]));
    }
  for (int i = 0; i < world->shoal.count; i++) {
    const Fish *fish = &world->shoal.fish[i];
    astray += !terrain_bit(&world->terrain, LAYER_WATER, (int)fish->at.x, (int)fish->at.y);
    askew += !is_finite(vec_length(fish->velocity));
  }
  assert_int_equal(astray, 0);
  assert_int_equal(askew, 0);
}

int main(int count, char **arguments) {
  int chosen = 0;
  for (int i = 0; i < test_count; i++)
    if (count < 2 || keyword_starts_with(tests[i].name, arguments[1])) tests[chosen++] = tests[i];
  return _cmocka_run_group_tests("formicary", tests, (size_t)chosen, NULL, NULL) != 0;
}
