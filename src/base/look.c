#include "base/look.h"

#include <string.h>

#include "base/words.h"

#define AS_NAME(name, field) name,
static const char *const NAMES[] = {PICTURE_COLOURS(AS_NAME)};
_Static_assert(COUNT_OF(NAMES) == THEME_COLOURS, "THEME_COLOURS counts this table");

const char *picture_colour_name(int index) { return NAMES[index]; }

int picture_colour_find(const char *name) {
  for (int i = 0; i < THEME_COLOURS; i++)
    if (same_keyword(name, NAMES[i])) return i;
  return -1;
}

bool look_equal(const Look *a, const Look *b) {
  return a->style.size == b->style.size && a->style.exposure == b->style.exposure &&
         !memcmp(a->style.ramps, b->style.ramps, sizeof a->style.ramps) &&
         !memcmp(a->colours, b->colours, sizeof a->colours);
}
