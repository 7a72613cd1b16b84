// What a run is made from, apart from its world, and the text that carries it in a link:
//
//   !run 1
//   !moment 600 900     the tick that it opens at, and the last that it has reached
//   !opening            a script follows, as script_text.h describes
//   !edit 120           commands follow
//   !restore 300        a script follows, which an undo brought back
//   !keep 320           a script follows, with the typed work of an abandoned future
//   !scare 340 60 75
//   !document           a script follows: the scene after the last change
#pragma once

#include "core/run/journal.h"

typedef struct {
  Scene opening;
  Journal journal;
  Script latest;     // after the journal's last change; this is what is saved
  uint32_t furthest; // the last tick that this future has reached
} Story;

void story_free(Story *story);
// Whether these bytes are a run's text, and no scene's.
bool story_is_in(const char *bytes, size_t size);
// Fails if the journal has overflowed.
bool story_write(const Story *story, uint32_t moment, Text *out, Error *error);
// A mistake in a change shows only when its time comes. The story is to be freed whether or not
// this succeeds.
bool story_read(Story *story, uint32_t *moment, const char *bytes, size_t size, Error *error);
