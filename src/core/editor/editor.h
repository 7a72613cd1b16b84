// The editor turns gestures into commands for a run, and keeps what can be undone.
#pragma once

#include "core/run/present.h"
#include "view/view.h"

// The scene as it was loaded, before any edit.
typedef struct {
  uint32_t number; // counts the loads
  Params params;
  uint32_t seed;
  int param_count; // with its own sliders
} Original;

typedef struct {
  Script script;
  Original original;
  uint32_t start; // the count of the run's starts when it was current
  size_t bytes;
} UndoStep;

typedef struct {
  UndoStep *steps;
  int count, capacity;
  size_t bytes;
} UndoStack;

// A press of the pointer, until it is released.
typedef struct {
  bool down, moved, adding, boxing;
  Vec2 pressed, last; // pixels
  Vec2 anchor;        // the place in the world that a dragged corner is across from
  Vec2 reached;       // the place in the world up to which a stroke or drag has been applied
  int handle;         // of the selection that is being dragged, or -1
  char group[NAME_SIZE];
} Drag;

// An entity, or its whole group.
typedef struct {
  uint32_t id;
  char group[NAME_SIZE]; // empty for the entity alone
} Chosen;
enum { MAX_CHOSEN = 256 };

// What a click with the looking tool fell on.
typedef struct {
  uint32_t number; // counts the clicks
  Vec2 at;
  int32_t ant;
  char entity[NAME_SIZE];
} Pick;

typedef struct {
  UndoStack undo, redo;
  Original original;
  uint32_t loads, starts, edition; // `edition` counts the changes to the scene
  bool in_gesture, gesture_has_step;

  Drag drag;
  bool hovering;
  bool pen_down;    // a stroke that the keys draw is open, and goes on as the view is panned
  Text stroke;      // the commands of the brush stroke under way, or of the last
  uint32_t strokes; // counts those that are finished
  uint32_t undos;   // counts those, and redos
  Pick pick;

  Chosen chosen[MAX_CHOSEN]; // the inspector shows the last
  int chosen_count;
  char field_key[NAME_SIZE];
  Text field_value;
} Editor;

// editing.c
void editor_free(Editor *editor);
bool editor_command(Formicary *f, const char *format, ...) PRINTF_LIKE(2);
// Runs the commands in `text`, if there are any, and frees it.
bool editor_run_text(Formicary *f, Text *text);
bool editor_restart(Formicary *f);
bool editor_undo(Formicary *f);
bool editor_redo(Formicary *f);
void editor_forget(Editor *editor);

// brushes.c: `at` is in the world. A stroke begins, is continued, and ends.
bool brush_stroke(Formicary *f, Vec2 at, FormicaryPointer event);
// The eraser is a little wider than the brushes, so that one pass leaves nothing of their work.
float brush_radius(const Formicary *f);

// pointer.c
// The entity that is drawn at a place, or within `reach` of it; or NULL.
const Entity *entity_at(const Layout *layout, Vec2 at, float reach);
// The keys' stroke: it begins or goes on in the middle of the view, or ends.
bool pen_touch(Formicary *f);
void pen_lift(Formicary *f);

// selection.c
// The last entity chosen, if it is still there.
const Entity *selection(const Formicary *f);
bool selection_has(const Formicary *f, const Entity *entity);
bool selection_is_group(const Formicary *f);
// Follows a group that has been renamed.
void selection_refresh(Formicary *f);
// The word for a chosen entity or group, as the target of a command.
void target_write(const Entity *entity, bool group, Text *out);

// selector.c: the tools that select and place. `at` is in the world.
bool selector_use(Formicary *f, FormicaryPointer event, Vec2 at);
// Runs "VERB target ARGUMENTS" on each part of the selection.
bool selector_command(Formicary *f, const char *verb, const char *arguments);
void selector_draw(const Formicary *f, const Stage *stage);

// actions.c
typedef struct {
  const char *name, *keys, *help;
} ActionInfo;
extern const ActionInfo ACTION_INFO[];
extern const int ACTION_COUNT;
