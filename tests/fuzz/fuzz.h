// What the libFuzzer targets share.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "core/api/session.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "%s\n", what);
  abort();
}

// A small world to start from keeps most runs quick; the input is free to make it larger.
static inline Formicary *small_session(void) {
  static const char SMALL[] =
      "world 64 48\nset ants 20\nnest 20 20 6 name=a\nfood 40 20 6 9 group=b";
  Formicary *f = formicary_create();
  require(f && formicary_load(f, "small", SMALL, strlen(SMALL)), "the small scene does not load");
  return f;
}

static inline void require_runs_saves_and_loads(Formicary *f) {
  Formicary *again = formicary_create();
  const char *saved = formicary_save(f);
  require(formicary_load(again, "saved", saved, strlen(saved)), formicary_error(again));
  require(!strcmp(formicary_save(again), saved), "it saves differently the second time");
  require(formicary_step(f, 2) && formicary_step(again, 2), "it does not run");
  require(world_hash(&f->run.world) == world_hash(&again->run.world),
          "it runs differently once saved");
  formicary_destroy(again);
}
