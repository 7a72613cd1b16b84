// The steps that can be undone or redone. Each holds the scene from before it.
#pragma once

#include "core/run/packet.h"
#include "core/run/run.h"

// The scene as it was loaded, before any edit.
typedef struct {
  uint32_t number; // counts the loads
  Params params;
  uint32_t seed;
  int param_count; // with its own sliders
} LoadedScene;

typedef struct {
  Script script;
  LoadedScene loaded;
  uint32_t start; // the count of the run's starts when it was current
  uint32_t tick;
  int changes; // how many of the journal's came before it; -1 at the start, which has no journal
  char *story; // the whole run as text, if the step took a future away or sprays; else NULL
  // Scent cannot be gathered up once it has spread, so such a step is undone by going back in time.
  bool sprays;
  size_t bytes;
} UndoStep;

typedef struct {
  UndoStep *steps;
  int count, capacity;
  size_t bytes;
} UndoStack;

// Holds the scene as it is, and makes room on the stack. The step is to be pushed or freed whether
// or not this succeeds.
bool undo_step_begin(UndoStep *step, const Run *run, UndoStack *stack, Error *error);
// Also holds the whole run, if it has a future or the step sprays.
bool undo_step_keep_future(UndoStep *step, const Run *run, Error *error);
void undo_step_free(UndoStep *step);
// Takes the run back to before a step of its present start.
bool undo_step_apply(const UndoStep *step, Run *run, Error *error);

void undo_push(UndoStack *stack, UndoStep *step, const Run *run);
void undo_pop(UndoStack *stack);
void undo_clear(UndoStack *stack);
void undo_carry(UndoStack *stack, Packet *packet);
