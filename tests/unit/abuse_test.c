// Seeded sequences of edits, and the pipeline under more threads than it can use.
#include "core/api/actions.h"
#include "unit.h"

static void set_to_an_end(Formicary *f, int param, bool high) {
  const ParamInfo *info = &PARAM_INFO[param];
  // The full two million have a test of their own.
  bool huge = high && (param == PARAM_ants || param == PARAM_birth_limit);
  assert_true(formicary_slide(f, info->name, huge ? 0.55f : (float)high));
}

// Returns whether it gave a command of the scene language that was accepted.
static bool edit_at_random(Formicary *f, uint32_t *seed) {
  static const char *const PLACED[] = {
      "nest %d %d %d",         "food %d %d %d 40 regrow=50",
      "wall circle %d %d %d",  "clear circle %d %d %d",
      "mud circle %d %d %d",   "pond circle %d %d %d fish=30 lead=route",
      "caves circle %d %d %d", "gate g%d %d 0 %d 90",
      "world %d %d # %d",      "at 0.%d wall circle %d 40 %d"};
  static const char *const TARGETED[] = {"delete @%d",       "move @%d 37 -22", "scale @%d 3",
                                         "hide @%d",         "show @%d",        "duplicate @%d",
                                         "edit @%d layer=-3"};
  static const char *const WHOLESALE[] = {"wall rect 0 0 4096 4096", "clear rect -99 -99 5000 5000",
                                          "pond rect 0 0 999 999 fish=9", "cancel all"};
  int x = draw_lot(seed, 260) - 30, y = draw_lot(seed, 260) - 30, size = 1 + draw_lot(seed, 70);
  const Layout *layout = run_layout(&f->run);
  switch (draw_lot(seed, 10)) {
  case 0: set_to_an_end(f, draw_lot(seed, PARAM_COUNT), x % 2); break;
  case 1:
    return try_format(f, TARGETED[draw_lot(seed, COUNT_OF(TARGETED))],
                      layout->count ? (int)layout->entities[size % layout->count].id : 0);
  case 2: return try_format(f, "%s", WHOLESALE[draw_lot(seed, COUNT_OF(WHOLESALE))]);
  case 3: formicary_act(f, ACTION_INFO[draw_lot(seed, ACTION_COUNT)].name); break;
  case 4: formicary_pointer(f, (FormicaryPointer)draw_lot(seed, 4), (float)x, (float)y); break;
  case 5: formicary_resize(f, x, y, (float)size / 20); break;
  case 6: formicary_act(f, x % 3 ? "undo" : "redo"); break;
  default: return try_format(f, PLACED[draw_lot(seed, COUNT_OF(PLACED))], x, y, size);
  }
  return false;
}

TEST(abuse_random_edits_leave_a_sound_world_that_saves_and_loads) {
  for (uint32_t trial = 1; trial <= 30; trial++) {
    uint32_t seed = trial;
    Formicary *f =
        opened("world 200 200\nset ants 150\nset release 0\nnest 60 100 12\nfood 130 100 20 90");
    int accepted = 0;
    for (int edit = 0; edit < 120; edit++) {
      accepted += edit_at_random(f, &seed);
      assert_world_is_sound(&f->run.world);
      assert_true(formicary_step(f, draw_lot(&seed, 12)));
      assert_world_is_sound(&f->run.world);
      if (edit % 6 == 0) picture_digest(f);
    }
    // About sixty commands are given.
    assert_in_range(accepted, 25, 120);
    Formicary *replayed = opened(formicary_replay(f));
    assert_true(formicary_seek(replayed, formicary_tick(f)));
    assert_int_equal(formicary_hash(replayed), formicary_hash(f));
    Formicary *loaded = opened(kept_scene(f));
    assert_string_equal(formicary_save(loaded), formicary_save(f));
    assert_true(formicary_act(f, "restart") && formicary_step(f, 70) && formicary_step(loaded, 70));
    assert_int_equal(world_hash(&loaded->run.world), world_hash(&f->run.world));
  }
}

TEST(abuse_each_parameter_at_both_ends) {
  for (int i = 0; i < 2 * PARAM_COUNT; i++) {
    Formicary *f = opened("world 240 160\nset ants 90\nnest 30 80 12\nnest 200 30 9\nfood 90 80 20 "
                          "endless\nmud circle 60 60 30\npond circle 170 110 40 fish=40");
    formicary_resize(f, 120, 80, 1);
    formicary_step(f, 40);
    set_to_an_end(f, i / 2, i % 2);
    formicary_step(f, 80);
    assert_world_is_sound(&f->run.world);
    picture_digest(f);
  }
}

TEST(abuse_the_largest_world_runs) {
  Formicary *f = opened("world 4096 4096\nset ants 2000000\nset release 0\nnest 0 0 9\nnest 4096 "
                        "4096 9\nnest 4096 0 9\nnest 0 4096 9\n"
                        "pond circle 2048 2048 1500 fish=100000");
  formicary_resize(f, 320, 200, 1);
  formicary_step(f, 4);
  picture_digest(f);
  assert_world_is_sound(&f->run.world);
  assert_int_equal(world_census(&f->run.world).ants + f->run.world.shoal.count, 2100000);
}

TEST(abuse_resizing_to_nothing_and_to_8k_in_mid_frame) {
  const int sizes[][2] = {{640, 360}, {0, 0}, {7680, 4320}, {1, 1}, {0, 500}, {640, 360}};
  Formicary *f = opened("classic");
  formicary_set(f, "threads", "2");
  formicary_resize(f, 640, 360, 1);
  uint64_t first = picture_digest(f);
  for (int i = 0; i < COUNT_OF(sizes); i++) {
    assert_true(formicary_compose(f) && formicary_render(f));
    formicary_resize(f, sizes[i][0], sizes[i][1], 1);
  }
  assert_int_equal(picture_digest(f), first);
}

static void count_item(void *context, int item, int worker) {
  (void)worker;
  ((int *)context)[item]++;
}

TEST(threads_run_each_item_once) {
  Pool *pool = pool_create();
  for (uint32_t seed = 1, round = 0; round < 400; round++) {
    int front[40] = {0}, back[40] = {0}, count = draw_lot(&seed, 40);
    pool_set_threads(pool, 1 + draw_lot(&seed, 12));
    background_start(pool, count_item, back, 39 - count);
    parallel_for(pool, count_item, front, count);
    background_finish(pool);
    for (int i = 0; i < 40; i++)
      assert_true(front[i] == (i < count) && back[i] == (i < 39 - count));
  }
  pool_destroy(pool);
}

// As the page runs it: the next frame is stepped, edited and composed while this one renders.
static uint64_t pipelined(const char *threads, const char *scene) {
  Formicary *f = opened(scene);
  run(f, "set ants 14000\nset release 0\ngate g 640 0 640 720");
  formicary_set(f, "threads", threads);
  uint64_t digest = 0;
  for (int frame = 0; frame < 40; frame++) {
    if (frame % 16 == 0) formicary_resize(f, 150 + frame, 100 + 2 * frame, 1);
    if (frame == 10) run(f, "wall circle 600 300 50");
    if (frame == 22) formicary_look(f, 5, 5, 70, 50, 9);
    if (frame == 34) run(f, "set trails markers");
    formicary_advance(f, 1000.0 / 60);
    assert_true(formicary_compose(f));
    digest = digest_add(digest, formicary_pixels(f),
                        sizeof(Pixel) * (size_t)f->viewer.picture.width *
                            (size_t)f->viewer.picture.height);
    assert_true(formicary_render(f));
  }
  return digest ^ world_hash(&f->run.world);
}

TEST(threads_beyond_cores_and_tiles_give_the_same_frames) {
  assert_int_equal(pipelined("13", "pond"), pipelined("1", "pond"));
  assert_int_equal(pipelined("3", "rivals"), pipelined("1", "rivals"));
}
