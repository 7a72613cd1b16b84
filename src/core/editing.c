// Every change of the scene: a new script is made beside the old one, the world is brought into
// line with it, and only then does it take over. The old one is kept for undo.
#include <stdarg.h>
#include <stdio.h>

#include "core/session.h"

// The oldest steps are forgotten beyond this; the last one is always kept.
static const size_t UNDO_BYTES = 24 << 20;

static Script script_like(const Script *other) {
  return (Script){scene_empty(), scene_empty(), other->opening, other->run};
}

void script_free(Script *script) {
  scene_free(&script->saved);
  scene_free(&script->live);
}

static void clear_stack(ScriptStack *stack) {
  while (stack->count) script_free(&stack->scripts[--stack->count]);
}

void session_forget(Formicary *f) {
  clear_stack(&f->undo);
  clear_stack(&f->redo);
  f->revision++;
}

static void trim_stack(ScriptStack *stack) {
  size_t bytes = 0;
  int oldest = stack->count;
  while (oldest > 0 && bytes < UNDO_BYTES) {
    const Script *script = &stack->scripts[--oldest];
    bytes += scene_memory(&script->saved) + scene_memory(&script->live);
  }
  for (int i = 0; i < oldest; i++) script_free(&stack->scripts[i]);
  stack->count -= oldest;
  memmove(stack->scripts, stack->scripts + oldest, sizeof(Script) * (size_t)stack->count);
}

static bool is_due(const Scene *live, uint32_t tick) {
  return live->timed_count && live->timed[0].tick <= tick;
}

static bool play_due(Scene *live, uint32_t tick, Error *error) {
  bool ok = true;
  while (ok && is_due(live, tick)) {
    ok = scene_apply_timed(live, live, &live->timed[0], error);
    memmove(live->timed, live->timed + 1, sizeof(Timed) * (size_t)--live->timed_count);
  }
  return ok;
}

bool session_apply_due(Formicary *f) {
  if (!is_due(&f->script.live, f->world.tick)) return true;
  f->revision++;
  if (play_due(&f->script.live, f->world.tick, &f->error) &&
      world_sync(&f->world, session_layout(f), &f->error))
    return true;
  return fail_within(&f->error, "at %u s: ", (unsigned)(f->world.tick / TICKS_PER_SECOND));
}

// A world that has not moved yet is built afresh, so that it is the one its saved scene gives.
static bool realise(Formicary *f, Script *next, bool restart) {
  restart = restart || f->world.tick == 0;
  if ((restart || next->run != f->script.run) && !scene_copy(&next->live, &next->saved))
    return fail_for_memory(f);
  if (!play_due(&next->live, restart ? 0 : f->world.tick, &f->error)) return false;
  World fresh = world_empty();
  if (!world_sync(restart ? &fresh : &f->world, &next->live.layout, &f->error)) {
    world_free(&fresh);
    return false;
  }
  next->run = f->script.run + restart;
  if (!restart) return true;
  world_free(&f->world);
  f->world = fresh;
  f->world.simd = f->options.simd;
  f->ticks_owed = 0;
  records_begin(&f->records, &next->live);
  return true;
}

// On success the script that was current is on `keep`, or freed if that is NULL.
static bool take_over(Formicary *f, Script *next, bool restart, ScriptStack *keep) {
  bool opens = next->opening != f->script.opening;
  bool resizes = next->saved.layout.width != f->script.saved.layout.width ||
                 next->saved.layout.height != f->script.saved.layout.height;
  if (keep && !RESERVE(keep->scripts, keep->capacity, keep->count + 1)) return fail_for_memory(f);
  if (!realise(f, next, restart || opens)) return false;
  if (keep) {
    keep->scripts[keep->count++] = f->script;
    trim_stack(keep);
  } else {
    script_free(&f->script);
  }
  f->script = *next;
  f->revision++;
  if (opens || !selection(f)) f->selected = 0;
  if (opens || resizes) session_go_home(f);
  return true;
}

static bool finish_edit(Formicary *f, Script *next, bool ok) {
  if (!ok || !take_over(f, next, false, f->gesture_has_step ? NULL : &f->undo)) {
    script_free(next);
    return false;
  }
  clear_stack(&f->redo);
  f->gesture_has_step = f->in_gesture;
  f->edition++;
  return true;
}

void formicary_gesture(Formicary *f, bool under_way) {
  f->gesture_has_step = f->gesture_has_step && under_way && f->in_gesture;
  f->in_gesture = under_way;
}

bool formicary_load(Formicary *f, const char *source, const char *bytes, size_t size) {
  // What a failed download or export leaves behind should not pass for a blank world.
  if (!size) return fail(&f->error, "%.160s:1: the file is empty", source);
  Script next = script_like(&f->script);
  next.opening++;
  return finish_edit(f, &next, scene_read(&next.saved, source, bytes, size, &f->error));
}

bool formicary_load_builtin(Formicary *f, const char *name) {
  const BuiltinScene *scene = builtin_find(name, &f->error);
  return scene && formicary_load(f, scene->name, scene->text, strlen(scene->text));
}

bool formicary_run(Formicary *f, const char *source, const char *bytes, size_t size) {
  Script next = script_like(&f->script);
  bool ok = (scene_copy(&next.saved, &f->script.saved) || fail_for_memory(f)) &&
            scene_read(&next.saved, source, bytes, size, &f->error);
  // What fits the saved scene may not fit the live one, such as cancelling a command that has
  // already run. The live scene is then played again from the saved one.
  bool has_played = f->script.live.timed_count != f->script.saved.timed_count;
  if (ok && !(has_played && scene_copy(&next.live, &f->script.live) &&
              scene_read(&next.live, source, bytes, size, &(Error){0})))
    ok = scene_copy(&next.live, &next.saved) || fail_for_memory(f);
  return finish_edit(f, &next, ok);
}

// For commands that a tool writes, where a place in the text would mean nothing to the reader.
bool session_command(Formicary *f, const char *format, ...) {
  char line[MAX_LINE_BYTES + 2];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  if (formicary_run(f, "", line, strlen(line))) return true;
  Error placed = f->error;
  return placed.message[0] == ':' && fail(&f->error, "%s", strchr(placed.message, ' ') + 1);
}

bool formicary_slide(Formicary *f, const char *parameter, float position) {
  int param = param_find(parameter);
  if (param < 0) return session_command(f, "set %s", parameter);
  float value = param_from_slider(&PARAM_INFO[param], position);
  if (value == session_layout(f)->params.values[param]) return true;
  text_clear(&f->answer);
  param_write(param, value, &f->answer);
  return session_command(f, "set %s %s", PARAM_INFO[param].name, text_string(&f->answer));
}

bool session_restart(Formicary *f) {
  Script next = script_like(&f->script);
  if ((scene_copy(&next.saved, &f->script.saved) || fail_for_memory(f)) &&
      take_over(f, &next, true, NULL))
    return true;
  script_free(&next);
  return false;
}

static bool travel(Formicary *f, ScriptStack *from, ScriptStack *to, const char *verb) {
  if (!from->count) return fail(&f->error, "there is nothing to %s", verb);
  if (!take_over(f, &from->scripts[from->count - 1], false, to)) return false;
  from->count--;
  f->gesture_has_step = false;
  f->edition++;
  return true;
}

bool session_undo(Formicary *f) { return travel(f, &f->undo, &f->redo, "undo"); }
bool session_redo(Formicary *f) { return travel(f, &f->redo, &f->undo, "redo"); }
