// Making and unmaking a session, keeping its parts in step, and its errors.
#include "core/api/session.h"

#include <stdlib.h>

static Progress progress_of(const Formicary *f) {
  const Layout *layout = &f->run.story.latest.saved.layout;
  return (Progress){f->editor.loaded.number, f->editor.starts, layout->width, layout->height};
}

bool session_after_edit(Formicary *f, bool ok) {
  Progress was = f->followed, now = f->followed = progress_of(f);
  if (now.starts != was.starts) f->ticks_owed = 0;
  if (f->options.tool == TOOL_OWN && !brush_has_material(&f->run, f->editor.material))
    f->options.tool = TOOL_LOOK;
  if (now.scene_number != was.scene_number)
    viewer_frame_scene(&f->viewer, &f->run);
  else if (now.width != was.width || now.height != was.height)
    viewer_go_home(&f->viewer, &f->run, false);
  return ok;
}

Formicary *formicary_create(void) {
  Formicary *f = calloc(1, sizeof *f);
  if (!f) return NULL;
  for (int i = 0; i < OPTION_COUNT; i++) f->options.values[i] = OPTION_INFO[i].default_value;
  f->viewer.view.camera = (Camera){.zoom = 1, .density = 1};
  f->viewer.options = f->editor.options = &f->options;
  f->editor.camera = &f->viewer.view.camera;
  f->pool = pool_create();
  Scene blank = scene_empty();
  f->editor.loaded = (LoadedScene){
      .params = blank.layout.params, .seed = blank.layout.seed, .param_count = PARAM_COUNT};
  if (!f->pool || !run_open(&f->run, &blank, &f->error)) {
    formicary_destroy(f);
    return NULL;
  }
  session_apply_options(f);
  viewer_frame_scene(&f->viewer, &f->run);
  f->followed = progress_of(f);
  return f;
}

void formicary_destroy(Formicary *f) {
  if (!f) return;
  pool_destroy(f->pool);
  editor_free(&f->editor);
  viewer_free(&f->viewer);
  sweep_free(f->sweep);
  run_free(&f->run);
  text_free(&f->answer);
  free(f->resume_point);
  free(f->scent);
  free(f);
}

const char *formicary_error(const Formicary *f) { return f->error.message; }
FormicaryError formicary_error_code(const Formicary *f) { return f->error.code; }
int formicary_error_line(const Formicary *f) { return f->error.line; }
uint32_t formicary_revision(const Formicary *f) {
  return f->revision + f->run.revision + f->editor.revision + f->viewer.revision;
}

const char *session_answer(Formicary *f) {
  if (!f->answer.failed) return text_string(&f->answer);
  fail_for_memory(&f->error);
  return NULL;
}
