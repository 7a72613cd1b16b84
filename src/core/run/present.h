// The scene at one moment of a run: the document, and what it shows once its timed commands have
// been played up to now. No world is involved here.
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
Present present_empty(void);
Present present_copy(const Present *present);
void present_free(Present *present);

// Makes `next`, which is to be freed whether or not this succeeds.
bool present_derive(Present *next, const Script *script, uint32_t tick, Effects *effects,
                    Error *error);
// The tick of the next timed command, or UINT32_MAX.
uint32_t present_next_tick(const Present *present);

// The work that the world may be given in one tick by timed commands, in the units of Tally.paint:
// about half a second. Past it, `settle` is ignored, so the world takes in the rest at once.
enum { TICK_WORK = 300000000 };
// Plays the timed commands that are due, as far as a `settle`, and adds to `work` what it will cost
// the world to follow them.
bool present_play(Present *present, uint32_t tick, int64_t *work, Effects *effects, Error *error);
// What it costs a world to go from one scene to the other. It depends only on what they say.
int64_t work_between(const Scene *before, const Scene *after);
