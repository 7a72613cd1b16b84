#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Formicary *f;
  if (!f) f = small_session();
  if (!formicary_run(f, "fuzz", (const char *)data, size)) return 0;
  require_runs_saves_and_loads(f);
  formicary_destroy(f);
  f = small_session();
  return 0;
}
