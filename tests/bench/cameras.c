// What it costs to draw the default page's picture, on one thread, as the camera moves.
#include "bench.h"

enum { WIDTH = 2240, HEIGHT = 1616, WARMING_FRAMES = 20, TIMED_FRAMES = 240 };

typedef void (*Move)(Formicary *f, int frame);

static void stay(Formicary *f, int frame) { (void)f, (void)frame; }

static void pan(Formicary *f, int frame) {
  Vec2 way = vec_of_turns((float)frame / 250);
  formicary_look(f, 9 * way.x, 6 * way.y, WIDTH / 2.0f, HEIGHT / 2.0f, frame ? 1 : 2);
}

// An ant in the throng by the nest.
static void follow(Formicary *f, int frame) {
  if (frame) return;
  formicary_pointer(f, FORMICARY_PRESS, 1200, 760);
  formicary_pointer(f, FORMICARY_RELEASE, 1200, 760);
}

static void zoom(Formicary *f, int frame) {
  formicary_look(f, 0, 0, WIDTH / 2.0f, HEIGHT / 2.0f, frame % 120 < 60 ? 1.02f : 1 / 1.02f);
}

static void paint(Formicary *f, int frame) {
  Vec2 way = vec_of_turns((float)frame / 250);
  if (!frame) formicary_set(f, "tool", "wall");
  formicary_pointer(f, frame ? FORMICARY_MOVE : FORMICARY_PRESS, WIDTH * (0.5f + 0.3f * way.x),
                    HEIGHT * (0.5f + 0.3f * way.y));
}

static void time_frames_of(const char *name, int width, int height, Move move) {
  Formicary *f = open_world("meadow", "", 720);
  formicary_resize(f, width, height, 2);
  double began = 0;
  for (int frame = 0, changes; frame < WARMING_FRAMES + TIMED_FRAMES; frame++) {
    if (frame == WARMING_FRAMES) began = clock_ms();
    move(f, frame);
    formicary_advance(f, 1000.0 / TICKS_PER_SECOND);
    formicary_compose_draft(f);
    formicary_render(f);
    formicary_take_changes(f, &changes);
  }
  report(name, (clock_ms() - began) / TIMED_FRAMES);
  formicary_destroy(f);
}

static void time_frames(const char *name, Move move) { time_frames_of(name, WIDTH, HEIGHT, move); }

void bench_figure(void) { time_frames_of("figure_ms", 2 * 760, 2 * 475, stay); }
void bench_still(void) { time_frames("still_ms", stay); }
void bench_pan(void) { time_frames("pan_ms", pan); }
void bench_follow(void) { time_frames("follow_ms", follow); }
void bench_zoom(void) { time_frames("zoom_ms", zoom); }
void bench_paint(void) { time_frames("paint_ms", paint); }
