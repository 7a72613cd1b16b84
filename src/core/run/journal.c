#include "core/run/journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/run/edit.h"
#include "core/run/script_text.h"

bool change_apply(Present *next, const Present *now, const Change *change, Error *error) {
  assert(change->kind != CHANGE_SCARE);
  if (change->kind == CHANGE_EDIT)
    return present_edit(next, now, change->tick, "", change->text, &(int){0}, error);
  *next = present_empty();
  Script script;
  bool ok = script_read(&script, &now->script.saved, change->text, error) &&
            present_derive(next, &script, change->tick, &(Effects){0}, error);
  scene_free(&script.saved);
  return ok;
}

int journal_apply(Present *next, const Present *now, const Journal *journal, int index,
                  Error *error) {
  const Change *change = &journal->changes[index];
  if (!change_apply(next, now, change, error)) return 0;
  if (change->kind != CHANGE_KEEP || index + 1 == journal->count || change[1].kind != CHANGE_EDIT ||
      change[1].tick != change->tick)
    return 1;
  Present kept = *next;
  bool ok = change_apply(next, &kept, change + 1, error);
  present_free(&kept);
  return ok ? 2 : 0;
}

// The same in every build, and never less than the change takes in a run's text.
static size_t change_bytes(const Change *change) {
  return 48 + (change->text ? strlen(change->text) : 0);
}

bool journal_reserve(Journal *journal, int more) {
  return RESERVE(journal->changes, journal->capacity, journal->count + more);
}

void journal_add(Journal *journal, Change change) {
  assert(journal->count < journal->capacity);
  journal->changes[journal->count++] = change;
  journal->bytes += change_bytes(&change);
  if (journal->bytes > JOURNAL_BYTES) journal->overflowed = true;
  if (journal->overflowed) journal_cut(journal, 0);
}

void journal_cut(Journal *journal, int count) {
  while (journal->count > count) {
    Change *last = &journal->changes[--journal->count];
    journal->bytes -= change_bytes(last);
    free(last->text);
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
