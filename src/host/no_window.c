// Stands in for window.c in builds without SDL2.
#include "host/cli.h"

bool view_scene(Formicary *f, Error *error) {
  (void)f;
  return fail(error, "this build has no window: install SDL2 (libsdl2-dev on Debian), then run "
                     "'make native' and 'build/formicary view'");
}
