// The editor turns gestures into commands for a run, and keeps what can be undone. A function
// that formicary.h passes on to a host is described there.
#pragma once

#include "base/typed.h"
#include "core/editor/chosen.h"
#include "core/editor/undo.h"
#include "core/options.h"
#include "core/run/run.h"
#include "core/viewer/viewer.h"

// A press of the pointer, until it is released.
typedef struct {
  bool down, moved, adding, boxing;
  Vec2 pressed, last; // pixels
  Vec2 anchor;        // the place in the world that a dragged corner is across from
  Vec2 reached;       // the place in the world up to which a stroke or drag has been applied
  int handle;         // of the selection that is being dragged, or -1
  char group[NAME_SIZE];
} Drag;

// What a click with the looking tool fell on.
typedef struct {
  uint32_t number; // counts the clicks
  Vec2 at;
  int32_t ant;
  char entity[NAME_SIZE];
} Pick;

typedef struct {
  Options *options;     // for the tool in hand, with its shape and size
  const Camera *camera; // for the place in the world of a pixel
  uint32_t revision;    // counts the changes to what a host's controls show of the editor

  UndoStack undo, redo;
  LoadedScene loaded;
  uint32_t loads, starts, edition; // `edition` counts the changes to the scene
  bool in_gesture, gesture_has_step;

  char material[NAME_SIZE]; // of TOOL_OWN
  Drag drag;
  bool hovering;
  bool pen_down;    // a stroke that the keys draw is open, and goes on as the view is panned
  Text stroke;      // the commands of the brush stroke under way, or of the last
  uint32_t strokes; // counts those that are finished
  uint32_t undos;   // counts those, and redos
  Pick pick;

  ChosenList chosen; // the inspector shows the last
  char field_key[NAME_SIZE];
  Text field_value;
} Editor;

// editing.c
void editor_free(Editor *editor);
void editor_gesture(Editor *editor, bool under_way);
bool editor_load(Editor *editor, Run *run, const char *source, const char *bytes, size_t size,
                 Error *error);
bool editor_apply(Editor *editor, Run *run, const char *source, const char *bytes, size_t size,
                  Error *error);
// What is typed in the console stays when the future that it was typed in is abandoned.
bool editor_type(Editor *editor, Run *run, const char *line, Error *error);
bool editor_command(Editor *editor, Run *run, Error *error, const char *format, ...) PRINTF_LIKE(4);
// Runs the commands in `text`, if there are any, and frees it.
bool editor_run_text(Editor *editor, Run *run, Text *text, Error *error);
bool editor_restart(Editor *editor, Run *run, Error *error);
bool editor_undo(Editor *editor, Run *run, Error *error);
bool editor_redo(Editor *editor, Run *run, Error *error);
void editor_forget(Editor *editor);
// The undo history and the counters, as part of a resume point. An editor that is read must be all
// zeros.
void editor_carry(Editor *editor, Packet *packet);

// brushes.c: `at` is in the world. A stroke begins, is continued, and ends.
bool brush_stroke(Editor *editor, Run *run, Vec2 at, FormicaryPointer event, Error *error);
// Whether the scene has a scent or a kind of grain of this name.
bool brush_has_material(const Run *run, const char *name);
// Fails if `at` is in rock, water or solid grains, or outside the world. With gravity it also fails
// if a pile of that radius would hang in the air.
bool check_food_place(const Run *run, Vec2 at, float radius, Error *error);
// The eraser is a little wider than the brushes, so that one pass leaves nothing of their work.
float brush_radius(const Editor *editor);

// pointer.c
// The looking tool pans the viewer, and has it follow an ant.
bool editor_pointer(Editor *editor, Run *run, Viewer *viewer, FormicaryPointer event, float x,
                    float y, Error *error);
void editor_draw_tool(const Editor *editor, const Run *run, const Drawing *drawing);
// The entity that is drawn at a place, or within `reach` of it; or NULL.
const Entity *entity_at(const Layout *layout, Vec2 at, float reach);
// The keys' stroke: it begins or goes on in the middle of the view, or ends.
bool pen_touch(Editor *editor, Run *run, Error *error);
void pen_lift(Editor *editor);

// selection.c
// These three fail only if memory is refused. An id that no entity has selects nothing.
bool selection_set(Editor *editor, const Run *run, uint32_t id, bool group, Error *error);
bool selection_toggle(Editor *editor, const Run *run, uint32_t id, bool group, Error *error);
bool selection_add(Editor *editor, const Entity *entity, bool group, Error *error);
bool selection_next_row(const Editor *editor, const Run *run, int *cursor, FormicaryEntity *row);
// The last entity chosen, if it is still there.
const Entity *selection(const Editor *editor, const Run *run);
bool selection_has(const Editor *editor, const Entity *entity);
bool selection_is_group(const Editor *editor);
// Follows a group that has been renamed.
void selection_refresh(Editor *editor, const Run *run);
// The word for a chosen entity or group, as the target of a command.
void target_write(const Layout *layout, const Entity *entity, bool group, Text *out);

// selector.c: the tools that select and place. `at` is in the world.
bool selector_use(Editor *editor, Run *run, FormicaryPointer event, Vec2 at, Error *error);
// Runs "VERB target ARGUMENTS" on each part of the selection.
bool selector_command(Editor *editor, Run *run, const char *verb, const char *arguments,
                      Error *error);
void selector_draw(const Editor *editor, const Run *run, const Drawing *drawing);

// inspector.c
bool inspector_edit(Editor *editor, Run *run, const char *key, const char *value, Error *error);
bool inspector_edit_entity(Editor *editor, Run *run, uint32_t id, bool group, const char *key,
                           const char *value, Error *error);
bool inspector_field(Editor *editor, const Run *run, int index, FormicaryField *field);

// parameters.c
bool editor_assign(Editor *editor, Run *run, const char *parameter, const char *typed,
                   DecimalMark mark, Error *error);
bool editor_slide(Editor *editor, Run *run, const char *parameter, float position, Error *error);
bool editor_reset(Editor *editor, Run *run, const char *parameter, Error *error);
bool parameter_describe(const Run *run, int index, FormicaryParameter *parameter);
