// A run: an opening scene, the changes made since, and the world that follows from them. On
// reaching a tick it plays the scene's timed commands and then the journal's changes, so the first
// time through, a rewind and a replay are one and the same. Whatever fails here has changed
// nothing.
#pragma once

#include "core/run/journal.h"
#include "core/run/records.h"
#include "core/run/snapshots.h"

typedef struct {
  Scene opening;
  Journal journal;
  Script latest;     // after the journal's last change; this is what is saved
  uint32_t furthest; // the last tick that this future has reached

  Present present;
  int changes; // how many of the journal's have been made by now
  World world;

  bool keeps_snapshots;
  Snapshots snapshots;
  Records records;
  uint32_t revision; // goes up whenever the present changes
} Run;

// A run starts as all zeros.
void run_free(Run *run);
// Starts afresh with this scene.
bool run_open(Run *run, const Scene *scene, Error *error);

// These two begin a new future, if the run has been rewound. `text` is clean.
bool run_apply(Run *run, const char *source, const char *text, Error *error);
bool run_restore(Run *run, const Script *script, Error *error);
// Frightens the fish near a place, unless the run is repeating its past.
void run_scare(Run *run, Vec2 at);

bool run_tick(Run *run, Pool *pool, Error *error);
// Goes as near to the tick, and not past it, as it can without stepping.
bool run_rewind(Run *run, uint32_t tick, Error *error);

static inline const Layout *run_layout(const Run *run) { return &run->present.shown.layout; }
