// The changes that were made to a run by hand, each stamped with its tick.
#pragma once

#include "core/run/present.h"

// Beyond this a run goes on, but can no longer go back.
enum { JOURNAL_BYTES = 32 << 20 };

typedef enum {
  CHANGE_EDIT,
  CHANGE_RESTORE, // an undo or a redo
  // Restores the typed work of a future that the next edit abandons. The world takes in the two
  // together.
  CHANGE_KEEP,
  CHANGE_SCARE,
  CHANGE_KINDS
} ChangeKind;

typedef struct {
  ChangeKind kind;
  uint32_t tick;
  // An edit's commands, as clean text; or the script that is restored, from script_write.
  char *text;
  Vec2 scare; // where the pointer frightened the fish
} Change;

typedef struct {
  Change *changes;
  int count, capacity;
  size_t bytes;
  bool overflowed;
} Journal;

// The present after a change that is no scare. `next` is to be freed whether or not this succeeds.
bool change_apply(Present *next, const Present *now, const Change *change, Error *error);
// The same for one of the journal's, together with the edit after it if it is a CHANGE_KEEP.
// Returns how many changes that was, or 0 if it fails.
int journal_apply(Present *next, const Present *now, const Journal *journal, int index,
                  Error *error);

// Makes room for more, which journal_add then takes over.
bool journal_reserve(Journal *journal, int more);
void journal_add(Journal *journal, Change change);
// Keeps only the first `count` changes.
void journal_cut(Journal *journal, int count);
void journal_free(Journal *journal);
// Fails if the journal has overflowed.
bool journal_check_whole(const Journal *journal, Error *error);

// Writes a scene that repeats the run (replay.c).
bool replay_write(const Scene *opening, const Journal *journal, Text *out, Error *error);
