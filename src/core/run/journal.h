// The changes that were made to a run by hand, each stamped with its tick.
#pragma once

#include "core/run/present.h"

// Beyond this a run goes on, but can no longer go back.
enum { JOURNAL_BYTES = 32 << 20 };

typedef enum { CHANGE_COMMANDS, CHANGE_SCRIPT, CHANGE_SCARE } ChangeKind;

typedef struct {
  ChangeKind kind;
  uint32_t tick;
  char *commands; // clean text
  Script *script; // that an undo or a redo brought back
  Vec2 scare;     // where the pointer frightened the fish
  size_t bytes;   // that it takes to keep
} Change;

typedef struct {
  Change *changes;
  int count, capacity;
  size_t bytes;
  bool overflowed;
} Journal;

void change_free(Change *change);
// The present after a change that is no scare. `next` is to be freed whether or not this succeeds.
bool change_apply(Present *next, const Present *now, const Change *change, const char *source,
                  Error *error);

// Makes room for one more, which journal_add then takes over.
bool journal_reserve(Journal *journal);
void journal_add(Journal *journal, Change change);
// Keeps only the first `count` changes.
void journal_cut(Journal *journal, int count);
void journal_free(Journal *journal);
// Fails if the journal has overflowed.
bool journal_check_whole(const Journal *journal, Error *error);

// Writes a scene that repeats the run (replay.c).
bool replay_write(const Scene *opening, const Journal *journal, Text *out, Error *error);
