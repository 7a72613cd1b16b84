// An edit is made to what is shown, and changes the lines of the document that made it so.
#pragma once

#include "core/run/present.h"

// Applies clean text to what is shown. `next` is to be freed whether or not this succeeds.
// `cancelled` is how many timed commands had to go, since they would have undone the edit or have
// lost their target to it (edit.c).
bool present_edit(Present *next, const Present *now, uint32_t tick, const char *source,
                  const char *text, int *cancelled, Error *error);

// ---- For the files that share the work.

typedef struct {
  uint32_t *ids; // rising
  int count, capacity;
} IdSet;

// One attempt to change a document so that it shows `wanted`.
typedef struct {
  const Present *now;
  const Scene *wanted;
  uint32_t tick;
  Scene saved;   // the new document
  int played;    // how many of its timed commands have run
  int cancelled; // how many have been removed that the edit did not ask to remove
  Error *error;
} Rewrite;

// makers.c: the lines that make entities.
// Carries each difference in the entities to the line that made the entity. With `additions_now`,
// new entities get an `at` line for this tick.
bool makers_follow(Rewrite *rewrite, bool additions_now);
// The same, for an edit that does nothing but add entities. It takes no longer for those that the
// document has already.
bool makers_append(Rewrite *rewrite);
// Has this entity made just as it is given; with NULL, no longer made at all.
bool makers_replace(Rewrite *rewrite, uint32_t id, const Entity *entity);
bool rewrite_remove_line(Rewrite *rewrite, int index);

// dependants.c: the timed commands that act on entities.
bool id_set_add(IdSet *set, uint32_t id);
bool id_set_has(const IdSet *set, uint32_t id);
// Makes timed commands use the new names of entities, and removes those left with no target.
bool dependants_follow(Rewrite *rewrite);
// Removes the played commands that act on these entities, and has them made as they are shown. So
// are any others that those commands act on, which are added to the set.
bool dependants_fold(Rewrite *rewrite, IdSet *entities);
