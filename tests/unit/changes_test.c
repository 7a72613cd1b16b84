// A running picture is drawn and presented in parts.
#include <stdlib.h>

#include "unit.h"

enum { WIDTH = 640, HEIGHT = 420 };

static Formicary *shown(const char *scene) {
  Formicary *f = opened(scene);
  formicary_resize(f, WIDTH, HEIGHT, 1);
  return f;
}

static void draw_draft(Formicary *f) {
  formicary_advance(f, 1000.0 / 60);
  assert_true(formicary_compose_draft(f) && formicary_render(f));
}

// Copies the changes to a canvas that is WIDTH wide, and returns how many pixels those are.
static int present(Formicary *f, uint32_t *canvas) {
  int count, area = 0, width = f->viewer.picture.width;
  const FormicaryBox *boxes = formicary_take_changes(f, &count);
  const uint32_t *pixels = formicary_pixels(f);
  for (const FormicaryBox *box = boxes; box < boxes + count; box++)
    for (int y = box->top; y < box->bottom; y++)
      for (int x = box->left; x < box->right; x++, area++)
        canvas[y * WIDTH + x] = pixels[y * width + x];
  for (int y = 0; y < f->viewer.picture.height; y++)
    assert_memory_equal(canvas + y * WIDTH, pixels + y * width, sizeof *pixels * (size_t)width);
  return area;
}

static void use_brush(Formicary *f, int frame, int frames_each) {
  const char *brushes[] = {"wall", "mud", "food", "erase"};
  int along = frame % frames_each;
  if (!along) formicary_set(f, "tool", brushes[frame / frames_each % COUNT_OF(brushes)]);
  formicary_pointer(f,
                    !along                     ? FORMICARY_PRESS
                    : along == frames_each - 1 ? FORMICARY_RELEASE
                                               : FORMICARY_MOVE,
                    (float)(100 + 12 * along), frame / frames_each < 2 ? 100 : 300);
}

TEST(changes_keep_a_canvas_equal_to_the_picture) {
  static uint32_t canvas[WIDTH * HEIGHT];
  Formicary *f = shown("world 600 400\nset ants 12\nnest 250 200 16\nfood 330 180 20 500");
  int small_frames = 0;
  for (int frame = 0; frame < 200; frame++) {
    if (frame < 60) use_brush(f, frame, 15);
    if (frame >= 80 && frame < 100) formicary_look(f, 3, -2, 90, 90, frame == 80 ? 2 : 1);
    if (frame == 120 || frame == 125) formicary_set(f, "paused", frame == 120 ? "on" : "off");
    if (frame == 150) formicary_resize(f, WIDTH - 37, HEIGHT - 50, 1);
    if (frame % 31 == 30) formicary_compose_draft(f);
    draw_draft(f);
    if (frame % 7 < 5) small_frames += present(f, canvas) < WIDTH * HEIGHT / 3;
  }
  assert_in_range(small_frames, 50, 130);
}

static int widest_difference(Formicary *a, Formicary *b) {
  const uint8_t *first = (const uint8_t *)formicary_pixels(a),
                *second = (const uint8_t *)formicary_pixels(b);
  int widest = 0;
  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++) widest = max_int(widest, abs(first[i] - second[i]));
  return widest;
}

TEST(changes_by_every_brush_show_at_once_and_keep_the_backdrop) {
  const char *scene = "world 600 400\nset ants 0\nnest 250 200 16\nfood 130 290 20 500";
  Formicary *running = shown(scene), *still = shown(scene);
  draw_draft(running);
  for (int frame = 0; frame < 60; frame++) {
    use_brush(running, frame, 15);
    use_brush(still, frame, 15);
    draw_draft(running);
    picture_digest(still);
    assert_true(running->viewer.view.backdrop.is_kept);
    assert_int_equal(widest_difference(running, still), 0);
  }
}

// Once the ants are gone their scent only fades, so the last few ticks make little difference.
TEST(changes_in_scent_are_drawn_before_they_can_be_seen) {
  const char *scene =
      "world 600 400\nset ants 300\nset half_life 3\nnest 250 200 16\nat 3 set ants 0";
  Formicary *running = shown(scene), *still = shown(scene);
  formicary_step(running, 300);
  formicary_step(still, 300);
  for (int frame = 0; frame < 120; frame++) {
    draw_draft(running);
    formicary_step(still, (int)(running->run.world.tick - still->run.world.tick));
    if (frame % 10 != 9) continue;
    picture_digest(still);
    assert_in_range(widest_difference(running, still), 0, 10);
  }
}

static void hide_all_but_the_backdrop(Formicary *f) {
  const char *layers[] = {"ants", "home_scent", "food_scent", "own_scent", "ripples"};
  for (int i = 0; i < COUNT_OF(layers); i++) assert_true(formicary_set(f, layers[i], "off"));
}

// Only parts of tiles are drawn again, so each change has to name all the pixels that it reaches.
TEST(changes_that_ants_make_to_sand_grains_and_piles_are_drawn_whole) {
  const char *scenes[] = {"farm", "cemetery", "meadow"};
  const float zooms[] = {1, 2.7f};
  for (int trial = 0; trial < COUNT_OF(scenes) * COUNT_OF(zooms); trial++) {
    Formicary *both[] = {shown(scenes[trial / 2]), shown(scenes[trial / 2])};
    for (int i = 0; i < 2; i++) {
      hide_all_but_the_backdrop(both[i]);
      formicary_step(both[i], 600);
      formicary_look(both[i], 0, 0, WIDTH / 2.0f, HEIGHT / 3.0f, zooms[trial % 2]);
    }
    for (int frame = 0; frame < 60; frame++) {
      for (int i = 0; i < 2 && frame >= 40; i++) formicary_look(both[i], 5, -3, 0, 0, 1);
      draw_draft(both[0]);
      formicary_step(both[1], (int)(both[0]->run.world.tick - both[1]->run.world.tick));
      if (frame % 10 != 9) continue;
      picture_digest(both[1]);
      assert_true(both[0]->viewer.view.backdrop.is_kept);
      // What a pan has moved was rounded at its old place.
      assert_in_range(widest_difference(both[0], both[1]), 0, frame < 40 ? 0 : 4);
    }
  }
}

// In hundredths of a level of one channel.
static int mean_difference(Formicary *a, Formicary *b) {
  const uint8_t *first = (const uint8_t *)formicary_pixels(a),
                *second = (const uint8_t *)formicary_pixels(b);
  int64_t sum = 0;
  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++) sum += abs(first[i] - second[i]);
  return (int)(100 * sum / (3 * WIDTH * HEIGHT));
}

// Under a changing zoom the ground is enlarged from a copy, in a way that depends on how far.
TEST(changes_of_zoom_keep_the_ground_in_its_place_at_either_pixel_ratio) {
  const char *scene =
      "world 600 400\nset ants 0\nwall rect 200 150 200 20\nwall rect 290 100 20 200";
  for (int ratio = 1; ratio <= 2; ratio++) {
    Formicary *both[] = {opened(scene), opened(scene)};
    for (int i = 0; i < 2; i++) formicary_resize(both[i], WIDTH, HEIGHT, (float)ratio);
    draw_draft(both[0]);
    for (int frame = 0; frame < 20; frame++) {
      for (int i = 0; i < 2; i++)
        formicary_look(both[i], 3, -2, WIDTH / 2.0f, HEIGHT / 2.0f, frame < 10 ? 1.18f : 1 / 1.18f);
      draw_draft(both[0]);
      picture_digest(both[1]);
      assert_true(both[0]->viewer.view.unfinished);
      // Ground that is one row out of place differs by over 200, and so does the blurriest.
      const bool is_much_enlarged = frame >= 5 && frame < 14;
      assert_in_range(mean_difference(both[0], both[1]), 0, is_much_enlarged ? 300 : 150);
    }
  }
}
