// What is behind a Formicary handle. Only core/ and the native window's panels look inside.
#pragma once

#include "core/options.h"
#include "core/records.h"
#include "formicary.h"
#include "view/view.h"

// `saved` is the scene as it would be written. `live` is that scene as it has played out so far:
// its timed commands are those still to come. Edits are applied to both.
typedef struct {
  Scene saved, live;
  uint32_t opening, run; // count the loads and the restarts
} Script;

typedef struct {
  Script *scripts;
  int count, capacity;
} ScriptStack;

// A press of the pointer, until it is released.
typedef struct {
  bool down, moved;
  Vec2 pressed, last; // pixels
  Vec2 reached;       // the place in the world up to which a stroke or drag has been applied
  int handle;         // of the selection that is being dragged, or -1
  char group[NAME_SIZE];
} Drag;

// Milliseconds a frame, smoothed.
typedef struct {
  float simulate, compose, render;
  struct {
    int commands, batches;
    float ms;
  } batching[2]; // off, on
  double window_ms;
  int window_ticks, window_frames;
  float rate, frames_per_second;
} Timings;

struct Formicary {
  Pool *pool;
  Options options;
  Error error;
  Text answer;
  uint32_t revision, edition; // count every change, and the changes to the scene

  Script script;
  ScriptStack undo, redo;
  bool in_gesture, gesture_has_step;
  World world;
  double ticks_owed;
  Records records;

  View view;
  bool has_view, at_home, shows_whole;
  Frame frames[2];
  int composing;
  uint32_t advanced; // the tick that formicary_advance last reached
  uint32_t drawn_tick, drawn_revision;
  Image picture;
  Timings timings;
  void (*draw_panels)(void *context, Frame *frame); // the native window's
  void *panels;

  Drag drag;
  bool hovering;
  uint32_t selected;
  bool group_selected;
};

static inline const Layout *session_layout(const Formicary *f) { return &f->script.live.layout; }
static inline bool fail_for_memory(Formicary *f) {
  return fail(&f->error, "there is not enough memory");
}
static inline void smooth_timing(float *average, double ms) {
  *average = mix(*average, (float)ms, 0.06f);
}
// Returns the answer, or NULL if it could not be built.
const char *session_answer(Formicary *f);

// editing.c
bool session_command(Formicary *f, const char *format, ...) PRINTF_LIKE(2);
bool session_restart(Formicary *f);
bool session_undo(Formicary *f);
bool session_redo(Formicary *f);
void session_forget(Formicary *f);
bool session_apply_due(Formicary *f);
void script_free(Script *script);

// picture.c
// Home fills the picture with what matters, but shows the whole world to someone who is editing.
void session_go_home(Formicary *f);
void session_leave_home(Formicary *f);

// brushes.c: `at` is in the world. A stroke begins, is continued, and ends.
bool brush_stroke(Formicary *f, Vec2 at, FormicaryPointer event);

// selection.c
const Entity *selection(const Formicary *f);
#define STROKE_GROUP "stroke-" // and a number
// Whether a list shows the entity: a brush stroke gets one row.
bool selection_lists(const Formicary *f, const Entity *entity);
// Runs "VERB target ARGUMENTS" on the selection.
bool selection_command(Formicary *f, const char *verb, const char *arguments);
bool selection_move(Formicary *f, Vec2 by);
bool selection_press(Formicary *f, Vec2 at);
bool selection_drag(Formicary *f, Vec2 at);
void selection_draw(const Formicary *f, const Stage *stage);
// Each number and property of the selection in turn; false past the last.
bool selection_field(const Formicary *f, int n, char key[NAME_SIZE], Text *value,
                     const char **choices);

// actions.c
typedef struct {
  const char *name, *keys, *help;
} ActionInfo;
extern const ActionInfo ACTION_INFO[];
extern const int ACTION_COUNT;
// NULL if the key does nothing. Keys are named as in the table: "a", "ctrl+z", "shift+arrowup".
const char *action_of_key(const char *key);

// Whether a parameter does anything in the scene as it is (report.c).
bool param_applies(const Formicary *f, int param);
