// Reports by name.
#include "core/reports/reports.h"

static const char *entities(Formicary *f) {
  text_add(session_begin_answer(f), "{");
  write_entities(f, &f->answer);
  text_add(&f->answer, "}");
  return session_answer(f);
}

static const char *rules(Formicary *f) {
  text_add(session_begin_answer(f), "{");
  write_rules(f, &f->answer);
  text_add(&f->answer, "}");
  return session_answer(f);
}

static const char *catalogue(Formicary *f) {
  text_add(session_begin_answer(f), "{");
  write_catalogue(&f->answer);
  text_add(&f->answer, "}");
  return session_answer(f);
}

static const char *agents(Formicary *f) {
  text_add(session_begin_answer(f), FORMICARY_AGENTS_HEAD);
  agents_write(f, 0, INT32_MAX, false, &f->answer);
  return session_answer(f);
}

static const char *csv(Formicary *f) { return formicary_csv(f, FORMICARY_CSV_ALL, 0); }
static const char *csv_head(Formicary *f) { return formicary_csv(f, FORMICARY_CSV_HEAD, 0); }
static const char *csv_row(Formicary *f) { return formicary_csv(f, FORMICARY_CSV_ROW, 0); }

const char *formicary_report(Formicary *f, const char *name) {
  static const struct {
    const char *name;
    const char *(*write)(Formicary *f);
  } REPORTS[] = {{"stats", formicary_stats}, {"pulse", formicary_pulse},
                 {"state", formicary_state}, {"entities", entities},
                 {"rules", rules},           {"catalogue", catalogue},
                 {"scene", formicary_save},  {"csv", csv},
                 {"csv-head", csv_head},     {"csv-row", csv_row},
                 {"agents", agents}};
  for (int i = 0; i < COUNT_OF(REPORTS); i++)
    if (!strcmp(name, REPORTS[i].name)) return REPORTS[i].write(f);
  fail_as(&f->error, FORMICARY_UNKNOWN, "there is no report named '%.60s'", name);
  return NULL;
}
