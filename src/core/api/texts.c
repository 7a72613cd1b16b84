// The scene as text: saved, replayed, carried over, and built in.
#include "core/api/session.h"

const char *formicary_save(Formicary *f) {
  scene_write(&f->run.latest.saved, false, session_begin_answer(f));
  return session_answer(f);
}

const char *formicary_save_with_ids(Formicary *f) {
  scene_write(&f->run.latest.saved, true, session_begin_answer(f));
  return session_answer(f);
}

const char *formicary_replay(Formicary *f) {
  if (!replay_write(&f->run.opening, &f->run.journal, session_begin_answer(f), &f->error))
    return NULL;
  return session_answer(f);
}

bool formicary_resume(Formicary *f, const char *bytes, size_t size) {
  Script script = {.saved = scene_empty()};
  bool ok = scene_read(&script.saved, "", bytes, size, &f->error);
  // A parameter that stands at its starting value may have been set by hand since a timed command.
  for (int i = 0; i < PARAM_TOTAL; i++)
    if (run_layout(&f->run)->params.values[i] == script.saved.layout.params.values[i])
      script.set_at[i] = formicary_tick(f);
  ok = ok && run_restore(&f->run, &script, &f->error);
  scene_free(&script.saved);
  return ok;
}

const char *formicary_note(const Formicary *f) { return f->run.present.shown.note; }

const char *formicary_builtin(int index) {
  return index >= 0 && index < BUILTIN_SCENE_COUNT ? BUILTIN_SCENES[index].name : NULL;
}

const char *formicary_builtin_text(Formicary *f, const char *name) {
  const BuiltinScene *scene = builtin_find(name, &f->error);
  return scene ? scene->text : NULL;
}
