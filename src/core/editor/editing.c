// Every change of the scene goes to the run from here, and the scene before it is kept for undo.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/session.h"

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
static bool begin_step(Formicary *f, UndoStack *stack, UndoStep *step) {
  *step = (UndoStep){.script = script_copy(&f->run.latest),
                     .original = f->editor.original,
                     .start = f->editor.starts};
  return RESERVE(stack->steps, stack->capacity, stack->count + 1) || fail_for_memory(&f->error);
}

static void push_step(Formicary *f, UndoStack *stack, UndoStep *step) {
  step->bytes = scene_bytes_beyond(&step->script.saved, &f->run.latest.saved);
  stack->steps[stack->count++] = *step;
  stack->bytes += step->bytes;
  while (stack->bytes > UNDO_BYTES && stack->count > 1) drop_steps(stack, 0, 1);
}

static void note_edition(Formicary *f, const UndoStep *before) {
  const Layout *was = &before->script.saved.layout, *is = &f->run.latest.saved.layout;
  f->editor.edition++;
  if (before->original.number != f->editor.original.number) {
    f->editor.starts++;
    f->editor.chosen_count = 0;
    f->editor.pen_down = false;
    f->ticks_owed = 0;
    viewer_frame_scene(f);
  } else if (was->width != is->width || was->height != is->height) {
    viewer_go_home(f, false);
  }
}

static bool finish_edit(Formicary *f, UndoStep *before, bool ok) {
  Editor *editor = &f->editor;
  if (ok) note_edition(f, before);
  if (ok && !editor->gesture_has_step)
    push_step(f, &editor->undo, before);
  else
    scene_free(&before->script.saved);
  if (!ok) return false;
  drop_steps(&editor->redo, 0, editor->redo.count);
  editor->gesture_has_step = editor->in_gesture;
  return true;
}

void formicary_gesture(Formicary *f, bool under_way) {
  Editor *editor = &f->editor;
  f->revision += editor->gesture_has_step && !under_way;
  editor->gesture_has_step = editor->gesture_has_step && under_way && editor->in_gesture;
  editor->in_gesture = under_way;
}

bool formicary_load(Formicary *f, const char *source, const char *bytes, size_t size) {
  // What a failed download or export leaves behind should not pass for a blank world.
  if (!size) {
    fail(&f->error, "the file is empty");
    return fail_at(&f->error, source, 1);
  }
  Scene scene = scene_empty();
  UndoStep before;
  bool ok =
      begin_step(f, &f->editor.undo, &before) && scene_read(&scene, source, bytes, size, &f->error);
  ok = ok && run_open(&f->run, &scene, &f->error);
  if (ok)
    f->editor.original = (Original){++f->editor.loads, scene.layout.params, scene.layout.seed,
                                    PARAM_COUNT + rule_set_sliders(scene.layout.rule_set)};
  scene_free(&scene);
  return finish_edit(f, &before, ok);
}

bool formicary_load_builtin(Formicary *f, const char *name) {
  const BuiltinScene *scene = builtin_find(name, &f->error);
  return scene && formicary_load(f, scene->name, scene->text, strlen(scene->text));
}

bool formicary_run(Formicary *f, const char *source, const char *bytes, size_t size) {
  Text text = {0};
  UndoStep before;
  bool ok = begin_step(f, &f->editor.undo, &before) &&
            scene_decode(source, bytes, size, &text, &f->error) &&
            run_apply(&f->run, source, text_string(&text), &f->error);
  text_free(&text);
  return finish_edit(f, &before, ok);
}

bool editor_command(Formicary *f, const char *format, ...) {
  char line[MAX_LINE_BYTES + 2];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  return formicary_run(f, "", line, strlen(line));
}

bool editor_run_text(Formicary *f, Text *text) {
  bool ok = !text->failed || fail_for_memory(&f->error);
  if (ok && text->length) ok = formicary_run(f, "", text->chars, (size_t)text->length);
  text_free(text);
  return ok;
}

bool editor_restart(Formicary *f) {
  if (!run_open(&f->run, &f->run.latest.saved, &f->error)) return false;
  f->editor.starts++;
  f->ticks_owed = 0;
  return true;
}

static bool bring_back(Formicary *f, const UndoStep *step) {
  if (step->original.number != f->editor.original.number)
    return run_open(&f->run, &step->script.saved, &f->error);
  // What was set by hand in an earlier start has no claim on this one's timed commands.
  Script afresh = {.saved = step->script.saved};
  return run_restore(&f->run, step->start == f->editor.starts ? &step->script : &afresh, &f->error);
}

static bool travel(Formicary *f, UndoStack *from, UndoStack *to, const char *verb) {
  if (!from->count) return fail_as(&f->error, FORMICARY_STATE, "there is nothing to %s", verb);
  UndoStep before;
  if (!begin_step(f, to, &before) || !bring_back(f, &from->steps[from->count - 1])) {
    scene_free(&before.script.saved);
    return false;
  }
  f->editor.original = from->steps[from->count - 1].original;
  drop_steps(from, from->count - 1, 1);
  note_edition(f, &before);
  push_step(f, to, &before);
  f->editor.gesture_has_step = false;
  f->editor.undos++;
  return true;
}

bool editor_undo(Formicary *f) { return travel(f, &f->editor.undo, &f->editor.redo, "undo"); }
bool editor_redo(Formicary *f) { return travel(f, &f->editor.redo, &f->editor.undo, "redo"); }
