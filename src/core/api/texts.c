// The scene as text: saved, replayed, and built in.
#include "core/api/session.h"

const char *formicary_save(Formicary *f) {
  scene_write(run_document(&f->run), false, session_begin_answer(f));
  return session_answer(f);
}

const char *formicary_save_run(Formicary *f) {
  if (!story_write(&f->run.story, run_moment(&f->run), session_begin_answer(f), &f->error))
    return NULL;
  return session_answer(f);
}

const char *formicary_replay(Formicary *f) {
  if (!replay_write(&f->run.story.opening, &f->run.story.journal, session_begin_answer(f),
                    &f->error))
    return NULL;
  return session_answer(f);
}

const char *formicary_note(const Formicary *f) { return f->run.present.shown.note; }

const char *formicary_builtin(int index) {
  return index >= 0 && index < BUILTIN_SCENE_COUNT ? BUILTIN_SCENES[index].name : NULL;
}

const char *formicary_builtin_text(Formicary *f, const char *name) {
  const BuiltinScene *scene = builtin_find(name, &f->error);
  return scene ? scene->text : NULL;
}
