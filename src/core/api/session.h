// What is behind a Formicary handle: a run, an editor that changes it, and a viewer that shows it.
// Only core/api/ and core/reports/ look inside.
#pragma once

#include <string.h>

#include "core/editor/editor.h"
#include "core/options.h"
#include "core/run/run.h"
#include "core/sweep/sweep.h"
#include "core/viewer/viewer.h"
#include "formicary.h"

// What the clock and the camera must follow.
typedef struct {
  uint32_t scene_number, starts;
  int width, height;
} Progress;

struct Formicary {
  Run run;
  Editor editor;
  Viewer viewer;

  Sweep *sweep;

  Pool *pool;
  Options options;
  uint32_t revision; // counts the changes to the options; each part counts its own
  double ticks_owed;
  Progress followed; // as of the last edit

  Error error;
  // What the last call returned.
  Text answer;
  char *resume_point;
  Stocks stocks;
  FormicaryPile piles[MAX_STOCKS];
  float *scent;
  int scent_capacity;
};

static inline Text *session_begin_answer(Formicary *f) {
  text_clear(&f->answer);
  return &f->answer;
}
// Returns the answer, or NULL if it could not be built.
const char *session_answer(Formicary *f);
// Follows whatever may have opened, restarted or resized the scene: it resets the clock and frames
// the scene as needed. Returns `ok`.
bool session_after_edit(Formicary *f, bool ok);
// The options take effect.
void session_apply_options(Formicary *f);
