// The picture's colours: those of the theme and palette, unless the host has replaced them.
#include "core/viewer/viewer.h"

Theme viewer_theme(const Viewer *viewer) {
  Theme theme = theme_of(viewer->options->theme, viewer->options->palette);
  for (int i = 0; i < THEME_COLOURS; i++) {
    if (!viewer->colours[i]) continue;
    Pixel *colour = theme_colour(&theme, i);
    *colour = viewer->colours[i] | OPAQUE;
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

uint32_t viewer_colour(const Viewer *viewer, const char *name) {
  Theme theme = viewer_theme(viewer);
  int index = colour_find(name);
  return index < 0 ? 0 : *theme_colour(&theme, index);
}

bool viewer_set_colour(Viewer *viewer, const char *name, uint32_t colour, Error *error) {
  int index = colour_find(name);
  if (index < 0) return fail_as(error, FORMICARY_UNKNOWN, "there is no colour named '%.60s'", name);
  viewer->revision += viewer->colours[index] != colour;
  viewer->colours[index] = colour;
  return true;
}
