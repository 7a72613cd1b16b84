// The scene at one moment of a run. The saved scene is its one owner: what is shown is always that
// scene with its timed commands played up to now. No world is involved here.
#pragma once

#include "scene/scene.h"

typedef struct {
  Scene saved;
  // The tick at which each parameter was last set by hand, or 0. No timed command up to then
  // overrules it.
  uint32_t set_at[PARAM_TOTAL];
} Script;

typedef struct {
  Script script;
  Scene shown;
  int played; // how many of the timed commands have run
} Present;

Script script_copy(const Script *script);
Present present_copy(const Present *present);
void present_free(Present *present);

// The next two make `next`, which is to be freed whether or not they succeed.

bool present_derive(Present *next, const Script *script, uint32_t tick, Effects *effects,
                    Error *error);
// Applies clean text to what is shown. The saved scene gets the change at its start if that comes
// to the same, and otherwise as timed commands at this tick.
bool present_edit(Present *next, const Present *now, uint32_t tick, const char *source,
                  const char *text, Error *error);

// The tick of the next timed command, or UINT32_MAX.
uint32_t present_next_tick(const Present *present);
// Plays the timed commands that are due, as far as a `settle`.
bool present_play(Present *present, uint32_t tick, Effects *effects, Error *error);
