// What the timeline, brushes, gates, crowding and rules cost.
#include "base/maths.h"
#include "bench.h"

enum { TEN_MINUTES = 600 * TICKS_PER_SECOND };

void bench_timeline(void) {
  Formicary *f = open_world("meadow", "", 0);
  double snapshots_ms = 0;
  for (int tick = 0; tick < TEN_MINUTES; tick++) {
    formicary_step(f, 1);
    double began = clock_ms();
    snapshots_keep(&f->run.snapshots, &f->run.world, &f->run.present, f->run.changes);
    snapshots_ms += clock_ms() - began;
  }
  formicary_set(f, "timeline", "on");
  draw(f, 8);
  double began = clock_ms();
  draw(f, 120);
  report("snapshot_share", snapshots_ms / TEN_MINUTES / ((clock_ms() - began) / 120));
  double longest = 0;
  for (int tick = TEN_MINUTES - 1; tick > 0; tick -= 577) {
    began = clock_ms();
    formicary_seek(f, (uint32_t)tick);
    longest = max_float((float)longest, (float)(clock_ms() - began));
  }
  report("seek_ms", longest);
  formicary_destroy(f);
}

static double ms_per_stroke(Formicary *f, int first, int count) {
  double began = clock_ms();
  for (int stroke = first; stroke < first + count; stroke++) {
    float x = (float)(40 + stroke * 97 % 1100), y = (float)(40 + stroke * 53 % 640);
    formicary_pointer(f, FORMICARY_PRESS, x, y);
    for (int move = 1; move <= 6; move++)
      formicary_pointer(f, FORMICARY_MOVE, x + 12 * (float)move, y + 9 * (float)(move % 2));
    formicary_pointer(f, FORMICARY_RELEASE, x + 72, y);
    formicary_step(f, 1);
  }
  return (clock_ms() - began) / count;
}

// Dabs of wall over the passage that a timed command has opened.
static double dabs_ms(int dabs) {
  Formicary *f = open_world("shortcut", "", 61 * TICKS_PER_SECOND);
  formicary_set(f, "tool", "wall");
  double began = clock_ms();
  for (int dab = 0; dab < dabs; dab++) {
    float x = (float)(560 + dab * 7 % 160), y = (float)(185 + dab * 3 % 30);
    formicary_pointer(f, FORMICARY_PRESS, x, y);
    formicary_pointer(f, FORMICARY_RELEASE, x, y);
  }
  double ms = clock_ms() - began;
  formicary_destroy(f);
  return ms;
}

void bench_strokes(void) {
  report("tenfold_dabs_cost", dabs_ms(600) / dabs_ms(60));
  Formicary *f = open_world("meadow", "", 300);
  formicary_set(f, "tool", "wall");
  report("first_strokes_ms", ms_per_stroke(f, 0, 50));
  ms_per_stroke(f, 50, 950);
  report("late_strokes_ms", ms_per_stroke(f, 1000, 50));
  formicary_destroy(f);
}

// The time of a step with some commands, over that without them. Short turns let a busy moment fall
// on both sides.
static double cost_of(Formicary *f, const char *commands, int ticks) {
  double with = 0, without = 0;
  for (int turn = 0; turn < TURNS * 18 / ticks; turn++) {
    without += ns_per_step(f, ticks);
    if (!formicary_run(f, "bench", commands, strlen(commands))) return 0;
    formicary_step(f, 3);
    with += ns_per_step(f, ticks);
    formicary_act(f, "undo");
    formicary_step(f, 3);
  }
  return with / without;
}

// Forty operations, not counting the one that ends each line.
static const char RULE[] =
    "rule r scent = left + front + right + 0.001\n"
    "rule r steer = turn_rate * (right - left) / scent\n"
    "rule r shun = 0.6 * (wall_left - wall_right) + wall_front * sign(own - 0.5)\n"
    "rule r lost = if(scent < 0.01, 1.5, 1) * sqrt(1 + min(walked, 900) / 900)\n"
    "rule r memory = 0.9 * memory + 0.1 * abs(steer)\n"
    "rule r turn = clamp(steer + shun + lost * wander * random * (1 - 0.3 * laden), -1, 1)\n"
    "rule r pace = max(0.8, 1 - 0.5 * memory)\n"
    "rule r lay = if(laden and walked > 9, 1, 1.1 - own * 0.1)\n"
    "edit @1 rule=r";

void bench_rule(void) {
  Formicary *f = open_world(CROWD, "", FORMED_TICKS);
  report("rule_cost", cost_of(f, RULE, 6));
  formicary_destroy(f);
}

void bench_options(void) {
  Formicary *f = open_world(CROWD, "", FORMED_TICKS);
  report("crowding_cost", cost_of(f, "set crowding 1", 36));
  formicary_destroy(f);
  Text gates = {0};
  for (int i = 0; i < MAX_GATES; i++) {
    int x = 40 + i % 16 * 78, y = 10 + i / 16 * 44;
    text_print(&gates, "gate g%d %d %d %d %d\n", i, x, y, x, y + 40);
  }
  f = open_world(CROWD, "set ants 2000000\nset release 0", 300);
  report("gates_cost", cost_of(f, text_string(&gates), 6));
  text_free(&gates);
  formicary_destroy(f);
}
