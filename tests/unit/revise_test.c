// Scenes changed in place, `over`, and timed commands that are too many to try at loading.
#include "unit.h"

#include <stdlib.h>

#include "scene/revise.h"

static Error error;

static void check(bool ok) { assert_string_equal(ok ? "" : error.message, ""); }

static bool try_read(Scene *scene, const char *text) {
  return scene_read(scene, "test", text, strlen(text), &error);
}

static Scene scene_of(const char *text) {
  Scene scene = scene_empty();
  check(try_read(&scene, text));
  return scene;
}

static Scene played_through(const Scene *scene) {
  Scene played = scene_copy(scene);
  for (int i = 0; i < schedule_count(scene->schedule); i++)
    check(scene_play(&played, i, &(Effects){0}, &error));
  return played;
}

// The scene's text from its first entity on.
static void assert_lines(const Scene *scene, bool with_ids, const char *lines) {
  Text text = {0};
  scene_write(scene, with_ids, &text);
  assert_string_equal(strstr(text.chars, "seed 1\n") + strlen("seed 1\n"), lines);
  text_free(&text);
}

static void assert_names_at_the_end(const Scene *scene, const char *names) {
  Scene played = played_through(scene);
  Text text = {0};
  EACH_ENTITY(entity, &played.layout) text_print(&text, "%s ", entity->name);
  assert_string_equal(text.chars, names);
  text_free(&text);
  scene_free(&played);
}

TEST(revise_finds_what_a_timed_line_needs_and_makes) {
  Scene scene = scene_of("wall circle 1 1 1 group=g\nfood 5 5 5 5 name=\"a b\"\nmud circle 2 2 2 "
                         "group=g\nat 1 MOVE G 1 1\nat 2 duplicate g\nat 3 delete @2\n"
                         "at 2.5 hide \"a b\"\nat 4 wall circle 3 3 3\nat 5 title g\nat 6 settle");
  static const struct {
    CommandId command;
    const char *target;
  } LINES[] = {{COMMAND_move, "G"},    {COMMAND_duplicate, "g"}, {COMMAND_hide, "a b"},
               {COMMAND_delete, "@2"}, {COMMAND_wall, NULL},     {COMMAND_title, NULL},
               {COMMAND_settle, NULL}};
  for (int i = 0; i < COUNT_OF(LINES); i++) {
    char target[TARGET_SIZE];
    assert_int_equal(timed_command(scene.schedule, i), LINES[i].command);
    assert_int_equal(timed_target(scene.schedule, i, target), LINES[i].target != NULL);
    if (LINES[i].target) assert_string_equal(target, LINES[i].target);
  }
  assert_int_equal(timed_maker(scene.schedule, FIRST_TIMED_ID + 1), 1);
  assert_int_equal(timed_maker(scene.schedule, FIRST_TIMED_ID + 2), 4);
  assert_int_equal(timed_maker(scene.schedule, 2), -1);
  scene_free(&scene);
}

TEST(revise_rewrites_and_removes_timed_lines_and_keeps_ids) {
  Scene first =
      scene_of("at 5 mud circle 1 1 1\nat 5 wall circle 2 2 2 order=1\nat 5 food 3 3 3 3");
  Scene scene = scene_copy(&first);
  Entity wall = entity_of_kind(ENTITY_WALL);
  wall.shape = (Shape){SHAPE_RECT, {1, 2, 3, 4}};
  check(schedule_rewrite_entity(&scene, 1, &wall, &error));
  check(schedule_rewrite(&scene, 2, "FOOD 9 9 9  endless", &error));
  assert_true(schedule_remove(&scene.schedule, 0, 1));
  check(scene_check_schedule(&scene, "test", "", &error));
  assert_lines(&scene, true,
               "at 5 wall rect 1 2 3 4 order=1 id=1000000001\n"
               "at 5 food 9 9 9 endless id=1000000002\n");
  assert_string_equal(schedule_text(first.schedule, 1), "wall circle 2 2 2 order=1");
  assert_false(schedule_rewrite(&scene, 0, "cancel all", &error));
  assert_contains(error.message, "cannot follow 'at'");
  scene_free(&first);
  scene_free(&scene);
}

TEST(revise_replaces_removes_and_inserts_entities_in_one_pass) {
  Scene first = scene_of("gate a 1 1 2 2\ngate b 3 3 4 4\nwall circle 5 5 5\nmud circle 6 6 6");
  Scene scene = scene_copy(&first);
  const Entity *old = first.layout.entities;
  const Replacement all[] = {{1, 0, &old[1]}, {2, 0, &old[0]}, {3, 0, NULL},
                             {9, 3, &old[3]}, {7, 3, &old[2]}, {8, 0, &old[2]}};
  check(scene_replace_entities(&scene, all, COUNT_OF(all), &error));
  assert_lines(&scene, true,
               "gate b 3 3 4 4 id=1\ngate a 1 1 2 2 id=2\nmud circle 6 6 6 id=9\n"
               "wall circle 5 5 5 id=7\nmud circle 6 6 6 id=4\nwall circle 5 5 5 id=8\n");
  assert_int_equal(scene.layout.next_id, 10);
  assert_int_equal(scene.tally.of_kind[ENTITY_WALL], 2);
  assert_int_equal(first.layout.entities[2].id, 3);

  Scene before = scene_copy(&scene);
  check(scene_replace_entities(&scene, &(Replacement){10, 0, &old[2]}, 1, &error));
  assert_true(layout_extends(&scene.layout, &before.layout));
  assert_false(scene_replace_entities(&scene, &(Replacement){11, 0, &old[0]}, 1, &error));
  assert_contains(error.message, "a gate named 'a' already");
  assert_false(scene_replace_entities(&before, &(Replacement){3, 0, NULL}, 1, &error));
  assert_contains(error.message, "no entity has the id 3");
  scene_free(&before);
  scene_free(&scene);
  scene_free(&first);
}

TEST(revise_over_puts_terrain_above_what_is_added_up_to_its_time) {
  static const char LINES[] = "wall circle 1 1 1 name=rock\n"
                              "wall circle 1 1 1 name=zero over=0\n"
                              "wall circle 1 1 1 name=late over=6.6667\n"
                              "at 0 clear circle 1 1 1 name=a\n"
                              "at 5 clear circle 1 1 1 name=b\n"
                              "at 6.6667 duplicate a\n"
                              "at 6.6667 mud circle 1 1 1 name=placed order=9\n"
                              "at 6.6833 clear circle 1 1 1 name=c\n";
  Scene scene = scene_of(LINES);
  assert_lines(&scene, false, LINES);
  assert_names_at_the_end(&scene, "rock a zero b a-2 late placed c ");
  check(try_read(&scene, "edit late over=none"));
  assert_names_at_the_end(&scene, "rock a zero late b a-2 placed c ");
  assert_false(try_read(&scene, "food 1 1 1 1 over=3"));
  assert_false(try_read(&scene, "wall circle 1 1 1 over=-1"));
  assert_contains(error.message, "over must be from 0");
  scene_free(&scene);
  assert_contains(formicary_complete(opened("formicary 1"), "wall circle 1 1 1 ov"), "1 over=");
}

TEST(revise_adding_last_extends_the_layout_with_or_without_over) {
  Scene scene = scene_of("wall circle 1 1 1 over=2\nat 3 wall circle 2 2 2");
  Scene played = played_through(&scene), before = scene_copy(&played);
  check(scene_apply(&played, "test", "wall circle 3 3 3 over=4", &(Effects){0}, &error));
  assert_true(layout_extends(&played.layout, &before.layout));
  scene_free(&before);
  scene_free(&played);
  scene_free(&scene);
}

TEST(revise_a_difference_keeps_the_order_of_entities_with_over) {
  Scene from = scene_of("wall circle 1 1 1 name=a over=9"), to = scene_copy(&from);
  check(try_read(&to, "clear circle 1 1 1 name=b over=5\nmud circle 1 1 1 name=c"));
  Text text = {0};
  scene_write_difference(&from, &to, "at 5 ", false, &text);
  check(try_read(&from, text.chars));
  assert_names_at_the_end(&from, "a b c ");
  text_free(&text);
  scene_free(&to);
  scene_free(&from);
}

TEST(revise_a_pile_may_move_for_minutes_in_a_large_world) {
  Text text = {0};
  text_add(&text, "world 2560 1440\nnest 99 99 20\nfood 0 700 20 endless name=pile\n");
  for (uint32_t tick = 1; tick <= 120 * TICKS_PER_SECOND; tick++) {
    text_add(&text, "at ");
    seconds_write(tick, &text);
    text_add(&text, " move pile 0.25 0\n");
  }
  Scene scene = scene_of(text.chars), played = played_through(&scene);
  assert_int_equal((int)played.layout.entities[1].shape.v[0], 30 * TICKS_PER_SECOND);
  scene_free(&played);
  scene_free(&scene);
  text_free(&text);
}

TEST(revise_a_long_scene_may_give_its_ids_in_any_order) {
  Text text = {0};
  for (int id = 20000; id > 0; id--) text_print(&text, "wall circle 1 1 1 id=%d\n", id);
  Scene scene = scene_of(text.chars);
  assert_int_equal(scene.layout.count, 20000);
  assert_false(try_read(&scene, "delete @5\nmud circle 1 1 1 id=5\nmud circle 1 1 1\n"
                                "mud circle 1 1 1 id=20001"));
  assert_contains(error.message, "test:4: there is an entity with the id 20001 already");
  scene_free(&scene);
  text_free(&text);
}

// Each `edit` here costs about a five hundredth of MAX_WORK, and takes far less time than that.
static bool read_costly(Scene *scene, bool at_one_time, const char *ending) {
  Text text = {0};
  text_add(&text, "nest 9 9 9 name=home\n");
  for (int i = 0; i < 20; i++) text_add(&text, "wall circle 1 1 1 group=g\n");
  for (int i = 1; i <= 600; i++) {
    text_print(&text, "at %d edit g", at_one_time ? 1 : i);
    for (int pair = 0; pair < 48; pair++) text_add(&text, " x=2");
    text_add(&text, "\n");
  }
  text_add(&text, ending);
  bool ok = try_read(scene, text.chars);
  text_free(&text);
  return ok;
}

TEST(revise_work_is_bounded_for_a_tick_and_not_for_a_scene) {
  Scene scene = scene_empty();
  assert_false(read_costly(&scene, true, ""));
  assert_contains(error.message, "set for one time edit too many entities");
  scene_free(&scene);

  check(read_costly(&scene, false,
                    "at 700 duplicate g\nat 701 mud circle 1 1 1\nat 702 delete @1000000000\n"
                    "at 703 delete nothing\nat 704 edit home rule=missing"));
  assert_false(scene.schedule->items[0].unchecked);
  assert_true(scene.schedule->items[600].unchecked);
  Scene played = scene_copy(&scene);
  for (int i = 600; i < 603; i++) check(scene_play(&played, i, &(Effects){0}, &error));
  assert_int_equal(played.layout.count, 41);
  assert_int_equal(played.layout.entities[21].id, FIRST_TIMED_ID + 1);
  assert_false(scene_play(&played, 603, &(Effects){0}, &error));
  assert_contains(error.message, "unknown name or group");
  assert_false(scene_play(&played, 604, &(Effects){0}, &error));
  assert_contains(error.message, "unknown rule");
  scene_free(&played);
  scene_free(&scene);
}
