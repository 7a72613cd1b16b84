// Each line of the input is a line of a rule, which the small scene's ants then obey.
#include <math.h>

#include "fuzz.h"

static void require_finite(const FormicaryScent *scent) {
  for (int cell = 0; cell < scent->width * scent->height; cell++)
    require(isfinite(scent->values[cell]), "the scent is not a number");
}

static void require_sound_ants(Formicary *f) {
  FormicaryAgent ant;
  for (int n = 0; formicary_agents(f, n, 1, &ant); n++) {
    require(isfinite(ant.dx) && isfinite(ant.dy), "a heading is not a number");
    require(ant.x >= 0 && ant.x < 30 && ant.y >= 0 && ant.y < 48, "an ant has passed a wall");
  }
  FormicaryScent scent;
  require(formicary_scent(f, FORMICARY_SCENT_HOME, 0, &scent), "there is no scent");
  require_finite(&scent);
  require(formicary_own_scent(f, "s", &scent), "the scene's scent is not there");
  require_finite(&scent);
  FormicaryGrains grains;
  for (int kind = 0; formicary_grain_counts(f, kind, &grains); kind++)
    require(grains.lying + grains.held == (kind ? 20 : 7 * 3), "the grains do not add up");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Formicary *f;
  if (!f) f = small_session();
  Text text = {0};
  text_add(&text, "set release 0\nwall rect 30 0 1 48\nscent s\nsource s circle 9 9 6 1\nkeep k j\n"
                  "grains g rect 0 36 28 12 full solid=yes\ngrains h rect 0 0 28 32 20\nrule r ");
  for (size_t i = 0; i < size; i++) {
    const char byte[] = {(char)data[i], 0};
    text_add(&text, data[i] == '\n' || data[i] == '\r' ? "\nrule r " : byte);
  }
  text_add(&text, "\nedit a rule=r");
  bool accepted = formicary_run(f, "fuzz", text_string(&text), strlen(text_string(&text)));
  text_free(&text);
  if (!accepted) return 0;
  require_runs_saves_and_loads(f);
  require(formicary_step(f, 12), "it does not run");
  require_sound_ants(f);
  formicary_destroy(f);
  f = small_session();
  return 0;
}
