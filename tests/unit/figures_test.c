// A figure is true of its label.
#include "unit.h"

static int64_t crossings(const Formicary *f, int index) {
  FormicaryGate gate;
  assert_true(formicary_gate(f, index, &gate));
  return gate.crossings;
}

TEST(figures_recent_crossings_are_of_the_last_seconds_however_the_run_came_there) {
  Formicary *straight = opened("bridge-equal"), *sought = opened("bridge-equal");
  formicary_step(straight, 32 * 60);
  int64_t before = crossings(straight, 0);
  formicary_step(straight, 8 * 60);
  assert_true(before > 0 && crossings(straight, 0) > before);
  FormicaryGate gate;
  formicary_gate(straight, 0, &gate);
  char expected[160];
  format_into(expected, sizeof expected, "\"recent\":{\"seconds\":8,\"gates\":{\"%s\":%d,",
              gate.name, (int)(gate.crossings - before));
  assert_contains(formicary_pulse(straight), expected);
  assert_true(formicary_seek(sought, 70 * 60) && formicary_seek(sought, 40 * 60));
  assert_contains(formicary_pulse(sought), expected);
  assert_true(formicary_seek(sought, 3 * 60));
  assert_contains(formicary_pulse(sought), "\"recent\":{\"seconds\":3,");
}
