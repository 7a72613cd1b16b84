// Prints the state's and the picture's hashes for each built-in scene, for `make arm` to compare.
#include <stdio.h>

#include "base/random.h"
#include "formicary.h"

int main(void) {
  enum { WIDTH = 320, HEIGHT = 180 };
  Formicary *f = formicary_create();
  for (int i = 0; formicary_builtin(i); i++) {
    if (!formicary_load_builtin(f, formicary_builtin(i)) || !formicary_assign(f, "ants", "1500"))
      return 1;
    formicary_resize(f, WIDTH, HEIGHT, 1);
    if (!formicary_step(f, 300) || !formicary_compose(f) || !formicary_render(f)) return 1;
    printf(
        "%s %016llx %016llx\n", formicary_builtin(i), (unsigned long long)formicary_hash(f),
        (unsigned long long)digest_add(0, formicary_pixels(f), sizeof(uint32_t) * WIDTH * HEIGHT));
  }
  formicary_destroy(f);
  return 0;
}
