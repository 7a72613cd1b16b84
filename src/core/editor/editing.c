// Every change of the scene goes to the run from here, and the scene before it is kept for undo.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/editor/editor.h"

void editor_forget(Editor *editor) {
  undo_clear(&editor->undo);
  undo_clear(&editor->redo);
  editor->gesture_has_step = false;
}

void editor_carry(Editor *editor, Packet *packet) {
  PACKET_CARRY(packet, editor->loaded);
  PACKET_CARRY(packet, editor->loads);
  PACKET_CARRY(packet, editor->starts);
  PACKET_CARRY(packet, editor->edition);
  undo_carry(&editor->undo, packet);
  undo_carry(&editor->redo, packet);
}

void editor_free(Editor *editor) {
  editor_forget(editor);
  free(editor->undo.steps);
  free(editor->redo.steps);
  chosen_free(&editor->chosen);
  text_free(&editor->stroke);
  text_free(&editor->field_value);
}

static bool begin_step(Editor *editor, const Run *run, UndoStack *stack, UndoStep *step,
                       Error *error) {
  bool ok = undo_step_begin(step, run, stack, error);
  step->loaded = editor->loaded;
  step->start = editor->starts;
  return ok;
}

static void note_edition(Editor *editor, const UndoStep *before) {
  editor->edition++;
  if (before->loaded.number != editor->loaded.number) {
    editor->starts++;
    chosen_clear(&editor->chosen);
    editor->pen_down = false;
  }
}

static bool finish_edit(Editor *editor, const Run *run, UndoStep *before, bool ok) {
  if (ok) note_edition(editor, before);
  if (ok && (!editor->gesture_has_step || before->story))
    undo_push(&editor->undo, before, run);
  else
    undo_step_free(before);
  if (!ok) return false;
  undo_clear(&editor->redo);
  editor->gesture_has_step = editor->in_gesture;
  return true;
}

void editor_gesture(Editor *editor, bool under_way) {
  editor->revision += editor->gesture_has_step && !under_way;
  editor->gesture_has_step = editor->gesture_has_step && under_way && editor->in_gesture;
  editor->in_gesture = under_way;
}

// A scene is a run in which nothing has happened yet.
static bool read_story(Story *story, uint32_t *moment, const char *source, const char *bytes,
                       size_t size, Error *error) {
  if (story_is_in(bytes, size)) return story_read(story, moment, bytes, size, error);
  story->opening = scene_empty();
  if (!scene_read(&story->opening, source, bytes, size, error)) return false;
  story->latest.saved = scene_copy(&story->opening);
  return true;
}

bool editor_load(Editor *editor, Run *run, const char *source, const char *bytes, size_t size,
                 Error *error) {
  // What a failed download or export leaves behind should not pass for a blank world.
  if (!size) {
    fail(error, "the file is empty");
    return fail_at(error, source, 1);
  }
  Story story = {0};
  uint32_t moment = 0;
  UndoStep before;
  bool ok = begin_step(editor, run, &editor->undo, &before, error) &&
            read_story(&story, &moment, source, bytes, size, error) &&
            run_swap_story(run, &story, 0, moment, error);
  story_free(&story);
  if (ok) {
    const Layout *layout = &run->story.opening.layout;
    editor->loaded = (LoadedScene){++editor->loads, layout->params, layout->seed,
                                   PARAM_COUNT + rule_set_sliders(layout->rule_set)};
    run->typed.count = 0;
  }
  return finish_edit(editor, run, &before, ok);
}

static bool apply(Editor *editor, Run *run, const char *source, const char *bytes, size_t size,
                  bool typed, Error *error) {
  if (!run_catch_up(run, error)) return false;
  Text text = {0};
  UndoStep before;
  bool ok = begin_step(editor, run, &editor->undo, &before, error) &&
            scene_decode(source, bytes, size, &text, error);
  before.sprays =
      ok && run->world.tick && !editor->gesture_has_step && spray_next_line(text_string(&text));
  ok = ok && undo_step_keep_future(&before, run, error) &&
       run_apply(run, source, text_string(&text), typed, error);
  text_free(&text);
  return finish_edit(editor, run, &before, ok);
}

bool editor_apply(Editor *editor, Run *run, const char *source, const char *bytes, size_t size,
                  Error *error) {
  return apply(editor, run, source, bytes, size, false, error);
}

bool editor_type(Editor *editor, Run *run, const char *line, Error *error) {
  return apply(editor, run, "", line, strlen(line), true, error);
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
  if (!run_open(run, run_document(run), error)) return false;
  editor->starts++;
  return true;
}

static bool bring_back(Editor *editor, Run *run, const UndoStep *step, Error *error) {
  if (step->loaded.number != editor->loaded.number)
    return run_open(run, &step->script.saved, error);
  if (step->start == editor->starts) return undo_step_apply(step, run, error);
  // What was set by hand in an earlier start has no claim on this one's timed commands.
  return run_restore(run, &(Script){.saved = step->script.saved}, error);
}

static bool travel(Editor *editor, Run *run, UndoStack *from, UndoStack *to, const char *verb,
                   Error *error) {
  if (!from->count) return fail_as(error, FORMICARY_STATE, "there is nothing to %s", verb);
  if (!run_catch_up(run, error)) return false;
  const UndoStep *step = &from->steps[from->count - 1];
  UndoStep before;
  bool ok = begin_step(editor, run, to, &before, error);
  before.sprays = step->sprays && step->start == editor->starts;
  if (before.sprays && step->tick < before.tick) before.tick = step->tick;
  if (!ok || !undo_step_keep_future(&before, run, error) || !bring_back(editor, run, step, error)) {
    undo_step_free(&before);
    return false;
  }
  editor->loaded = step->loaded;
  undo_pop(from);
  note_edition(editor, &before);
  undo_push(to, &before, run);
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
