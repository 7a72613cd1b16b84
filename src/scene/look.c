// The commands that say how a scene is drawn.
#include "scene/commands.h"

bool set_colour(Reader *reader) {
  Suggestion suggestion = {0};
  if (!words_any(reader->words, "the colour's name", &suggestion.word)) return false;
  const int index = picture_colour_find(suggestion.word);
  if (index >= 0)
    return read_colour(reader->words, "the colour", &reader->scene->look.colours[index]);
  for (int i = 0; i < THEME_COLOURS; i++) suggestion_offer(&suggestion, picture_colour_name(i));
  return fail_unknown(reader->words->error, "colour", &suggestion, "'help colour' lists them");
}

void colour_write(Pixel colour, Text *out) {
  if (colour)
    text_print(out, "%02x%02x%02x", pixel_channel(colour, 0), pixel_channel(colour, 1),
               pixel_channel(colour, 2));
  else
    text_add(out, "none");
}

void look_write(const Look *from, const Look *to, const char *prefix, Text *out) {
  for (int i = 0; i < THEME_COLOURS; i++) {
    if (from->colours[i] == to->colours[i]) continue;
    text_print(out, "%scolour %s ", prefix, picture_colour_name(i));
    colour_write(to->colours[i], out);
    text_add(out, "\n");
  }
}
