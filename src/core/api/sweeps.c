// The public face of sweeps.
#include <stdlib.h>

#include "core/api/session.h"

int formicary_sweep_plan(Formicary *f, const char *plan) {
  Sweep *sweep = calloc(1, sizeof *sweep);
  if (!sweep) return fail_for_memory(&f->error);
  sweep->scene = scene_copy(run_document(&f->run));
  records_name(&f->run.records, &sweep->scene);
  if (!sweep_read(sweep, plan, &f->run.records, &f->error)) {
    sweep_free(sweep);
    return 0;
  }
  sweep_free(f->sweep);
  f->sweep = sweep;
  return (int)sweep->runs;
}

const char *formicary_sweep_head(Formicary *f) {
  assert(f->sweep);
  sweep_write_head(f->sweep, &f->run, session_begin_answer(f));
  return session_answer(f);
}

const char *formicary_sweep_run(Formicary *f, int index, bool json) {
  assert(f->sweep);
  bool ok = sweep_run(f->sweep, &f->run, index, json, f->pool, session_begin_answer(f), &f->error);
  return ok ? session_answer(f) : NULL;
}
