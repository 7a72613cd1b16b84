#include "core/run/journal.h"

#include <stdlib.h>

#include "base/memory.h"

void change_free(Change *change) {
  if (change->script) scene_free(&change->script->saved);
  free(change->script);
  free(change->commands);
}

bool change_apply(Present *next, const Present *now, const Change *change, const char *source,
                  Error *error) {
  assert(change->kind != CHANGE_SCARE);
  if (change->kind == CHANGE_SCRIPT)
    return present_derive(next, change->script, change->tick, &(Effects){0}, error);
  return present_edit(next, now, change->tick, source, change->commands, error);
}

bool journal_reserve(Journal *journal) {
  return RESERVE(journal->changes, journal->capacity, journal->count + 1);
}

void journal_add(Journal *journal, Change change) {
  assert(journal->count < journal->capacity);
  change.bytes += sizeof change;
  journal->changes[journal->count++] = change;
  journal->bytes += change.bytes;
  if (journal->bytes > JOURNAL_BYTES) journal->overflowed = true;
  if (journal->overflowed) journal_cut(journal, 0);
}

void journal_cut(Journal *journal, int count) {
  while (journal->count > count) {
    Change *last = &journal->changes[--journal->count];
    journal->bytes -= last->bytes;
    change_free(last);
  }
}

void journal_free(Journal *journal) {
  journal_cut(journal, 0);
  free(journal->changes);
  *journal = (Journal){0};
}

bool journal_check_whole(const Journal *journal, Error *error) {
  if (!journal->overflowed) return true;
  return fail_as(error, FORMICARY_LIMIT,
                 "this run has had over %d MB of changes, so its past is forgotten; restart it",
                 JOURNAL_BYTES >> 20);
}
