// Resume points: a run and its undo history as bytes, for another session to go on with.
#include <stdlib.h>

#include "core/api/session.h"

const uint8_t *formicary_resume_point(Formicary *f, bool with_world, uint32_t *size) {
  Packet packet = {0};
  packet_carry_run(&packet, &f->run, with_world);
  editor_carry(&f->editor, &packet);
  packet_seal(&packet);
  packet_close(&packet);
  free(f->resume_point);
  f->resume_point = packet.bytes;
  *size = (uint32_t)packet.size;
  if (!packet.failed) return (const uint8_t *)packet.bytes;
  fail_for_memory(&f->error);
  return NULL;
}

static void take_over(Formicary *f, Run *run, Editor *editor) {
  run->revision = f->run.revision + 1;
  editor->revision = f->editor.revision;
  editor->options = f->editor.options;
  editor->camera = f->editor.camera;
  run_free(&f->run);
  editor_free(&f->editor);
  f->run = *run;
  f->editor = *editor;
  session_apply_options(f);
  session_after_edit(f, true);
  viewer_frame_scene(&f->viewer, &f->run);
}

bool formicary_resume(Formicary *f, const uint8_t *bytes, size_t size) {
  Packet packet;
  if (!packet_open(&packet, bytes, size, &f->error)) return false;
  struct {
    Run run;
    Editor editor;
  } *fresh = calloc(1, sizeof *fresh);
  if (!fresh) return fail_for_memory(&f->error);
  packet_carry_run(&packet, &fresh->run, false);
  editor_carry(&fresh->editor, &packet);
  packet_close(&packet);
  if (packet.failed) {
    run_free(&fresh->run);
    editor_free(&fresh->editor);
  } else {
    take_over(f, &fresh->run, &fresh->editor);
  }
  free(fresh);
  return !packet.failed || fail_for_memory(&f->error);
}
