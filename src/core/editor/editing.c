// Every change of the scene goes to the run from here, and the scene before it is kept for undo.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/editor/editor.h"

// The oldest steps are forgotten beyond this; the last one is always kept.
static const size_t UNDO_BYTES = 24 << 20;

static void drop_steps(UndoStack *stack, int first, int count) {
  if (!count) return;
  for (int i = first; i < first + count; i++) {
    stack->bytes -= stack->steps[i].bytes;
    scene_free(&stack->steps[i].script.saved);
  }
  stack->count -= count;
  memmove(stack->steps + first, stack->steps + first + count,
          sizeof(UndoStep) * (size_t)(stack->count - first));
}

void editor_forget(Editor *editor) {
  drop_steps(&editor->undo, 0, editor->undo.count);
  drop_steps(&editor->redo, 0, editor->redo.count);
  editor->gesture_has_step = false;
}

void editor_free(Editor *editor) {
  editor_forget(editor);
  free(editor->undo.steps);
  free(editor->redo.steps);
  text_free(&editor->stroke);
  text_free(&editor->field_value);
}

// Holds the scene as it is, and makes room for it on the stack.
static bool begin_step(Editor *editor, const Run *run, UndoStack *stack, UndoStep *step,
                       Error *error) {
  *step = (UndoStep){
      .script = script_copy(&run->latest), .loaded = editor->loaded, .start = editor->starts};
  return RESERVE(stack->steps, stack->capacity, stack->count + 1) || fail_for_memory(error);
}

static void push_step(const Run *run, UndoStack *stack, UndoStep *step) {
  step->bytes = scene_bytes_beyond(&step->script.saved, &run->latest.saved);
  stack->steps[stack->count++] = *step;
  stack->bytes += step->bytes;
  while (stack->bytes > UNDO_BYTES && stack->count > 1) drop_steps(stack, 0, 1);
}

static void note_edition(Editor *editor, const UndoStep *before) {
  editor->edition++;
  if (before->loaded.number != editor->loaded.number) {
    editor->starts++;
    editor->chosen_count = 0;
    editor->pen_down = false;
  }
}

static bool finish_edit(Editor *editor, const Run *run, UndoStep *before, bool ok) {
  if (ok) note_edition(editor, before);
  if (ok && !editor->gesture_has_step)
    push_step(run, &editor->undo, before);
  else
    scene_free(&before->script.saved);
  if (!ok) return false;
  drop_steps(&editor->redo, 0, editor->redo.count);
  editor->gesture_has_step = editor->in_gesture;
  return true;
}

void editor_gesture(Editor *editor, bool under_way) {
  editor->revision += editor->gesture_has_step && !under_way;
  editor->gesture_has_step = editor->gesture_has_step && under_way && editor->in_gesture;
  editor->in_gesture = under_way;
}

bool editor_load(Editor *editor, Run *run, const char *source, const char *bytes, size_t size,
                 Error *error) {
  // What a failed download or export leaves behind should not pass for a blank world.
  if (!size) {
    fail(error, "the file is empty");
    return fail_at(error, source, 1);
  }
  Scene scene = scene_empty();
  UndoStep before;
  bool ok = begin_step(editor, run, &editor->undo, &before, error) &&
            scene_read(&scene, source, bytes, size, error);
  ok = ok && run_open(run, &scene, error);
  if (ok)
    editor->loaded = (LoadedScene){++editor->loads, scene.layout.params, scene.layout.seed,
                                   PARAM_COUNT + rule_set_sliders(scene.layout.rule_set)};
  scene_free(&scene);
  return finish_edit(editor, run, &before, ok);
}

bool editor_apply(Editor *editor, Run *run, const char *source, const char *bytes, size_t size,
                  Error *error) {
  Text text = {0};
  UndoStep before;
  bool ok = begin_step(editor, run, &editor->undo, &before, error) &&
            scene_decode(source, bytes, size, &text, error) &&
            run_apply(run, source, text_string(&text), error);
  text_free(&text);
  return finish_edit(editor, run, &before, ok);
}

bool editor_command(Editor *editor, Run *run, Error *error, const char *format, ...) {
  char line[MAX_LINE_BYTES + 2];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  return editor_apply(editor, run, "", line, strlen(line), error);
}

bool editor_run_text(Editor *editor, Run *run, Text *text, Error *error) {
  bool ok = !text->failed || fail_for_memory(error);
  if (ok && text->length)
    ok = editor_apply(editor, run, "", text->chars, (size_t)text->length, error);
  text_free(text);
  return ok;
}

bool editor_restart(Editor *editor, Run *run, Error *error) {
  if (!run_open(run, &run->latest.saved, error)) return false;
  editor->starts++;
  return true;
}

static bool bring_back(Editor *editor, Run *run, const UndoStep *step, Error *error) {
  if (step->loaded.number != editor->loaded.number)
    return run_open(run, &step->script.saved, error);
  // What was set by hand in an earlier start has no claim on this one's timed commands.
  Script afresh = {.saved = step->script.saved};
  return run_restore(run, step->start == editor->starts ? &step->script : &afresh, error);
}

static bool travel(Editor *editor, Run *run, UndoStack *from, UndoStack *to, const char *verb,
                   Error *error) {
  if (!from->count) return fail_as(error, FORMICARY_STATE, "there is nothing to %s", verb);
  UndoStep before;
  if (!begin_step(editor, run, to, &before, error) ||
      !bring_back(editor, run, &from->steps[from->count - 1], error)) {
    scene_free(&before.script.saved);
    return false;
  }
  editor->loaded = from->steps[from->count - 1].loaded;
  drop_steps(from, from->count - 1, 1);
  note_edition(editor, &before);
  push_step(run, to, &before);
  editor->gesture_has_step = false;
  editor->undos++;
  return true;
}

bool editor_undo(Editor *editor, Run *run, Error *error) {
  return travel(editor, run, &editor->undo, &editor->redo, "undo", error);
}
bool editor_redo(Editor *editor, Run *run, Error *error) {
  return travel(editor, run, &editor->redo, &editor->undo, "redo", error);
}
