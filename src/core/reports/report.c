// Reports by name.
#include "core/reports/reports.h"

const char *formicary_report(Formicary *f, const char *name) {
  Text *out = session_begin_answer(f);
  text_add(out, "{");
  if (!strcmp(name, "entities")) {
    write_entities(f, out);
  } else if (!strcmp(name, "rules")) {
    write_rules(f, out);
  } else if (!strcmp(name, "catalogue")) {
    write_catalogue(out);
    write_bindings(out);
  } else {
    fail_as(&f->error, FORMICARY_UNKNOWN, "there is no report named '%.60s'", name);
    return NULL;
  }
  text_add(out, "}");
  return session_answer(f);
}
