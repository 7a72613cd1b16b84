// Piles, nests and gates keep their numbers, their columns and their counts as others come and go.
#include <stdlib.h>

#include "core/run/table.h"
#include "unit.h"

static const char CAST[] = "world 400 300\nset ants 200\n"
                           "nest 100 100 10\nnest 100 200 10\n"
                           "food 130 100 10 5000\nfood 130 200 10 7000\n"
                           "gate north 115 80 115 120\ngate south 115 180 115 220\n";

static void step(Formicary *f, int seconds) { assert_true(formicary_step(f, 60 * seconds)); }

static const char *head(Formicary *f) { return formicary_csv(f, FORMICARY_CSV_HEAD, EVERY_COLUMN); }

static long long cell(Formicary *f, const char *column) {
  char name[2 * NAME_SIZE];
  format_into(name, sizeof name, ",%s,", column);
  const char *names = head(f), *found = strstr(names, name);
  assert_non_null(found);
  int commas = 0;
  for (; names <= found; names++) commas += *names == ',';
  const char *row = formicary_csv(f, FORMICARY_CSV_ROW, EVERY_COLUMN);
  for (; commas; row++) commas -= *row == ',';
  return strtoll(row, NULL, 10);
}

static void assert_same_table(Formicary *f, Formicary *other) {
  arrive(other);
  assert_true(formicary_seek(other, formicary_tick(f)));
  assert_string_equal(formicary_csv(other, FORMICARY_CSV_ALL, EVERY_COLUMN),
                      formicary_csv(f, FORMICARY_CSV_ALL, EVERY_COLUMN));
  assert_string_equal(formicary_stats(other), formicary_stats(f));
}

TEST(identity_erasing_a_pile_renumbers_no_other) {
  for (int second = 0; second <= 3; second += 3) {
    char scene[256];
    format_into(scene, sizeof scene,
                "set ants 100\nnest 100 100 10\nfood 130 100 10 50\nfood 1200 600 10 1000\n"
                "at %d delete @2\nat 4 food 900 600 10 77\n",
                second);
    Formicary *f = opened(scene);
    assert_contains(head(f), "food_1,taken_1,food_2,taken_2,food_3,taken_3,hash");
    step(f, 5);
    assert_int_equal(cell(f, "food_1"), 0);
    assert_int_equal(cell(f, "taken_1"), cell(f, "picked_up"));
    assert_int_equal(cell(f, "food_2"), 1000);
    assert_int_equal(cell(f, "food_3"), 77);
    bool holds;
    assert_true(formicary_check(f, "food_2=0", &holds) && !holds);
  }
}

TEST(identity_what_is_hidden_or_undone_comes_back_as_it_was_left) {
  static const char *const COLUMNS[] = {"food_1", "taken_1", "delivered_0", "gate_north"};
  for (int erases = 0; erases < 2; erases++) {
    Formicary *f = opened(CAST);
    step(f, 4);
    long long before[COUNT_OF(COLUMNS)];
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) assert_true((before[i] = cell(f, COLUMNS[i])) > 0);
    run(f, erases ? "delete @3\ndelete north" : "hide @3\nhide north");
    run(f, erases ? "delete @1" : "hide @1");
    step(f, 2);
    assert_int_equal(cell(f, "food_1"), 0);
    assert_int_equal(cell(f, "ants_0"), 0);
    for (int i = 1; i < COUNT_OF(COLUMNS); i++) assert_int_equal(cell(f, COLUMNS[i]), before[i]);
    assert_int_equal(cell(f, "delivered"), before[2] + cell(f, "delivered_1"));
    if (erases)
      assert_true(formicary_act(f, "undo") && formicary_act(f, "undo"));
    else
      run(f, "show @1\nshow @3\nshow north");
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) assert_int_equal(cell(f, COLUMNS[i]), before[i]);
    assert_int_equal(cell(f, "delivered"), before[2] + cell(f, "delivered_1"));
  }
}

TEST(identity_a_hidden_pile_is_in_the_hash) {
  Formicary *f = opened(CAST);
  step(f, 2);
  run(f, "hide @3");
  uint64_t hash = formicary_hash(f);
  f->run.world.roster.shelf[0].pile.left++;
  assert_int_not_equal(formicary_hash(f), hash);
}

TEST(identity_a_nest_keeps_its_number_and_its_colours) {
  Formicary *f = opened(CAST);
  formicary_resize(f, 400, 300, 1);
  step(f, 1);
  picture_digest(f);
  ColonyColours colours = f->viewer.view.theme.colonies[1];
  run(f, "delete @1");
  picture_digest(f);
  assert_memory_equal(&f->viewer.view.theme.colonies[0], &colours, sizeof colours);
  assert_contains(formicary_state(f), "\"scene_nest_ids\":[2]");
  FormicaryAgent ant;
  FormicaryScent scent;
  assert_true(formicary_agents(f, 0, 1, &ant) && ant.colony == 1);
  assert_true(formicary_scent(f, FORMICARY_SCENT_HOME, 1, &scent));
  assert_false(formicary_scent(f, FORMICARY_SCENT_HOME, 0, &scent));
  run(f, "nest 300 50 10\nnest 300 150 10\nnest 300 250 10 ants=7");
  assert_int_equal(cell(f, "ants_4"), 7);
  assert_contains(formicary_state(f), "\"nest_suffixes\":[\"\",\"-2\",\"-3\",\"-4\",\"\"]");
}

TEST(identity_survives_rewinding_a_replay_a_link_and_a_resume_point) {
  static const char *const REMOVALS[] = {"delete @1\ndelete @3\ndelete @5", "delete first"};
  for (int i = 0; i < COUNT_OF(REMOVALS); i++) {
    char scene[512];
    format_into(scene, sizeof scene, "%sedit @3 name=first\n", CAST);
    Formicary *f = opened(scene), *twin = opened(scene);
    assert_true(formicary_set(f, "timeline", "on"));
    for (int n = 0; n < 2; n++) {
      Formicary *each = n ? twin : f;
      step(each, 3);
      run(each, REMOVALS[i]);
      step(each, 3);
      assert_true(formicary_act(each, "undo"));
      run(each, "food 70 200 10 900");
      step(each, 1);
    }
    assert_true(f->run.snapshots.count > 0 && formicary_seek(f, 60 * 5 + 1));
    for (int with_world = 0; with_world < 2; with_world++) {
      Formicary *resumed = opened("seed 1");
      uint32_t size;
      const uint8_t *bytes = formicary_resume_point(f, with_world, &size);
      assert_true(formicary_resume(resumed, bytes, size));
      assert_same_table(twin, resumed);
    }
    assert_same_table(twin, f);
    assert_same_table(twin, opened(formicary_replay(f)));
    Text link = {0};
    assert_true(story_write(&f->run.story, formicary_tick(f), &link, &f->error));
    assert_same_table(twin, opened(link.chars));
    text_free(&link);
  }
}

TEST(identity_piles_with_clashing_names_have_columns_of_their_own) {
  Formicary *f = opened("food 10 10 5 50 name=2\nfood 30 10 5 1000\nfood 50 10 5 7 name=left\n"
                        "food 70 10 5 9 name=pile_left\nfood 90 10 5 11 name=a\n"
                        "food 10 50 5 12 group=a\nfood 30 50 5 13 group=a\nat 1 delete @1\n");
  assert_int_equal(cell(f, "food_2"), 50);
  step(f, 2);
  assert_int_equal(cell(f, "food_2"), 0);
  assert_int_equal(cell(f, "food_2-2"), 1000);
  assert_int_equal(cell(f, "food_pile_left"), 7);
  assert_int_equal(cell(f, "food_pile_left-2"), 9);
  assert_int_equal(cell(f, "food_a"), 11);
  assert_int_equal(cell(f, "food_a-2"), 25);
}

TEST(identity_a_group_is_not_an_entity_of_its_name) {
  Formicary *f = opened("wall rect 10 10 9 9 group=rocks\nwall rect 30 10 9 9 group=rocks\n"
                        "wall rect 50 10 9 9 name=rocks\nwall rect 70 10 9 9 group=ROCKS\n"
                        "at 9 hide @group:rocks\n");
  const Layout *layout = run_layout(&f->run);
  step(f, 1);
  assert_true(formicary_select(f, 1, true) && formicary_act(f, "duplicate"));
  assert_int_equal(layout->count, 6);
  assert_string_equal(layout->entities[5].group, "rocks-2");
  run(f, "edit @group:rocks group=stones");
  assert_contains(formicary_save(f), "at 9 hide @group:stones");
  assert_true(formicary_act(f, "undo"));
  assert_true(formicary_select(f, 1, true) && formicary_act(f, "delete"));
  assert_true(layout->count == 4 && layout_find(layout, 3) && layout_find(layout, 4));
  step(f, 1);
  assert_same_table(f, opened(formicary_replay(f)));
}

TEST(identity_a_box_selects_all_that_is_in_it) {
  Formicary *f = opened("world 800 700\nwall rect 700 600 9 9");
  Text walls = {0};
  for (int i = 0; i < 1200; i++) {
    text_print(&walls, "wall rect %d %d 4 4", 100 + i % 40 * 10, 100 + i / 40 * 10);
    text_print(&walls, i % 2 ? " group=g%d\n" : "\n", i / 4);
  }
  run(f, walls.chars);
  text_free(&walls);
  formicary_resize(f, 800, 700, 1);
  assert_true(formicary_view(f, "whole", false) && formicary_set(f, "tool", "select"));
  assert_true(formicary_pointer(f, FORMICARY_PRESS, 50, 50) &&
              formicary_pointer(f, FORMICARY_MOVE, 600, 500) &&
              formicary_pointer(f, FORMICARY_RELEASE, 600, 500));
  assert_int_equal(f->editor.chosen.count, 600 + 300);
  assert_true(formicary_select_also(f, 2, true) && formicary_act(f, "delete"));
  assert_int_equal(run_layout(&f->run)->count, 2);
}
