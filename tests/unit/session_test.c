#include <stdlib.h>

#include "unit.h"

static const char SMALL[] =
    "world 400 300\nset ants 200\nnest 100 150 16\nfood 300 150 20 500 name=pile\n";

static Formicary *on_screen(const char *scene) {
  Formicary *f = opened(scene);
  formicary_resize(f, 400, 300, 1);
  return f;
}

static void drag(Formicary *f, Vec2 from, Vec2 to) {
  assert_true(formicary_pointer(f, FORMICARY_PRESS, from.x, from.y));
  for (int i = 1; i <= 10; i++)
    assert_true(formicary_pointer(f, i < 10 ? FORMICARY_MOVE : FORMICARY_RELEASE,
                                  mix(from.x, to.x, (float)i / 10),
                                  mix(from.y, to.y, (float)i / 10)));
}

TEST(session_ticks_at_sixty_a_second_on_any_screen) {
  const int rates[] = {30, 60, 75, 144};
  for (int i = 0; i < COUNT_OF(rates); i++) {
    Formicary *f = opened("world 16 16");
    for (int frame = 0; frame < 5 * rates[i]; frame++) formicary_advance(f, 1000.0 / rates[i]);
    assert_in_range(f->run.world.tick, 299, 301);
  }
}

TEST(session_drops_the_time_it_cannot_make_up) {
  Formicary *f = opened("world 16 16");
  assert_in_range(formicary_advance(f, 60000), 1, 6);
  assert_int_equal(formicary_advance(f, 1000.0 / 60), 1);
  formicary_set(f, "rate", "4");
  assert_in_range(formicary_advance(f, 1000.0 / 60), 2, 4);
  formicary_act(f, "pause");
  assert_int_equal(formicary_advance(f, 100), 0);
}

TEST(session_timed_commands_fire_on_their_tick_and_again_after_a_restart) {
  Formicary *f = opened("set ants 10\nnest 100 100 16\nat 1 set ants 20\nat 2 set speed 5");
  for (int run_number = 0; run_number < 2; run_number++) {
    formicary_step(f, 59);
    assert_int_equal(world_census(&f->run.world).ants, 10);
    formicary_step(f, 1);
    assert_int_equal(world_census(&f->run.world).ants, 20);
    formicary_act(f, "restart");
  }
  formicary_step(f, 60);
  run(f, "set ants 30");
  formicary_step(f, 60);
  assert_true(world_census(&f->run.world).ants == 30 && f->run.world.params.speed == 5);
  assert_contains(formicary_save(f), "at 1 set ants 20\n");
}

TEST(session_edits_keep_the_running_colony) {
  Formicary *f = opened(SMALL);
  formicary_step(f, 600);
  Census before = world_census(&f->run.world);
  run(f, "wall rect 180 0 60 300\nmove pile 0 20\nset speed 50");
  Census after = world_census(&f->run.world);
  assert_true(before.picked_up > 0);
  assert_memory_equal(&before, &after, sizeof before);
  assert_world_is_sound(&f->run.world);
}

TEST(session_a_stroke_is_one_step_to_undo) {
  const char *brushes[][2] = {{"wall", "wall line"}, {"mud", "mud line"}, {"food", "food 200"}};
  for (int i = 0; i < COUNT_OF(brushes); i++) {
    Formicary *f = on_screen(SMALL);
    formicary_step(f, 5);
    const char *before = kept_scene(f);
    formicary_set(f, "tool", brushes[i][0]);
    drag(f, (Vec2){200, 20}, (Vec2){200, 280});
    const char *after = kept_scene(f);
    assert_contains(after, brushes[i][1]);
    assert_true(formicary_act(f, "undo"));
    assert_string_equal(formicary_save(f), before);
    assert_false(formicary_act(f, "undo"));
    assert_true(formicary_act(f, "redo"));
    assert_string_equal(formicary_save(f), after);
  }
}

TEST(session_the_eraser_carves_rock_and_removes_food) {
  Formicary *f = on_screen(SMALL);
  run(f, "wall rect 190 0 20 300");
  formicary_set(f, "tool", "erase");
  drag(f, (Vec2){160, 150}, (Vec2){300, 150});
  assert_false(terrain_bit(&f->run.world.terrain, LAYER_ROCK, 200, 150));
  assert_true(terrain_bit(&f->run.world.terrain, LAYER_ROCK, 200, 100));
  assert_int_equal(f->run.world.food.count, 0);
}

TEST(session_places_moves_resizes_duplicates_and_deletes) {
  Formicary *f = on_screen(SMALL);
  formicary_set(f, "tool", "add-wall");
  drag(f, (Vec2){150, 20}, (Vec2){250, 70});
  assert_contains(formicary_save(f), "wall rect 150 20 100 50\n");
  formicary_act(f, "select");
  drag(f, (Vec2){170, 40}, (Vec2){180, 60});
  drag(f, (Vec2){260, 90}, (Vec2){240, 100});
  assert_true(formicary_act(f, "nudge-left") && formicary_edit(f, "name", "a \"b\"") &&
              formicary_act(f, "duplicate"));
  assert_contains(formicary_save(f),
                  "wall rect 156 40 80 60 name=\"a \\\"b\\\"\"\nwall rect 176 60 80 60 name=");
  assert_false(formicary_edit(f, "name", "x\ndelete pile"));
  assert_true(formicary_act(f, "delete"));
  assert_int_equal(f->run.story.latest.saved.layout.count, 3);
}

TEST(session_places_every_kind_of_entity) {
  Formicary *f = on_screen(SMALL);
  for (int kind = 0; kind < ENTITY_KINDS; kind++) {
    char tool[NAME_SIZE];
    nth_choice(TOOL_NAMES, TOOL_ADD + kind, tool);
    assert_true(formicary_set(f, "tool", tool) && formicary_act(f, "use"));
    assert_int_equal(selection(&f->editor, &f->run)->kind, kind);
  }
}

TEST(session_a_group_is_dragged_as_one) {
  Formicary *f =
      on_screen("world 400 300\nwall circle 50 50 20 group=g\nwall circle 150 50 20 group=g");
  formicary_set(f, "tool", "select");
  drag(f, (Vec2){50, 50}, (Vec2){60, 80});
  assert_contains(formicary_save(f), "wall circle 60 80 20 group=g\nwall circle 160 80 20 group=g");
}

static Pixel middle_pixel(Formicary *f, const char *commands) {
  run(f, commands);
  picture_digest(f);
  return f->viewer.picture.pixels[150 * 400 + 200];
}

TEST(view_layers_decide_what_is_in_front) {
  Formicary *f = on_screen("world 400 300\nwall rect 150 100 100 100 name=rock");
  Pixel rock = middle_pixel(f, ""), food = middle_pixel(f, "food 200 150 30 100 name=pile");
  assert_int_not_equal(rock, food);
  assert_int_equal(middle_pixel(f, "edit rock layer=1"), rock);
  assert_int_equal(middle_pixel(f, "edit pile layer=2"), food);
}

TEST(view_a_click_follows_an_ant) {
  Formicary *f = on_screen(SMALL);
  formicary_step(f, 120);
  Vec2 at = to_screen(&f->viewer.view.camera,
                      ant_place(&f->run.world, &f->run.world.colonies[0], 3, 0).at);
  drag(f, at, at);
  assert_int_equal(f->viewer.view.watched.id, 3);
  formicary_act(f, "step");
  picture_digest(f);
  assert_true(vec_distance(f->viewer.view.camera.centre,
                           ant_place(&f->run.world, &f->run.world.colonies[0], 3, 0).at) < 0.01f);
}

TEST(view_ripples_follow_deliveries_at_a_limited_rate) {
  Formicary *f = on_screen(SMALL);
  int ripples = 0;
  for (int frame = 0; frame < 600; frame++) {
    double last = f->viewer.view.domes[0].ripples[0].began;
    formicary_step(f, 1);
    formicary_compose(f);
    ripples += f->viewer.view.domes[0].ripples[0].began != last;
    assert_true(ripples <= world_census(&f->run.world).delivered);
  }
  assert_true(world_census(&f->run.world).delivered > 50);
  assert_in_range(ripples, 3, 9);
}

TEST(view_a_running_picture_settles_to_the_still_one) {
  Formicary *f = on_screen("world 400 300\nset ants 200\nset half_life 0.1\nnest 100 150 16\nfood "
                           "300 150 20 500\nat 1 set ants 0");
  for (int frame = 0; frame < 500; frame++) {
    formicary_advance(f, 1000.0 / 60);
    picture_digest(f);
  }
  formicary_advance(f, 1000.0 / 60);
  uint64_t running = picture_digest(f);
  assert_true(f->viewer.view.backdrop.is_kept);
  assert_int_equal(picture_digest(f), running);
  assert_false(f->viewer.view.backdrop.is_kept);
}

// With no scent to age, a frame put together from bands and untouched tiles is the whole one.
TEST(view_moving_ants_leave_nothing_behind) {
  const char *scene = "world 400 300\nset ants 5\nset release 0\nset speed 300\nnest 200 150 16";
  Formicary *running = on_screen(scene), *still = on_screen(scene);
  for (int frame = 0; frame < 120; frame++) {
    formicary_advance(running, 1000.0 / 60);
    formicary_step(still, 1);
    for (Formicary *f = running; f; f = f == running ? still : NULL) {
      const Field *field = &f->run.world.trails.field;
      for (int scent = 0; scent < SCENT_KINDS; scent++)
        memset(field->levels + field->origin[0][scent], 0,
               sizeof(float) * (size_t)terrain_cells(&f->run.world.terrain));
    }
    assert_int_equal(picture_digest(running), picture_digest(still));
  }
  assert_true(running->viewer.view.backdrop.is_kept && !still->viewer.view.backdrop.is_kept);
}

static int widest_difference(Formicary *a, Formicary *b) {
  const uint8_t *first = (const uint8_t *)formicary_pixels(a),
                *second = (const uint8_t *)formicary_pixels(b);
  int widest = 0;
  for (int i = 0; i < 4 * a->viewer.picture.width * a->viewer.picture.height; i++)
    widest = max_int(widest, abs(first[i] - second[i]));
  return widest;
}

static void pan_then_paint(Formicary *f, int frame) {
  if (frame < 60) {
    formicary_look(f, (float)(frame % 23 - 11), (float)(frame % 15 - 7), 90, 90, frame ? 1 : 3);
    return;
  }
  if (frame == 60) formicary_set(f, "tool", "wall");
  formicary_pointer(f, frame == 60 ? FORMICARY_PRESS : FORMICARY_MOVE, (float)(9 * frame - 500),
                    100);
}

TEST(view_drafts_under_a_panning_camera_and_a_brush_have_no_seams) {
  const char *scene =
      "world 600 400\nset ants 0\nnest 250 200 16\nfood 330 180 20 500\nwall circle 300 260 20";
  Formicary *running = on_screen(scene), *still = on_screen(scene);
  int kept = 0;
  for (int frame = 0; frame < 90; frame++) {
    pan_then_paint(running, frame);
    pan_then_paint(still, frame);
    formicary_advance(running, 1000.0 / 60);
    assert_true(formicary_compose_draft(running) && formicary_render(running));
    // Its relief is made afresh, where the other's is patched.
    still->viewer.view.relief_digest = 0;
    picture_digest(still);
    if (running->viewer.view.unfinished) continue;
    assert_in_range(widest_difference(running, still), 0, 4);
    kept += running->viewer.view.backdrop.is_kept;
  }
  assert_in_range(kept, 70, 90);
}

TEST(view_each_option_and_zoom_draws_alike_with_and_without_simd) {
  const char *options[][2] = {{"theme", "light"}, {"palette", "safe"}, {"grid", "on"},
                              {"sensors", "on"},  {"wireframe", "on"}, {"cells", "on"}};
  Formicary *f = on_screen("pond");
  formicary_step(f, 200);
  uint64_t last = picture_digest(f);
  for (int i = 0; i < COUNT_OF(options) + 6; i++) {
    if (i < COUNT_OF(options)) formicary_set(f, options[i][0], options[i][1]);
    if (i >= COUNT_OF(options)) formicary_look(f, 0, 0, 110, 150, 2);
    formicary_set(f, "simd", "on");
    uint64_t now = picture_digest(f);
    assert_int_not_equal(now, last);
    formicary_set(f, "simd", "off");
    f->viewer.view.ground_digest = f->viewer.view.ants[0].digest = f->viewer.view.fish.digest = 0;
    assert_int_equal(last = picture_digest(f), now);
  }
}

TEST(session_records_stay_bounded) {
  Formicary *f = opened("world 16 16");
  formicary_step(f, 5000 * 60);
  assert_in_range(f->run.records.count, MAX_RECORDS / 2, MAX_RECORDS);
  assert_int_equal(f->run.records.rows[f->run.records.count - 1].tick, 5000 * 60);
}

TEST(session_sliders_reach_both_ends_and_only_go_up) {
  for (const ParamInfo *info = PARAM_INFO; info < PARAM_INFO + PARAM_COUNT; info++) {
    assert_true(param_from_slider(info, 0) == info->least &&
                param_from_slider(info, 1) == info->most);
    for (int i = 0; i < 200; i++)
      assert_true(param_from_slider(info, (float)i / 200) <=
                  param_from_slider(info, (float)(i + 1) / 200));
  }
}
