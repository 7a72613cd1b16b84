#include "base/look.h"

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
