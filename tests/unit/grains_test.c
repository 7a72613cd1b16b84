// Grains are never made or lost, except by an edit that says so.
#include "sim/ants.h"
#include "unit.h"

static const char YARD[] =
    "world 200 120\nset ants 60\nset release 0\n"
    "grains sand rect 0 80 200 40 full solid=yes name=bed\ngrains seed rect 0 0 200 60 150 name=s\n"
    "rule r take = 0.5\nrule r drop = 0.05\nnest 100 40 8 rule=r name=home\n";
enum { SAND = 50 * 10, SEEDS = 150 };

static int count_on_map(const World *world, int kind) {
  int count = 0;
  for (int cell = 0; cell < terrain_cells(&world->terrain); cell++)
    count += grain_kind(world->grains.cells[cell]) == kind;
  return count;
}

static int count_held(const World *world, int kind) {
  int count = 0;
  for (int i = 0; i < world->colony_count; i++)
    for (int ant = 0; ant < world->colonies[i].count; ant++)
      count += grain_kind(ant_held_grain(&world->colonies[i], ant)) == kind;
  return count;
}

static void assert_total(const Formicary *f, int kind, int total) {
  const World *world = &f->run.world;
  FormicaryGrains counts;
  assert_true(formicary_grain_counts(f, kind, &counts));
  assert_int_equal(count_on_map(world, kind) + count_held(world, kind), total);
  assert_int_equal(counts.lying, count_on_map(world, kind));
  assert_int_equal(counts.held, count_held(world, kind));
}

static void assert_totals_hold(Formicary *f, int sand, int seeds) {
  for (int look = 0; look < 5; look++) {
    assert_total(f, 0, sand);
    assert_total(f, 1, seeds);
    assert_world_is_sound(&f->run.world);
    assert_true(formicary_step(f, 23));
  }
}

static Formicary *busy_yard(void) {
  Formicary *f = opened(YARD);
  assert_true(formicary_step(f, 120));
  assert_true(count_held(&f->run.world, 0) > 0 && count_held(&f->run.world, 1) > 0);
  return f;
}

TEST(grains_add_up_through_each_change_and_its_undo) {
  static const char *const CHANGES[] = {"set lifespan 1",
                                        "set ants 7",
                                        "set ants 400",
                                        "edit home rule=\"\"",
                                        "rule r",
                                        "wall rect 20 30 50 70",
                                        "pond circle 150 70 30",
                                        "hide home",
                                        "delete home",
                                        "move home 30 60",
                                        "set gravity 1",
                                        "edit bed colour=112233",
                                        "nest 30 30 8 rule=r\nset fights 1",
                                        "seed 5",
                                        "move s 0 4",
                                        "keep a\nscent b"};
  for (int i = 0; i < COUNT_OF(CHANGES); i++) {
    Formicary *f = busy_yard();
    run(f, CHANGES[i]);
    assert_totals_hold(f, SAND, SEEDS);
    assert_true(formicary_act(f, "undo"));
    assert_totals_hold(f, SAND, SEEDS);
  }
}

TEST(grains_that_are_hidden_go_from_the_ants_too) {
  Formicary *f = busy_yard();
  run(f, "hide s");
  assert_totals_hold(f, SAND, 0);
  run(f, "show s");
  assert_totals_hold(f, SAND, SEEDS);
}

TEST(grains_that_are_erased_come_back_with_undo) {
  for (int by_brush = 0; by_brush < 2; by_brush++) {
    Formicary *f = busy_yard();
    run(f, "set gravity 1");
    formicary_resize(f, 200, 120, 1);
    assert_true(formicary_view(f, "whole", false) && formicary_set(f, "tool", "erase"));
    if (by_brush)
      assert_true(formicary_pointer(f, FORMICARY_PRESS, 40, 100) &&
                  formicary_pointer(f, FORMICARY_RELEASE, 90, 90));
    else
      run(f, "clear circle 60 90 30");
    const World *world = &f->run.world;
    const int sand = count_on_map(world, 0) + count_held(world, 0);
    assert_in_range(sand, 1, SAND - 20);
    assert_totals_hold(f, sand, count_on_map(world, 1) + count_held(world, 1));
    assert_true(formicary_act(f, "undo"));
    assert_totals_hold(f, SAND, SEEDS);
  }
}

TEST(grains_that_a_full_world_has_no_room_for_wait_for_it) {
  Formicary *f = busy_yard();
  run(f, "grains dust rect 0 0 200 120 full name=dust\nset ants 0");
  run(f, "grains seed rect 0 0 40 40 30");
  FormicaryGrains seeds = {0};
  assert_true(formicary_step(f, 30) && formicary_grain_counts(f, 1, &seeds));
  assert_int_equal(seeds.lying, SEEDS + 30);
  assert_true(count_on_map(&f->run.world, 1) < SEEDS);
  run(f, "delete dust");
  assert_true(formicary_step(f, 60));
  assert_totals_hold(f, SAND, SEEDS + 30);
}

// With a search of the whole world for each grain or clearing, each of these would take minutes.
TEST(grains_in_great_numbers_find_room_at_once) {
  Formicary *f = opened("world 2048 2048\nset ants 0\ngrains a rect 0 0 2048 1024 full\n"
                        "clear rect 0 0 2048 1024 name=gap\ngrains b rect 0 0 2048 1024 full");
  assert_true(formicary_step(f, 1));
  run(f, "delete gap");
  assert_total(f, 0, 512 * 256);

  Text scene = {0};
  text_add(&scene, "world 400 400\nset ants 0\ngrains a rect 0 0 400 400 full\n");
  for (int i = 0; i < 30000; i++)
    text_print(&scene, "clear circle %d %d 1 group=g%d\n", i % 400, i / 100, i / 15000);
  f = opened(scene.chars);
  text_free(&scene);
  assert_true(formicary_step(f, 1));
  run(f, "delete g0");
  run(f, "delete g1");
  assert_total(f, 0, 100 * 100);
}

TEST(grains_fall_into_a_heap_and_solid_ones_stay) {
  Formicary *f = opened("world 200 120\nset ants 0\nset gravity 1\ngrains a rect 92 0 16 40 full\n"
                        "grains b rect 0 0 20 20 full solid=yes");
  assert_true(formicary_step(f, 300));
  const World *world = &f->run.world;
  const int cols = world->terrain.cols;
  assert_total(f, 0, 40);
  assert_int_equal(grain_kind(world->grains.cells[4 * cols]), 1);
  for (int cell = 0; cell < terrain_cells(&world->terrain); cell++)
    for (int side = -1; side <= 1 && grain_kind(world->grains.cells[cell]) == 0; side++)
      assert_false(cell_is_free(&world->grains, &world->terrain, cell + cols + side));
}

TEST(grains_and_rock_hold_ants_and_those_with_no_hold_fall) {
  Formicary *f = opened("world 200 400\nset ants 30\nset release 0\nset gravity 1\n"
                        "nest 100 40 20 hole=no");
  const World *world = &f->run.world;
  const Colony *colony = world->colonies;
  assert_true(formicary_step(f, 30));
  assert_string_equal(ant_errand(world, colony, 0), "falling");
  assert_true(formicary_step(f, 600));
  for (int ant = 0; ant < colony->count; ant++) assert_true(ant_position(colony, ant).y > 390);
  run(f, "grains a rect 0 200 200 8 full solid=yes");
  assert_true(formicary_act(f, "restart") && formicary_step(f, 600));
  colony = world->colonies;
  for (int ant = 0; ant < colony->count; ant++)
    assert_in_range((int)ant_position(colony, ant).y, 190, 199);
}

TEST(grains_a_nest_with_no_hole_is_no_goal) {
  for (int has_hole = 0; has_hole < 2; has_hole++) {
    Formicary *f = opened("world 200 120\nset ants 200\nnest 60 60 20 name=n\nfood 120 60 12 900");
    if (!has_hole) run(f, "edit n hole=no");
    assert_true(formicary_step(f, 600) && formicary_counts(f).picked_up > 0);
    assert_int_equal(formicary_counts(f).delivered > 0, has_hole);
  }
}

TEST(grains_and_kept_numbers_carry_on_when_one_before_them_is_forgotten) {
  const char *scene = "world 200 120\nset ants 60\nset release 0\ngrain dust\nkeep spare far\n"
                      "grains sand rect 0 80 200 40 full solid=yes\nrule r far = far + step\n"
                      "rule r take = 0.5\nrule r drop = far > 60\nnest 100 40 8 rule=r\n";
  Formicary *f = opened(scene), *untouched = opened(scene);
  for (int look = 0; look < 3; look++) {
    assert_true(formicary_step(f, 90) && formicary_step(untouched, 90));
    if (look == 0) run(f, "forget dust\nforget spare");
    if (look == 1) assert_true(formicary_act(f, "undo"));
    const RuleSet *names = f->run.world.layout.rule_set;
    const int sand = rule_set_find(names, NAMED_GRAIN, "sand");
    const int far = OWN_KEPT + rule_set_find(names, NAMED_KEPT, "far");
    FormicaryGrains counts, expected;
    assert_true(formicary_grain_counts(f, sand, &counts));
    assert_true(formicary_grain_counts(untouched, 1, &expected) && expected.moved > 0);
    assert_int_equal(counts.moved, expected.moved);
    assert_int_equal(counts.held, expected.held);
    assert_total(f, sand, SAND);
    assert_memory_equal(f->run.world.colonies[0].own[far],
                        untouched->run.world.colonies[0].own[OWN_KEPT + 1], 60 * sizeof(float));
  }
}
