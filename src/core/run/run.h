// A run: an opening scene, the changes made since, and the world that follows from them. On
// reaching a tick it plays the scene's timed commands and then the journal's changes, so the first
// time through, a rewind and a replay are one and the same. Whatever fails here has changed
// nothing.
#pragma once

#include "core/run/edit.h"
#include "core/run/records.h"
#include "core/run/snapshots.h"
#include "core/run/story.h"

// What an edit did besides what it was asked to, for the host to tell the reader.
typedef struct {
  uint32_t number; // counts the edits that had something to tell
  int abandoned;   // later changes, in a run that had been rewound
  int cancelled;   // timed commands
} Remark;

typedef struct {
  Story story;
  IdSet typed; // the entities that were typed in the console

  Present present;
  int changes;       // how many of the journal's have been made by now
  int64_t tick_work; // what this tick's timed commands have cost so far; see TICK_WORK
  World world;
  uint32_t destination; // a later tick that the run is on its way to, or 0

  bool keeps_snapshots;
  Snapshots snapshots;
  Records records;
  Remark remark;
  uint32_t revision; // goes up whenever the present changes
} Run;

// ---- run.c. A run starts as all zeros.

void run_free(Run *run);
// Starts afresh with this scene.
bool run_open(Run *run, const Scene *scene, Error *error);
// Swaps the run's story for this one, which is the same before the tick `differs_from`. The run
// goes back to before that tick, with `moment` as its destination.
bool run_swap_story(Run *run, Story *story, uint32_t differs_from, uint32_t moment, Error *error);

// Whether timed commands or changes are due that have not been made.
bool run_is_behind(const Run *run);
bool run_catch_up(Run *run, Error *error);
// Does one piece of work: what is due next, or else the world's tick.
bool run_proceed(Run *run, Pool *pool, Error *error);
bool run_tick(Run *run, Pool *pool, Error *error);
// Goes as near to the tick, and not past it, as it can without stepping.
bool run_rewind(Run *run, uint32_t tick, Error *error);
// Brings the world into line with `next`, and swaps that with the present.
bool run_show(Run *run, Present *next, Error *error);

// Makes the sprays among some commands, which the world has just been brought into line with.
void run_spray(Run *run, const char *commands);

// ---- changes.c

// How many of the journal's edits and undos lie ahead.
int run_future(const Run *run);
// Abandons the future, apart from what was typed in it. `text` is clean.
bool run_apply(Run *run, const char *source, const char *text, bool typed, Error *error);
// Abandons all of the future.
bool run_restore(Run *run, const Script *script, Error *error);
// Takes back changes that still lie ahead, from this one on. `script` is the scene without them.
void run_cut_future(Run *run, int first, const Script *script);
// Frightens the fish near a place, unless the run is repeating its past.
void run_scare(Run *run, Vec2 at);

static inline const Layout *run_layout(const Run *run) { return &run->present.shown.layout; }
static inline const Scene *run_document(const Run *run) { return &run->story.latest.saved; }
// The tick that the run is at, or on its way to.
static inline uint32_t run_moment(const Run *run) {
  return run->destination > run->world.tick ? run->destination : run->world.tick;
}
