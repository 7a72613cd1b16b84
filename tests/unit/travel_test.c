// A run that travels: as text in a link, and as a resume point.
#include <stdlib.h>

#include "unit.h"

static Formicary *edited_run(void) {
  Formicary *f = opened("world 800 700\nset ants 100\nnest 100 150 16 name=home\n"
                        "food 200 150 20 500 name=pile\nslider pull 0 2 1\n"
                        "at 1 set speed 30\nat 1 wall circle 400 400 20\nat 9 set ants 5");
  formicary_step(f, 120);
  run(f, "set speed 60\nwall circle 500 500 9");
  formicary_step(f, 30);
  run(f, "rule theirs turn = pull\nedit home rule=theirs");
  formicary_step(f, 100);
  return f;
}

TEST(travel_a_run_opens_as_a_run_that_the_reader_can_change) {
  Formicary *sender = edited_run(), *reader = opened(formicary_save_run(sender));
  assert_int_equal(formicary_destination(reader), 250);
  while (formicary_destination(reader) >= 0) assert_true(formicary_approach(reader, 250, 0));
  assert_int_equal(formicary_hash(reader), formicary_hash(sender));
  assert_string_equal(formicary_save(reader), formicary_save(sender));

  run(reader, "rule mine turn = 0\nedit home rule=mine");
  assert_true(formicary_act(reader, "restart") && formicary_step(reader, 300));
  assert_string_equal(run_layout(&reader->run)->entities[0].rule, "mine");
}

TEST(travel_a_run_that_is_cut_short_is_refused_and_nothing_is_lost) {
  Formicary *f = edited_run();
  char *text = strdup(formicary_save_run(f));
  const char *saved = kept_scene(f);
  size_t whole = (size_t)(strstr(text, "!document") - text);
  for (size_t size = 5; size < whole; size += 7)
    assert_false(formicary_load(f, "link", text, size));
  free(text);
  assert_false(formicary_load(f, "damaged", "nest 1\n", 7));
  assert_string_equal(formicary_save(f), saved);
  assert_true(formicary_act(f, "undo"));
  assert_null(strstr(formicary_save(f), "theirs"));
}

TEST(travel_a_long_drag_in_a_large_world_loads_as_a_replay_and_as_a_run) {
  Formicary *f = opened("world 2560 1440\nset ants 0\nnest 100 100 16\nfood 300 300 40 500 name=p");
  formicary_step(f, 1);
  for (int tick = 0; tick < 27 * 60; tick++) {
    run(f, tick % 2 ? "move p 1 0" : "move p 0 0.5");
    f->run.world.tick++; // no ant or scent has anything to do
  }
  assert_int_equal(schedule_count(run_document(&opened(formicary_replay(f))->run)->schedule), 1620);
  Formicary *sent = opened(formicary_save_run(f));
  assert_int_equal(sent->run.story.journal.count, 1620);
  assert_contains(formicary_save(sent), "food 1110 705 40 500");
}

TEST(travel_a_resume_point_has_the_world_the_run_and_the_undo_history) {
  for (int with_world = 0; with_world < 2; with_world++) {
    Formicary *f = edited_run(), *again = opened("set ants 1");
    assert_true(formicary_act(f, "undo"));
    uint32_t size;
    const uint8_t *point = formicary_resume_point(f, with_world, &size);
    assert_false(formicary_resume(again, point, size - 1));
    assert_true(formicary_resume(again, point, size));
    assert_int_equal(formicary_tick(again), with_world ? 250 : 0);
    arrive(again);
    assert_string_equal(formicary_csv(again, FORMICARY_CSV_ALL, 0),
                        formicary_csv(f, FORMICARY_CSV_ALL, 0));
    const char *const actions[] = {"redo", "undo", "undo"};
    for (int i = 0; i < COUNT_OF(actions); i++) {
      assert_true(formicary_act(f, actions[i]) && formicary_act(again, actions[i]));
      assert_true(formicary_step(f, 100) && formicary_step(again, 100));
      assert_string_equal(formicary_save(again), formicary_save(f));
      assert_int_equal(formicary_hash(again), formicary_hash(f));
    }
    assert_true(formicary_seek(f, 140) && formicary_seek(again, 140));
    assert_int_equal(formicary_hash(again), formicary_hash(f));
  }
}

TEST(travel_the_work_of_one_tick_is_bounded) {
  Text scene = {0};
  text_add(&scene, "set ants 0\nnest 100 100 16\n");
  for (int i = 0; i < 100; i++)
    text_add(&scene, "at 0.1 set ants 2000000\nat 0.1 settle\nat 0.1 set ants 0\nat 0.1 settle\n");
  Formicary *f = opened(scene.chars);
  text_free(&scene);
  assert_true(formicary_step(f, 5));
  uint32_t revision = f->run.revision;
  assert_true(formicary_step(f, 1));
  assert_in_range(f->run.revision - revision, 2, 12); // of the 200 that the scene asks for
  assert_int_equal(formicary_counts(f).ants, 0);
}
