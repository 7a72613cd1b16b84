// A scene's own scents, grains and kept numbers in a run: its limits, and its ways of repeating.
#include "unit.h"

static float scent_at(Formicary *f, int x, int y) {
  FormicaryScent scent;
  assert_true(formicary_own_scent(f, "a", &scent));
  return scent.values[y / CELL * scent.width + x / CELL];
}

TEST(means_no_scent_passes_rock_or_is_smelt_through_it) {
  Formicary *f =
      opened("world 160 80\nset ants 200\nset release 0\nscent a diffusion=0.8\n"
             "wall line 70 -9 90 89 1\nsource a rect 0 0 60 80 50\nnest 120 40 8 rule=r\n"
             "rule r sense_distance = 48 * own\n"
             "rule r memory = memory + a_left + a_front + a_right + a_here");
  assert_true(formicary_step(f, 400) && scent_at(f, 64, 40) > 1);
  for (int y = 0; y < 80; y += CELL) assert_true(scent_at(f, 92, y) == 0);
  const Colony *colony = f->run.world.colonies;
  for (int ant = 0; ant < colony->count; ant++) assert_true(colony->memory[ant] == 0);
}

TEST(means_a_wall_that_is_painted_over_scent_gives_none_off) {
  Formicary *f = opened("world 160 80\nset ants 0\nscent a diffusion=0.8 half_life=1000");
  assert_true(formicary_step(f, 1));
  run(f, "spray a 80 40 8 9");
  assert_true(scent_at(f, 80, 40) == 9);
  run(f, "wall circle 80 40 9");
  assert_true(formicary_step(f, 60));
  assert_true(scents_total(&f->run.world.scents, &f->run.world.terrain, 0) == 0);
}

TEST(means_each_limit_is_refused_at_once) {
  static const struct {
    const char *line;
    int most;
  } LIMITS[] = {{"scent s%d\n", MAX_SCENTS - 1},
                {"keep k%d\n", MAX_KEPT},
                {"grains g%d circle 50 50 9 1\n", MAX_GRAIN_KINDS},
                {"source a circle 50 50 9 1%d\n", MAX_SOURCES},
                {"grains g circle %d 50 4 full\n", MAX_BATCHES}};
  for (int i = 0; i < COUNT_OF(LIMITS); i++) {
    Formicary *f = opened("world 4096 100\nset ants 0\nscent a");
    Text lines = {0};
    for (int n = 0; n < LIMITS[i].most; n++) text_print(&lines, LIMITS[i].line, n);
    run(f, lines.chars);
    text_free(&lines);
    const char *saved = kept_scene(f);
    assert_false(try_format(f, LIMITS[i].line, LIMITS[i].most));
    assert_int_equal(formicary_error_code(f), FORMICARY_LIMIT);
    assert_string_equal(formicary_save(f), saved);
  }
  static const char *const OUT_OF_RANGE[] = {
      "grains g rect 0 0 40 40 101", "at 9 grains g rect 0 0 40 40 101",
      "scent a diffusion=0.9",       "scent a half_life=0",
      "spray a 9 9 9 100001",        "source a circle 9 9 9 -1"};
  Formicary *f = opened("world 100 100\nscent a\ngrains g rect 0 0 40 40 100");
  for (int i = 0; i < COUNT_OF(OUT_OF_RANGE); i++) {
    assert_false(try_run(f, OUT_OF_RANGE[i]));
    assert_int_equal(formicary_error_code(f), FORMICARY_RANGE);
  }
}

static const char SITE[] =
    "world 160 120\nset ants 50\nset release 0\nscent a half_life=2\nkeep k\n"
    "source a circle 30 30 9 2\ngrains sand rect 0 80 160 40 full solid=yes name=bed\n"
    "clear circle 80 90 14\ngrains seed rect 0 0 160 60 80\nrule r take = 0.4\nrule r drop = 0.1\n"
    "rule r k = k + a_here\nrule r lay_a = holds_sand\nnest 80 40 8 rule=r name=home\n"
    "at 1 spray a 80 40 20 3\nat 2 grains sand circle 40 40 12 9\nat 3 clear circle 30 90 16";

static void drag(Formicary *f, const char *tool, int x, int y, uint32_t *seed) {
  static const FormicaryPointer EVENTS[] = {FORMICARY_PRESS, FORMICARY_MOVE, FORMICARY_RELEASE};
  formicary_set(f, "tool", tool);
  for (int i = 0; i < COUNT_OF(EVENTS); i++) {
    formicary_pointer(f, EVENTS[i], (float)(x + 14 * i), (float)y);
    formicary_step(f, draw_lot(seed, 2) * 5);
  }
}

TEST(means_brushes_spray_and_pour_and_undo_takes_that_back) {
  uint32_t seed = 1;
  Formicary *f = opened("world 160 120\nset ants 0\nscent a\ngrain sand");
  formicary_resize(f, 160, 120, 1);
  assert_true(formicary_view(f, "whole", false) && formicary_step(f, 9));
  drag(f, "a", 40, 40, &seed);
  drag(f, "sand", 90, 80, &seed);
  assert_true(scent_at(f, 40, 40) > 0 && world_count_grains(&f->run.world, 0).lying > 0);
  for (int i = 0; i < 2; i++) assert_true(formicary_act(f, "undo"));
  arrive(f);
  assert_true(scent_at(f, 40, 40) == 0 && world_count_grains(&f->run.world, 0).lying == 0);
}

// Some of these are refused, which must change nothing.
static void change_at_random(Formicary *f, uint32_t *seed) {
  static const char *const COMMANDS[] = {"grains sand circle %d %d 14 full solid=yes",
                                         "grains seed circle %d %d 14 9",
                                         "grains dust circle %d %d 20 full",
                                         "clear circle %d %d 20",
                                         "wall circle %d %d 12",
                                         "source a circle %d %d 9 1",
                                         "spray a %d %d 20 2",
                                         "spray b %d %d 20 2\nset speed 70",
                                         "at 2.5 spray a %d %d 9 1",
                                         "scent b half_life=1%d",
                                         "scent c\nkeep m",
                                         "keep j",
                                         "grain dust",
                                         "forget b",
                                         "forget j",
                                         "forget dust",
                                         "rule r j = j + b_left",
                                         "rule r sense_angle = %d",
                                         "colour soil 000%03d",
                                         "set gravity 1",
                                         "set lifespan 2",
                                         "set ants %d",
                                         "seed %d"};
  static const char *const EDITS[] = {"move @%u 9 -7", "delete @%u", "duplicate @%u", "hide @%u",
                                      "edit @%u colour=123456"};
  static const char *const TOOLS[] = {"a", "sand", "seed", "erase", "wall", "select"};
  const Layout *layout = run_layout(&f->run);
  const int x = draw_lot(seed, 160), y = draw_lot(seed, 120), kind = draw_lot(seed, 12);
  if (kind < 5)
    try_format(f, COMMANDS[draw_lot(seed, COUNT_OF(COMMANDS))], x, y);
  else if (kind == 5 && layout->count)
    try_format(f, EDITS[y % COUNT_OF(EDITS)], layout->entities[x % layout->count].id);
  else if (kind < 9)
    formicary_act(f, y % 3 ? "undo" : "redo");
  else if (kind == 9)
    assert_true(formicary_seek(f, (uint32_t)draw_lot(seed, (int)f->run.story.furthest + 1)));
  else
    drag(f, TOOLS[draw_lot(seed, COUNT_OF(TOOLS))], x, y, seed);
}

static void assert_same_at(Formicary *other, uint32_t tick, uint64_t hash) {
  assert_true(formicary_seek(other, tick));
  assert_int_equal(formicary_hash(other), hash);
}

static void assert_repeats(Formicary *f) {
  const uint32_t now = formicary_tick(f);
  const uint64_t hash = formicary_hash(f);
  assert_string_equal(formicary_save(opened(kept_scene(f))), formicary_save(f));
  const char *replay = formicary_replay(f);
  assert_string_equal(replay ? "" : formicary_error(f), "");
  assert_same_at(opened(replay), now, hash);
  assert_same_at(opened(formicary_save_run(f)), now, hash);
  for (int with_world = 0; with_world < 2; with_world++) {
    uint32_t size;
    const uint8_t *point = formicary_resume_point(f, with_world, &size);
    Formicary *resumed = opened("set ants 1");
    assert_true(formicary_resume(resumed, point, size));
    assert_same_at(resumed, now, hash);
  }
  for (int halves = 1; halves >= 0; halves--) {
    assert_true(formicary_seek(f, now / 2 * (uint32_t)halves));
    assert_same_at(f, now, hash);
  }
}

TEST(means_repeat_exactly_after_random_edits_undos_and_seeks) {
  for (uint32_t trial = 1; trial <= 24; trial++) {
    uint32_t seed = trial;
    Formicary *f = opened(SITE);
    formicary_set(f, "timeline", "on");
    formicary_resize(f, 160, 120, 1);
    formicary_step(f, trial % 2 ? 280 : 20);
    for (int change = 0; change < 40; change++) {
      change_at_random(f, &seed);
      arrive(f);
      assert_world_is_sound(&f->run.world);
      formicary_step(f, draw_lot(&seed, 3) * 13);
    }
    assert_repeats(f);
  }
}
