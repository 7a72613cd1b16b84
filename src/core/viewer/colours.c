// The picture's colours: those of the theme and palette, unless the host has replaced them.
#include "core/session.h"

Theme viewer_theme(const Formicary *f) {
  Theme theme = theme_of(f->options.theme, f->options.palette);
  for (int i = 0; i < THEME_COLOURS; i++) {
    if (!f->viewer.colours[i]) continue;
    Pixel *colour = theme_colour(&theme, i);
    *colour = f->viewer.colours[i] | OPAQUE;
    // Moss comes after soil in the table, so it follows unless it has been replaced as well.
    if (colour == &theme.soil) theme.moss = theme.soil;
  }
  return theme;
}

static int colour_find(const char *name) {
  for (int i = 0; i < THEME_COLOURS; i++)
    if (same_keyword(name, theme_colour_name(i))) return i;
  return -1;
}

uint32_t formicary_colour(const Formicary *f, const char *name) {
  Theme theme = viewer_theme(f);
  int index = colour_find(name);
  return index < 0 ? 0 : *theme_colour(&theme, index);
}

bool formicary_set_colour(Formicary *f, const char *name, uint32_t colour) {
  int index = colour_find(name);
  if (index < 0)
    return fail_as(&f->error, FORMICARY_UNKNOWN, "there is no colour named '%.60s'", name);
  f->revision += f->viewer.colours[index] != colour;
  f->viewer.colours[index] = colour;
  return true;
}
