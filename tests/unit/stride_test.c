// Ants move in strides, and are seen to glide.
#include "sim/ants.h"
#include "unit.h"

enum { ANTS = 500 };

static const char ROOMS[] =
    "world 240 200\nset ants 500\nset release 0\nnest 60 100 12\nfood 190 100 14 endless\n"
    "wall circle 125 100 22\nwall line 90 10 150 60 1\nmud rect 20 140 200 30";

// Steps a tick. No ant may be seen in a wall or to jump; returns the mean distance that they moved.
static float watch_a_tick(Formicary *f, float speed) {
  static FormicaryAgent before[ANTS], after[ANTS];
  formicary_agents(f, 0, ANTS, before);
  assert_true(formicary_assign(f, "speed", "0") && try_format(f, "set speed %d", (int)speed));
  formicary_agents(f, 0, ANTS, after);
  assert_memory_equal(before, after, sizeof before);

  const World *world = &f->run.world;
  float longest = speed;
  for (int i = 0; i < COHORTS; i++)
    longest = max_float(longest, world->colonies[0].strides[i] / UNIT / COHORTS * TICKS_PER_SECOND);
  formicary_step(f, 1);
  formicary_agents(f, 0, ANTS, after);
  float sum = 0;
  for (int ant = 0; ant < ANTS; ant++) {
    float moved =
        vec_distance((Vec2){before[ant].x, before[ant].y}, (Vec2){after[ant].x, after[ant].y});
    assert_true(moved <= longest / TICKS_PER_SECOND * 1.5f + 0.02f); // farther round a corner
    sum += moved;
    for (int half = -1; half <= 1; half++) {
      Vec2 at = ant_place(world, &world->colonies[0], ant, 0.5f * (float)half).at;
      int cell = terrain_cell(&world->terrain, floor_int(at.x * UNIT), floor_int(at.y * UNIT));
      assert_false(world->terrain.ground[cell] & GROUND_SOLID);
    }
  }
  return sum / ANTS;
}

TEST(strides_are_seen_as_even_movement_at_any_speed) {
  const float speeds[] = {5, 80, 130, 400};
  for (int i = 0; i < COUNT_OF(speeds); i++) {
    Formicary *f = opened(ROOMS);
    formicary_step(f, 200);
    assert_true(try_format(f, "set speed %d", (int)speeds[i]) && formicary_step(f, 3));
    run(f, "set mud_speed 1");
    for (int tick = 0; tick < 60; tick++) {
      float share = watch_a_tick(f, speeds[i]) / (speeds[i] / TICKS_PER_SECOND);
      assert_true(share > 0.95f && share < 1.01f);
    }
  }
}

TEST(strides_do_not_jump_while_the_speed_changes) {
  Formicary *f = opened(ROOMS);
  formicary_step(f, 200);
  for (uint32_t seed = 1, tick = 0; tick < 120; tick++)
    watch_a_tick(f, (float)draw_lot(&seed, 401));
}

TEST(strides_do_not_pass_between_cells_that_touch_at_a_corner) {
  Formicary *f = opened("world 200 200\nset ants 2000\nset release 0\nnest 130 70 12");
  for (int i = 0; i < 200; i += CELL) assert_true(try_format(f, "wall rect %d %d 4 4", i, i));
  formicary_step(f, 600);
  const Colony *colony = &f->run.world.colonies[0];
  for (int ant = 0; ant < colony->count; ant++) assert_true(colony->x[ant] > colony->y[ant]);
}

TEST(strides_each_ant_is_in_one_slice_of_its_cohort) {
  const int sizes[] = {1, BLOCK + 1, MIXED_ANTS, MIXED_ANTS + 1, 3 * MIXED_ANTS - 77};
  for (int i = 0; i < COUNT_OF(sizes); i++) {
    int ants = 0;
    for (int cohort = 0; cohort < COHORTS; cohort++)
      for (int number = 0, end = 0; number * BLOCK < cohort_size(cohort, sizes[i]); number++) {
        Slice slice = cohort_slice(cohort, number, sizes[i]);
        assert_true(slice.first >= end && cohort_of_ant(slice.first) == cohort);
        assert_int_equal(slice.count, min_int(BLOCK, cohort_size(cohort, sizes[i]) - slice.drops));
        end = slice.first + BLOCK;
        ants += slice.count;
      }
    assert_int_equal(ants, sizes[i]);
  }
}

TEST(threads_that_lay_scent_in_bands_give_the_same_world) {
  static const char CROWD[] = "world 400 300\nset ants 110000\nset release 0\nset speed 130\n"
                              "nest 100 150 20\nnest 300 100 20 ants=999\nfood 140 150 20 5000";
  Formicary *one = opened(CROWD), *many = opened(CROWD);
  assert_true(formicary_set(one, "threads", "1") && formicary_set(many, "threads", "8"));
  assert_true(many->run.world.lays_in_bands && !one->run.world.lays_in_bands);
  assert_true(formicary_step(one, 24) && formicary_step(many, 24));
  assert_int_equal(formicary_hash(many), formicary_hash(one));
}
