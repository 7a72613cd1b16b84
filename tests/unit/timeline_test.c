// Timed commands, edits and rewinding: whatever is done to a run, its replay repeats it.
#include <stdlib.h>

#include "unit.h"

static const char SMALL[] =
    "world 800 700\nset ants 100\nnest 100 150 16 name=home\nfood 200 150 20 500 name=pile\n";

static bool is_rock(const Formicary *f, int x, int y) {
  return terrain_bit(&f->run.world.terrain, LAYER_ROCK, x, y);
}

static Formicary *at_second(const char *commands, int second) {
  Formicary *f = opened(SMALL);
  run(f, commands);
  formicary_resize(f, 800, 700, 1);
  assert_true(formicary_view(f, "whole", false) && formicary_step(f, 60 * second));
  return f;
}

static void use(Formicary *f, const char *tool, Vec2 from, Vec2 to) {
  assert_true(formicary_set(f, "tool", tool) &&
              formicary_pointer(f, FORMICARY_PRESS, from.x, from.y) &&
              formicary_pointer(f, FORMICARY_MOVE, to.x, to.y) &&
              formicary_pointer(f, FORMICARY_RELEASE, to.x, to.y));
}

static int count_timed(Formicary *f) { return schedule_count(run_document(&f->run)->schedule); }

// What is saved shows the same ground at this moment as the run does.
static void assert_saves_what_is_shown(Formicary *f) {
  Formicary *again = opened(formicary_save(f));
  assert_string_equal(formicary_save(again), formicary_save(f));
  assert_true(formicary_seek(again, formicary_tick(f)));
  assert_memory_equal(again->run.world.terrain.ground, f->run.world.terrain.ground,
                      (size_t)terrain_cells(&f->run.world.terrain));
}

TEST(timeline_what_a_timed_command_made_can_be_moved_erased_and_deleted) {
  const char *names[] = {"at 10 wall rect 600 420 60 250 name=late",
                         "at 10 wall rect 600 420 60 250"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    Formicary *f = at_second(names[i], 11);
    use(f, "select", (Vec2){630, 500}, (Vec2){530, 500});
    assert_true(is_rock(f, 530, 500) && !is_rock(f, 630, 500));
    use(f, "erase", (Vec2){480, 600}, (Vec2){580, 600});
    assert_true(is_rock(f, 530, 500) && !is_rock(f, 530, 600));
    assert_saves_what_is_shown(f);
    assert_true(i ? formicary_act(f, "delete") : try_run(f, "delete late"));
    assert_false(is_rock(f, 530, 500));
    assert_saves_what_is_shown(f);
    assert_true(formicary_act(f, "undo") && is_rock(f, 530, 500));
  }
}

TEST(timeline_dragging_what_a_timed_command_made_rewrites_its_line) {
  Formicary *f = at_second("at 5 wall rect 600 200 40 300 name=dam", 6);
  assert_true(formicary_set(f, "tool", "select") &&
              formicary_pointer(f, FORMICARY_PRESS, 620, 300));
  for (int i = 1; i <= 49; i++)
    assert_true(formicary_pointer(f, FORMICARY_MOVE, 620 - 4 * (float)i, 300) &&
                formicary_step(f, 1));
  assert_true(formicary_pointer(f, FORMICARY_RELEASE, 424, 300));
  assert_contains(formicary_save(f), "\nat 5 wall rect 404 200 40 300 name=dam\n");
  assert_int_equal(count_timed(f), 1);
  assert_true(formicary_act(f, "delete") && formicary_act(f, "restart") && formicary_step(f, 480));
  assert_false(is_rock(f, 620, 300) || is_rock(f, 424, 300));
  assert_null(strstr(formicary_save(f), "dam"));
}

TEST(timeline_an_edit_goes_through_the_timed_commands_that_act_on_the_thing) {
  Formicary *f = at_second("wall rect 600 400 40 40 name=door\nat 1 move door -200 0\n"
                           "at 9 hide door",
                           2);
  run(f, "move door 0 100\nedit door name=hatch");
  assert_contains(formicary_save(f),
                  "wall rect 600 500 40 40 name=hatch\nat 1 move hatch -200 0\nat 9 hide hatch\n");
  run(f, "delete hatch");
  assert_int_equal(count_timed(f), 0);
  assert_contains(formicary_state(f), "\"cancelled\":2");
  assert_true(formicary_act(f, "undo") && is_rock(f, 420, 520));
}

TEST(timeline_a_new_thing_that_earlier_commands_would_undo_gets_a_line_for_now) {
  Formicary *f = at_second("at 1 delete pile", 2);
  run(f, "food 400 400 9 9 name=pile");
  assert_contains(formicary_save(f), "at 1 delete pile\nat 2 food 400 400 9 9 name=pile");
  assert_saves_what_is_shown(f);
}

TEST(timeline_dabs_over_opened_ground_only_add_to_the_world) {
  Formicary *f = opened("shortcut");
  run(f, "set ants 10");
  formicary_step(f, 61 * 60);
  int timed = count_timed(f), copied = 0;
  for (int i = 0; i < 600; i++) {
    Layout before = layout_copy(run_layout(&f->run));
    assert_true(try_format(f, "wall circle %d 200 6", 610 + i / 10));
    copied += !layout_extends(run_layout(&f->run), &before);
    layout_free(&before);
  }
  assert_in_range(copied, 1, 10); // only when the list of entities has to grow
  assert_int_equal(count_timed(f), timed);
  assert_saves_what_is_shown(f);
}

TEST(timeline_a_click_selects_a_thing_where_it_is_seen) {
  Formicary *f = at_second("wall rect 600 400 40 40 name=door\nat 2 move door -200 0", 3);
  use(f, "select", (Vec2){620, 420}, (Vec2){620, 420});
  assert_null(selection(&f->editor, &f->run));
  use(f, "select", (Vec2){420, 420}, (Vec2){420, 420});
  assert_string_equal(selection(&f->editor, &f->run)->name, "door");
  assert_contains(formicary_report(f, "entities"),
                  "\"command\":\"move door -200 0\",\"played\":true,\"cancel\":\"cancel 2 1\"");
  run(f, "cancel 2 1");
  assert_true(is_rock(f, 620, 420));
}

TEST(timeline_an_edit_that_depends_on_no_timed_command_is_saved_at_the_start) {
  Formicary *f = at_second("at 1 wall rect 600 420 60 250 name=late", 2);
  run(f, "wall circle 300 300 9\nmove pile 5 0\nset speed 50");
  assert_contains(formicary_save(f),
                  "food 205 150 20 500 name=pile\nwall circle 300 300 9\nat 1 wall");
  assert_contains(formicary_complete(f, "delete la"), "delete late");
}

TEST(timeline_cancelling_takes_effect_at_once) {
  Formicary *f = opened("shortcut");
  formicary_step(f, 61 * 60);
  assert_false(is_rock(f, 640, 200));
  run(f, "cancel all");
  assert_true(is_rock(f, 640, 200));
}

TEST(timeline_closing_a_nest_loses_no_morsel) {
  const char *closings[] = {"delete home", "hide home"};
  for (int i = 0; i < COUNT_OF(closings); i++) {
    Formicary *f = at_second("", 8);
    assert_true(formicary_counts(f).carried > 0);
    run(f, closings[i]);
    FormicaryCounts counts = formicary_counts(f);
    assert_int_equal(counts.food_left + counts.carried + counts.delivered, 500);
  }
}

TEST(timeline_a_new_pile_is_whole) {
  Formicary *f = at_second("delete pile\nat 1 food 100 100 10 50 name=p\nat 30 delete p\nat 30 "
                           "food 300 300 10 50 name=q",
                           29);
  assert_int_equal(formicary_counts(f).food_left, 0);
  formicary_step(f, 60);
  assert_int_equal(formicary_counts(f).food_left, 50);
}

// Returns whether it wrote a timed command.
static bool change_at_random(Formicary *f, uint32_t *seed) {
  static const char *const COMMANDS[] = {
      "wall circle %d %d 30",         "food %d %d 12 90", "clear circle %d %d 50",
      "pond circle %d %d 60 fish=20", "set ants %d",      "at %d.5 mud circle %d 300 90",
      "at 1 wall circle %d %d 40",    "seed %d",          "cancel all"};
  static const char *const TOOLS[] = {"look", "look", "wall", "erase", "food", "select"};
  const Layout *layout = run_layout(&f->run);
  int x = draw_lot(seed, 1280), y = draw_lot(seed, 720), kind = draw_lot(seed, 10);
  unsigned id = layout->count ? layout->entities[x % layout->count].id : 0;
  if (kind < 3) {
    const char *command = COMMANDS[draw_lot(seed, COUNT_OF(COMMANDS))];
    return try_format(f, command, kind ? x : x % 9, y) && !strncmp(command, "at ", 3);
  }
  if (kind == 3)
    try_format(f, (const char *[]){"move @%u 9 -7", "delete @%u", "duplicate @%u"}[y % 3], id);
  if (kind == 4 || kind == 5) formicary_act(f, y % 3 ? "undo" : "redo");
  if (kind == 6)
    assert_true(formicary_seek(f, (uint32_t)draw_lot(seed, (int)f->run.story.furthest + 1)));
  if (kind < 7) return false;
  formicary_set(f, "tool", TOOLS[draw_lot(seed, COUNT_OF(TOOLS))]);
  for (int i = 0; i < 4; i++) {
    FormicaryPointer events[] = {FORMICARY_PRESS, FORMICARY_MOVE, FORMICARY_MOVE,
                                 FORMICARY_RELEASE};
    formicary_pointer(f, events[i], (float)x / 4 + 9 * (float)i, (float)y / 4);
    formicary_step(f, draw_lot(seed, 2) * 7);
  }
  return false;
}

static const char BUSY[] =
    "world 640 400\nnest 100 150 16\nfood 200 150 20 500 name=pile\n"
    "wall rect 300 100 40 200 name=door\nat 1 wall rect 400 50 40 300 name=dam\n"
    "at 2 move door 20 0\nat 3 clear circle 420 200 50\nat 3.5 food 500 300 20 90 name=late\n"
    "at 4 scale dam 0.8\nat 5 hide late\nat 6 delete door\nat 7 show late";

TEST(timeline_repeats_exactly_after_random_edits_undos_and_seeks) {
  for (int scene = 0; scene < BUILTIN_SCENE_COUNT + 8; scene++) {
    uint32_t seed = (uint32_t)scene + 1;
    Formicary *f = opened(scene < BUILTIN_SCENE_COUNT ? BUILTIN_SCENES[scene].name : BUSY);
    run(f, "set ants 400");
    if (formicary_counts(f).fish > 1000) run(f, "edit @1 fish=300");
    formicary_act(f, "forget");
    formicary_set(f, "timeline", "on");
    formicary_resize(f, 320, 180, 1);
    formicary_step(f, 280);
    int written = count_timed(f);
    for (int change = 0; change < 30; change++) {
      written += change_at_random(f, &seed);
      arrive(f);
      assert_in_range(count_timed(f), 0, written);
      assert_null(strchr(formicary_save(f), '@'));
      formicary_step(f, draw_lot(&seed, 3) * 13);
    }
    uint32_t now = formicary_tick(f), end = f->run.story.furthest;
    uint64_t hash = formicary_hash(f);
    Formicary *straight = opened(formicary_replay(f));
    Formicary *sent = opened(formicary_save_run(f));
    assert_string_equal(formicary_save(sent), formicary_save(f));
    assert_true(formicary_seek(f, 0));
    for (uint32_t tick = 0; tick <= end; tick++) {
      assert_int_equal(formicary_hash(f), formicary_hash(straight));
      if (tick == now) assert_int_equal(formicary_hash(f), hash);
      assert_true(formicary_step(f, 1) && formicary_step(straight, 1));
    }
    assert_true(formicary_seek(f, now));
    assert_int_equal(formicary_hash(f), hash);
    arrive(sent);
    assert_int_equal(formicary_hash(sent), hash);
  }
}

TEST(timeline_a_change_in_the_past_begins_a_new_future_and_undo_brings_the_old_one_back) {
  const uint32_t ticks[] = {60, 0};
  for (int i = 0; i < COUNT_OF(ticks); i++) {
    Formicary *f = at_second("", 2);
    run(f, "wall circle 400 400 20");
    assert_true(formicary_step(f, 60));
    uint64_t hash = formicary_hash(f);
    assert_true(formicary_seek(f, ticks[i]));
    assert_false(is_rock(f, 400, 400));
    assert_contains(formicary_save(f), "wall circle 400");
    assert_null(strstr(formicary_csv(f, FORMICARY_CSV_ALL, 0), "\n120,2,"));
    run(f, "set speed 40");
    assert_contains(formicary_state(f), "\"remark\":{\"number\":1,\"abandoned\":1,");
    assert_true(formicary_step(f, 200) && !is_rock(f, 400, 400));
    const char *abandoning = kept_scene(f);

    assert_true(formicary_act(f, "undo"));
    arrive(f);
    assert_int_equal(formicary_tick(f), ticks[i]);
    assert_false(is_rock(f, 400, 400));
    assert_true(formicary_seek(f, 180) && is_rock(f, 400, 400));
    assert_int_equal(formicary_hash(f), hash);
    assert_true(formicary_act(f, "redo"));
    assert_string_equal(formicary_save(f), abandoning);
  }
}

TEST(timeline_rewinding_and_abandoning_keep_what_was_typed) {
  const uint32_t ticks[] = {30, 0};
  for (int i = 0; i < COUNT_OF(ticks); i++) {
    Formicary *f = at_second("", 2);
    FormicaryRequest request;
    run(f, "slider pull 0 2 1\nrule mine turn = pull * (right - left)\nedit home rule=mine");
    assert_non_null(formicary_enter(f, "mud circle 300 300 20", &request));
    run(f, "at 50 set ants 9\ntitle Mine");
    use(f, "wall", (Vec2){500, 500}, (Vec2){520, 500});
    const char *written = kept_scene(f);
    assert_true(formicary_step(f, 60) && formicary_seek(f, ticks[i]));
    assert_string_equal(formicary_save(f), written);
    assert_true(formicary_slide(f, "speed", 0.9f));
    const char *const typed[] = {"slider pull", "rule mine",      "rule=mine",
                                 "mud circle",  "at 50 set ants", "title Mine"};
    for (int n = 0; n < COUNT_OF(typed); n++) assert_contains(formicary_save(f), typed[n]);
    assert_null(strstr(formicary_save(f), "wall"));
    assert_true(formicary_act(f, "undo"));
    assert_string_equal(formicary_save(f), written);
  }
}

TEST(timeline_undoing_a_change_that_lies_ahead_removes_it_from_the_future) {
  Formicary *f = at_second("", 1);
  run(f, "wall circle 300 400 20");
  formicary_step(f, 60);
  run(f, "wall circle 400 400 20");
  assert_true(formicary_seek(f, 30) && formicary_act(f, "undo"));
  assert_false(is_rock(f, 300, 400));
  assert_true(formicary_seek(f, 130) && is_rock(f, 300, 400) && !is_rock(f, 400, 400));
}

TEST(timeline_the_pointer_that_scares_fish_is_in_the_replay_but_not_the_save) {
  Formicary *f = opened("pond"), *calm = opened("pond");
  formicary_resize(f, 1280, 720, 1);
  formicary_step(f, 10);
  formicary_pointer(f, FORMICARY_MOVE, 600, 350);
  assert_true(formicary_step(f, 30) && formicary_step(calm, 40));
  assert_int_not_equal(formicary_hash(f), formicary_hash(calm));
  assert_string_equal(formicary_save(f), formicary_save(calm));
  assert_contains(formicary_replay(f), "at 0.1667 scare ");
}

TEST(timeline_snapshots_keep_to_their_cap_and_thin_with_age) {
  Formicary *f = opened("set ants 10\nnest 100 100 16\nnest 200 100 16");
  formicary_step(f, 2 * SNAPSHOT_TICKS);
  const Snapshots *snapshots = &f->run.snapshots;
  assert_int_equal(snapshots->count, 0);
  formicary_set(f, "timeline", "on");
  for (f->run.world.tick = 0; f->run.world.tick < 400 * SNAPSHOT_TICKS;
       f->run.world.tick += SNAPSHOT_TICKS)
    snapshots_keep(&f->run.snapshots, &f->run.world, &f->run.present, 0);
  assert_in_range(snapshots->bytes, SNAPSHOT_BYTES / 2, SNAPSHOT_BYTES);
  Snapshot *const *last = &snapshots->items[snapshots->count - 1];
  assert_true(snapshots->items[2]->tick - snapshots->items[0]->tick >
              2 * (last[0]->tick - last[-2]->tick));
}
