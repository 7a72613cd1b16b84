// What is behind a Formicary handle: a run, an editor that changes it, and a viewer that shows it.
// Only core/ looks inside.
#pragma once

#include "core/editor/editor.h"
#include "core/options.h"
#include "core/run/run.h"
#include "core/run/sweep.h"
#include "core/viewer/viewer.h"
#include "formicary.h"

struct Formicary {
  Run run;
  Editor editor;
  Viewer viewer;

  Sweep *sweep;

  Pool *pool;
  Options options;
  uint32_t revision; // counts the changes to all but the run
  double ticks_owed;

  Error error;
  // What the last call returned.
  Text answer;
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
// The options take effect.
void session_apply_options(Formicary *f);
