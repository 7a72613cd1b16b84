// The picture's colours: those of the theme and palette, unless the scene has replaced them, or the
// host has, which has the last word.
#include "core/viewer/viewer.h"

Theme viewer_theme(const Viewer *viewer, const Run *run) {
  const Look *look = &run->present.shown.look;
  // Light shows only in the dark.
  const bool glows = look->style.exposure > 0;
  Theme theme = theme_of(viewer->options->theme && !glows, viewer->options->palette);
  theme.style = look->style;
  if (glows) theme.soil = theme.moss = RGB(0x000000);
  for (int i = 0; i < THEME_COLOURS; i++) {
    Pixel *colour = theme_colour(&theme, i);
    const Pixel wanted = viewer->colours[i] ? viewer->colours[i] : look->colours[i];
    if (!wanted || (colour == &theme.tint && !look->colours[i])) continue;
    *colour = wanted | OPAQUE;
    // Moss comes after soil in the table, so it follows unless it has been replaced as well.
    if (colour == &theme.soil) theme.moss = theme.soil;
  }
  return theme;
}

uint32_t viewer_colour(const Viewer *viewer, const Run *run, const char *name) {
  Theme theme = viewer_theme(viewer, run);
  int index = picture_colour_find(name);
  return index < 0 ? 0 : *theme_colour(&theme, index);
}

bool viewer_set_colour(Viewer *viewer, const char *name, uint32_t colour, Error *error) {
  int index = picture_colour_find(name);
  if (index < 0) return fail_as(error, FORMICARY_UNKNOWN, "there is no colour named '%.60s'", name);
  viewer->revision += viewer->colours[index] != colour;
  viewer->colours[index] = colour;
  return true;
}
