// What a finger does, on a picture in which a pixel is a unit.
#include "unit.h"

static Formicary *on_screen(const char *scene) {
  Formicary *f = opened(scene);
  formicary_resize(f, 400, 300, 1);
  assert_true(formicary_view(f, "whole", false));
  return f;
}

static bool tap(Formicary *f, float x, float y) {
  const bool ok = formicary_pointer(f, FORMICARY_PRESS, x, y);
  formicary_pointer(f, FORMICARY_RELEASE, x, y);
  return ok;
}

static void swipe(Formicary *f, float x, float y, float dx, float dy) {
  assert_true(formicary_pointer(f, FORMICARY_PRESS, x, y));
  assert_true(formicary_pointer(f, FORMICARY_MOVE, x + dx / 2, y + dy / 2));
  assert_true(formicary_pointer(f, FORMICARY_RELEASE, x + dx, y + dy));
}

TEST(pointer_zooming_keeps_the_followed_ant_and_the_zoom) {
  Formicary *f = on_screen("world 400 300\nset ants 20\nnest 200 150 16");
  formicary_step(f, 60);
  assert_true(formicary_watch(f, FORMICARY_ANY_ANT, false));
  picture_digest(f);
  const Camera before = f->viewer.view.camera;
  formicary_look(f, 0, 0, 10, 10, 0.45f);
  picture_digest(f);
  assert_int_not_equal(f->viewer.view.watched.id, NO_ANT);
  assert_true(f->viewer.view.camera.zoom == before.zoom * 0.45f);
  assert_true(vec_distance(f->viewer.view.camera.centre, before.centre) < 0.01f);
  tap(f, 20, 20);
  assert_int_equal(f->viewer.view.watched.id, NO_ANT);
}

TEST(pointer_without_following_a_tap_picks_and_the_camera_stays) {
  Formicary *f = on_screen("world 400 300\nset ants 200\nnest 200 150 16");
  formicary_step(f, 30);
  assert_true(formicary_set(f, "following", "off"));
  tap(f, 200, 150);
  assert_int_not_equal(f->editor.pick.ant, NO_ANT);
  assert_true(f->viewer.at_home);
  assert_true(formicary_watch(f, f->editor.pick.ant, false));
  tap(f, 20, 20);
  swipe(f, 20, 20, 50, 0);
  assert_int_not_equal(f->viewer.view.watched.id, NO_ANT);
}

TEST(pointer_a_swipe_among_fish_scares_them_and_pans_only_once_zoomed) {
  Formicary *f = on_screen("world 400 300\npond rect 0 0 400 300 fish=50");
  formicary_step(f, 10);
  swipe(f, 100, 150, 120, 0);
  assert_true(f->viewer.at_home);
  assert_contains(formicary_replay(f), "scare 100 150");
  formicary_look(f, 0, 0, 200, 150, 2);
  swipe(f, 100, 150, 120, 0);
  assert_int_equal(round_int(f->viewer.view.camera.centre.x), 140);
}

TEST(pointer_a_small_selected_nest_moves_and_its_handle_resizes_it) {
  Formicary *f = on_screen("world 400 300\nnest 100 150 6");
  formicary_set(f, "tool", "select");
  tap(f, 100, 150);
  swipe(f, 106, 150, 20, 10);
  swipe(f, 136, 160, 20, 10);
  assert_contains(formicary_save(f), "nest 140 170 6\n");
  swipe(f, 168, 170, 10, 0);
  assert_contains(formicary_save(f), "nest 140 170 16\n");
}

TEST(pointer_food_goes_only_where_ants_can_walk) {
  Formicary *f = on_screen("world 400 300\nwall rect 180 0 40 300\npond circle 60 60 40");
  const char *before = kept_scene(f), *tools[] = {"add-food", "food"};
  for (int i = 0; i < COUNT_OF(tools); i++) {
    formicary_set(f, "tool", tools[i]);
    assert_false(tap(f, 200, 150) || tap(f, 60, 60) || tap(f, -20, 150));
    assert_contains(formicary_error(f), "no ant can walk there");
    assert_string_equal(formicary_save(f), before);
  }
  swipe(f, 150, 150, 100, 0);
  assert_int_equal(f->run.world.food.count, 2);
}

TEST(pointer_food_is_not_hung_in_the_air) {
  Formicary *f = on_screen("world 400 300\nset gravity 1\nwall rect 0 200 400 100");
  const char *tools[] = {"add-food", "food"};
  for (int i = 0; i < COUNT_OF(tools); i++) {
    formicary_set(f, "tool", tools[i]);
    assert_false(tap(f, 200, 60));
    assert_contains(formicary_error(f), "put the food down on something");
    assert_true(tap(f, 100 + 200 * (float)i, 192));
    assert_int_equal(f->run.world.food.count, i + 1);
  }
}

TEST(pointer_dragged_food_crosses_rock_but_is_not_left_on_it) {
  Formicary *f = on_screen("world 400 300\nwall rect 180 0 40 300\nfood 100 150 10 50");
  formicary_set(f, "tool", "select");
  assert_true(formicary_pointer(f, FORMICARY_PRESS, 100, 150));
  assert_true(formicary_pointer(f, FORMICARY_MOVE, 160, 150));
  assert_true(formicary_pointer(f, FORMICARY_MOVE, 200, 150));
  assert_false(formicary_pointer(f, FORMICARY_RELEASE, 200, 150));
  assert_contains(formicary_error(f), "no ant can walk there");
  assert_contains(formicary_save(f), "food 160 150 10 50\n");
  swipe(f, 160, 150, 100, 0);
  assert_contains(formicary_save(f), "food 260 150 10 50\n");
}
