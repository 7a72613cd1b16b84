#include "sim/ants.h"
#include "unit.h"

static void step_soundly(Formicary *f, int ticks, int every) {
  for (; ticks > 0; ticks -= every) {
    assert_true(formicary_step(f, every));
    assert_world_is_sound(&f->run.world);
  }
}

static double scent_in(const World *world, Scent scent, int x0, int x1) {
  const float *plane = world->trails.field.levels + world->trails.field.origin[0][scent];
  double sum = 0;
  for (int row = 0; row < world->terrain.rows; row++)
    for (int col = x0 / CELL; col < x1 / CELL; col++) sum += plane[row * world->terrain.cols + col];
  return sum;
}

TEST(ants_empty_a_pile_and_conserve_it) {
  Formicary *f = opened("world 400 300\nset ants 400\nnest 100 150 16\nfood 260 150 20 700");
  float radius = 20;
  for (int second = 0; second < 60; second++) {
    step_soundly(f, 60, 60);
    Census census = world_census(&f->run.world);
    assert_int_equal(census.picked_up + census.food_left, 700);
    assert_true(f->run.world.food.piles[0].radius <= radius);
    radius = f->run.world.food.piles[0].radius;
  }
  assert_int_equal(world_census(&f->run.world).delivered, 700);
  assert_true(radius == 0);
}

TEST(ants_cannot_reach_food_outside_the_world) {
  Formicary *f = opened("world 120 120\nset ants 400\nnest 60 60 16\nfood 60 -90 20 700");
  step_soundly(f, 1200, 1200);
  assert_int_equal(world_census(&f->run.world).picked_up, 0);
}

TEST(ants_never_cross_or_smell_through_a_thin_wall) {
  const char *walls[] = {"wall rect 199 0 4 300", "wall line 195 -5 205 305 4",
                         "pond rect 200 0 4 300"};
  for (int trial = 0; trial < 2 * COUNT_OF(walls); trial++) {
    Formicary *f = opened("world 401 299\nset ants 500\nset release 0\nset sense_distance 48\nset "
                          "patience 0\nnest 150 150 16\nfood 222 150 12 endless");
    run(f, walls[trial / 2]);
    run(f, trial % 2 ? "set speed 400" : "set speed 233");
    step_soundly(f, 400, 1);
    assert_int_equal(world_census(&f->run.world).picked_up, 0);
    assert_true(scent_in(&f->run.world, SCENT_HOME, 0, 200) > 0 &&
                scent_in(&f->run.world, SCENT_HOME, 212, 400) == 0);
    for (int ant = 0; ant < 500; ant++)
      for (int s = 0; s < SENSORS; s++)
        assert_true(!ant_senses(&f->run.world, 0, ant).touches_goal[s]);
  }
}

TEST(ants_feel_food_within_reach_of_a_sensor) {
  Formicary *f = opened(
      "world 600 400\nset ants 1\nset release 0\nset wander 0\nnest 101 200 16\nfood 300 200 10 5");
  f->run.world.colonies[0].dx[0] = 1;
  f->run.world.colonies[0].dy[0] = 0;
  while (!ant_senses(&f->run.world, 0, 0).touches_goal[1] && f->run.world.tick < 300)
    formicary_step(f, 1);
  assert_in_range(ant_position(&f->run.world.colonies[0], 0).x, 262, 270);
}

TEST(scent_halves_on_time_and_fades_to_exactly_zero) {
  Formicary *f =
      opened("world 300 300\nset ants 200\nset diffusion 0\nset half_life 1\nnest 150 150 16");
  formicary_step(f, 120);
  run(f, "set ants 0");
  double before = scent_in(&f->run.world, SCENT_HOME, 0, 300);
  formicary_step(f, 60);
  assert_float_equal(scent_in(&f->run.world, SCENT_HOME, 0, 300) / before, 0.5f, 0.001f);
  formicary_step(f, 80 * 60);
  assert_true(scent_in(&f->run.world, SCENT_HOME, 0, 300) == 0);
}

static float walked_in_a_second(const char *changes) {
  Formicary *f = opened("set ants 1\nset release 0\nset wander 0\nnest 640 360 16");
  run(f, changes);
  formicary_step(f, 60);
  return vec_distance(ant_place(&f->run.world, &f->run.world.colonies[0], 0, 0).at,
                      (Vec2){640, 360});
}

TEST(ants_walk_at_their_speed_and_slower_on_mud) {
  assert_float_equal(walked_in_a_second("set speed 80"), 80, 0.1f);
  assert_float_equal(walked_in_a_second("set speed 300"), 300, 0.1f);
  assert_float_equal(walked_in_a_second("mud rect 0 0 1280 720\nset mud_speed 0.25"), 20, 0.1f);
}

TEST(ants_finish_their_stride_at_a_speed_of_0_and_then_stand_still) {
  for (int phase = 0; phase < COHORTS; phase++) {
    Formicary *f = opened("meadow");
    const Colony *colony = &f->run.world.colonies[0];
    formicary_step(f, 600 + phase);
    run(f, "set speed 0");
    formicary_step(f, COHORTS);
    const size_t size = sizeof *colony->x * (size_t)colony->out;
    const uint64_t places = digest_add(digest_add(0, colony->x, size), colony->y, size);
    const int64_t delivered = colony->delivered;
    assert_true(delivered > 100);
    formicary_step(f, 60);
    assert_int_equal(digest_add(digest_add(0, colony->x, size), colony->y, size), places);
    assert_int_equal(colony->delivered, delivered);
  }
}

TEST(gates_count_each_crossing_once) {
  Formicary *f = opened("set ants 300\nset release 0\nset wander 0\nset speed 400\nnest 640 360 8\n"
                        "gate n 600 320 680 320\ngate e 680 320 680 400\ngate s 680 400 600 "
                        "400\ngate w 600 400 600 320");
  formicary_step(f, 30);
  long long crossings = 0;
  for (int i = 0; i < 4; i++) crossings += f->run.world.gates.gates[i].crossings;
  assert_int_equal(crossings, 300);
}

TEST(ants_leave_over_the_release_time_and_are_shared_evenly) {
  Formicary *f = opened("set ants 1001\nset release 10\nnest 100 100 16\nnest 300 100 16");
  formicary_step(f, 300);
  assert_int_equal(f->run.world.colonies[0].count, 501);
  assert_int_equal(f->run.world.colonies[1].count, 500);
  assert_in_range(f->run.world.colonies[1].out, 249, 251);
}

TEST(food_regrows) {
  Formicary *f =
      opened("world 300 200\nset ants 100\nnest 100 100 16\nfood 180 100 12 50 regrow=10");
  step_soundly(f, 3600, 600);
  assert_in_range(world_census(&f->run.world).delivered, 150, 650);
}

static const char RIVALS[] =
    "world 400 300\nset ants 400\nnest 80 150 16\nnest 320 150 16\nfood 200 150 20 endless";

TEST(life_is_off_until_a_scene_turns_it_on) {
  Formicary *f = opened(RIVALS);
  step_soundly(f, 1200, 300);
  assert_int_equal(world_census(&f->run.world).ants, 400);
  assert_true(f->run.world.colonies[0].delivered > 100 && f->run.world.colonies[1].delivered > 100);
}

TEST(life_births_are_paid_for_in_food) {
  Formicary *f = opened(RIVALS);
  run(f, "set birth_cost 5");
  step_soundly(f, 1200, 300);
  const Colony *colony = &f->run.world.colonies[0];
  assert_true(colony->births > 20);
  assert_int_equal(colony->count, 200 + colony->delivered / 5);
}

TEST(life_ends_by_fights_age_or_hunger) {
  const char *causes[] = {"set fights 0.5\nedit @2 x=40 y=150\nset release 8", "set lifespan 10",
                          "set hunger 5\nedit @3 amount=0"};
  for (int i = 0; i < COUNT_OF(causes); i++) {
    Formicary *f = opened(RIVALS);
    run(f, causes[i]);
    step_soundly(f, 60, 60);
    assert_int_equal(world_census(&f->run.world).ants, 400);
    step_soundly(f, 1140, 15);
    assert_in_range(world_census(&f->run.world).ants, 0, i ? 0 : 200);
  }
}

TEST(markers_form_trails_and_expire) {
  Formicary *f = opened("classic"), *blind = opened("classic");
  run(f, "set trails markers");
  run(blind, "set follow 0");
  step_soundly(f, 1500, 500);
  formicary_step(blind, 1500);
  assert_true(world_census(&f->run.world).delivered >
              5 * world_census(&blind->run.world).delivered);
  assert_in_range(f->run.world.trails.markers.count, 90000, 100000);
  run(f, "set speed 0\nset ants 0");
  formicary_step(f, 601);
  assert_int_equal(f->run.world.trails.markers.count, 0);
}

TEST(markers_stop_at_their_cap) {
  Formicary *f = opened("set ants 100000\nset release 0\nset trails markers\nset drop_interval "
                        "0.05\nset sense_distance 2\nnest 640 360 16");
  formicary_step(f, 35);
  assert_int_equal(f->run.world.trails.markers.count, MAX_MARKERS);
}

TEST(caves_follow_the_seed) {
  Formicary *a = opened("caves"), *b = opened("caves");
  size_t size = sizeof(uint64_t) * (size_t)a->run.world.terrain.words * 720;
  assert_memory_equal(a->run.world.terrain.bits[LAYER_ROCK], b->run.world.terrain.bits[LAYER_ROCK],
                      size);
  run(b, "seed 99");
  assert_memory_not_equal(a->run.world.terrain.bits[LAYER_ROCK],
                          b->run.world.terrain.bits[LAYER_ROCK], size);
}
