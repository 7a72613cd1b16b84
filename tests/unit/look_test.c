// The `draw` command, and ants as light.
#include "unit.h"

#define GLOW "draw glow exposure=2 ramp=000000,aa1133,ffffff ramp-3=000000,0000ff\n"
#define CROWD "world 320 180\nset ants 30000\nset release 0\nnest 99 90 9 start=anywhere hole=no\n"

TEST(look_draw_is_saved_undone_and_replayed) {
  Formicary *f = opened("world 64 64");
  formicary_step(f, 60);
  run(f, GLOW);
  assert_contains(formicary_save(opened(kept_scene(f))), GLOW);
  assert_contains(formicary_replay(f), "at 1 " GLOW);
  run(f, "draw ants size=12");
  assert_contains(formicary_save(f), "draw ants size=12\n");
  formicary_act(f, "undo");
  assert_contains(formicary_save(f), GLOW);
  formicary_act(f, "undo");
  assert_null(strstr(formicary_save(f), "draw"));
}

TEST(look_draw_names_each_mistake) {
  static const char *const CASES[][2] = {
      {"draw glow exposure=0", "exposure"},       {"draw glow ramp=ffffff", "2 to 8 colours"},
      {"draw glow ramp=000000,red", "not 'red'"}, {"draw glow ramp=#000000,#ffffff", "#"},
      {"draw ants exposure=2", "exposure"},       {"draw glo", "glow"}};
  Formicary *f = opened("world 64 64");
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    assert_false(try_run(f, CASES[i][0]));
    assert_contains(formicary_error(f), CASES[i][1]);
  }
}

TEST(look_glow_does_not_depend_on_earlier_frames) {
  Formicary *f = opened(CROWD "at 0.1 " GLOW), *fresh = opened(CROWD GLOW);
  formicary_set(f, "timeline", "on");
  formicary_resize(f, 333, 187, 1);
  formicary_resize(fresh, 333, 187, 1);
  uint64_t pictures[20];
  for (int tick = 0; tick < COUNT_OF(pictures); tick++) {
    pictures[tick] = picture_digest(f);
    formicary_step(f, 1);
  }
  assert_int_not_equal(pictures[0], picture_digest(fresh));
  formicary_step(fresh, 19);
  assert_int_equal(pictures[19], picture_digest(fresh));
  for (uint32_t tick = 18; tick > 10; tick--) {
    assert_true(formicary_seek(f, tick));
    assert_int_equal(pictures[tick], picture_digest(f));
    assert_int_not_equal(pictures[tick], pictures[tick + 1]);
  }
}

static int mean_red(Formicary *f, int width, int height) {
  formicary_resize(f, width, height, 1);
  picture_digest(f);
  const uint32_t *pixels = formicary_pixels(f);
  int sum = 0;
  for (int i = 0; i < width * height; i++) sum += pixel_channel(pixels[i], 0);
  return sum / (width * height);
}

// Evenly spread ants are halfway up the ramp at an exposure of 8.
TEST(look_glow_is_as_bright_at_any_size) {
  Formicary *f = opened(CROWD "draw glow exposure=8 ramp=000000,ff0000");
  formicary_step(f, 1);
  for (int scale = 4; scale <= 100; scale *= 5)
    assert_in_range(mean_red(f, 16 * scale, 9 * scale), 118, 132);
}
