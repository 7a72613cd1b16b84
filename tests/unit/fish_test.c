#include "unit.h"

static const char TANK[] = "world 480 320\npond rect 0 0 480 320 fish=500 name=tank";

TEST(fish_neighbours_equal_a_brute_force_search) {
  for (uint32_t seed = 1, trial = 0; trial < 8; trial++) {
    Formicary *f = opened(TANK);
    assert_true(try_format(f, "seed %u", trial) &&
                try_format(f, "set cohesion_radius %d", 5 + draw_lot(&seed, 55)));
    formicary_step(f, 40 * (int)trial);
    Shoal *shoal = &f->run.world.shoal;
    shoal_index(shoal, trial % 2);
    float radius = f->run.world.params.cohesion_radius;
    for (int fish = 0; fish < shoal->count; fish++) {
      int found[500], times[500] = {0};
      int count = shoal_neighbours(shoal, fish, radius, INT32_MAX, 500, found);
      while (count) times[found[--count]]++;
      for (int other = 0; other < shoal->count; other++) {
        Vec2 away = vec_sub(shoal->fish[other].at, shoal->fish[fish].at);
        assert_int_equal(times[other], other != fish && vec_dot(away, away) < radius * radius);
      }
    }
  }
}

typedef struct {
  float agreement, spacing;
} Manner;

// The mean cosine between the headings of fish within 20 units, and the mean gap to the nearest.
static Manner manner_after_30_s(const char *changes) {
  Formicary *f = opened(TANK);
  run(f, changes);
  for (int tick = 0; tick < 1800; tick += 10) {
    formicary_step(f, 10);
    assert_world_is_sound(&f->run.world);
  }
  const Shoal *shoal = &f->run.world.shoal;
  Manner manner = {0};
  float pairs = 0;
  for (const Fish *a = shoal->fish; a < shoal->fish + shoal->count; a++) {
    float nearest = 1e9f, speed = vec_length(a->velocity);
    assert_true(speed > f->run.world.params.fish_min_speed - 0.1f &&
                speed < f->run.world.params.fish_max_speed + 0.1f);
    for (const Fish *b = shoal->fish; b < shoal->fish + shoal->count; b++) {
      float distance = a == b ? 1e9f : vec_distance(a->at, b->at);
      nearest = min_float(nearest, distance);
      pairs += (float)(distance < 20);
      if (distance < 20) manner.agreement += vec_dot(vec_unit(a->velocity), vec_unit(b->velocity));
    }
    manner.spacing += nearest / (float)shoal->count;
  }
  manner.agreement /= pairs;
  return manner;
}

TEST(fish_align_and_keep_apart_by_their_rules) {
  Manner usual = manner_after_30_s("seed 1");
  assert_true(usual.agreement >= 0.8f && manner_after_30_s("seed 2").agreement >= 0.8f);
  assert_true(manner_after_30_s("set alignment 0").agreement < 0.5f);
  assert_true(manner_after_30_s("set separation 0").spacing < usual.spacing / 2);
}

static int fish_within(const Shoal *shoal, Vec2 at, float radius) {
  int count = 0;
  for (int i = 0; i < shoal->count; i++) count += vec_distance(shoal->fish[i].at, at) < radius;
  return count;
}

TEST(fish_scatter_from_the_pointer) {
  Formicary *f = opened(TANK);
  formicary_resize(f, 480, 320, 1);
  int before = fish_within(&f->run.world.shoal, (Vec2){240, 160}, 50);
  for (int tick = 0; tick < 90; tick++) {
    formicary_pointer(f, FORMICARY_MOVE, 240, 160);
    formicary_step(f, 1);
  }
  assert_true(before > 15 && fish_within(&f->run.world.shoal, (Vec2){240, 160}, 50) <= before / 5);
}

TEST(fish_follow_a_leader_or_a_route) {
  Formicary *f = opened("pond rect 0 0 1280 720 fish=100 lead=leader");
  formicary_step(f, 3600);
  assert_true(fish_within(&f->run.world.shoal, f->run.world.shoal.schools[0].target, 200) > 80);
  f = opened("pond rect 0 0 1280 720 fish=100 lead=route\nwaypoint 200 200\nwaypoint 1000 500");
  int most[2] = {0};
  for (int second = 0; second < 90; second++) {
    formicary_step(f, 60);
    for (int i = 0; i < 2; i++)
      most[i] =
          max_int(most[i], fish_within(&f->run.world.shoal, f->run.world.shoal.waypoints[i], 120));
  }
  assert_true(most[0] > 80 && most[1] > 80);
}

TEST(fish_and_ants_keep_to_their_own_element) {
  Formicary *f = opened("pond");
  run(f, "set speed 400\nset fish_min_speed 200\nset fish_max_speed 200\nset ants 500");
  for (int tick = 0; tick < 600; tick++) {
    if (tick == 300) run(f, "move pond -200 30");
    formicary_step(f, 1);
    assert_world_is_sound(&f->run.world);
  }
  assert_int_equal(f->run.world.shoal.count, 280);
}
