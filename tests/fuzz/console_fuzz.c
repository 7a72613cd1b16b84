#include "fuzz.h"

// Each line is completed, and then entered.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Formicary *f;
  if (!f) f = small_session();
  uint32_t revision = formicary_revision(f);
  FormicaryRequest request;
  char *text = strndup((const char *)data, size), *rest;
  for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
    require(formicary_complete(f, line), "completion failed");
    require(formicary_enter(f, line, &request) || *formicary_error(f), "a refusal gives no cause");
  }
  free(text);
  if (formicary_revision(f) == revision) return 0;
  require_runs_saves_and_loads(f);
  formicary_destroy(f);
  f = small_session();
  return 0;
}
