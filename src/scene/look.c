// The commands that say how a scene is drawn.
#include <string.h>

#include "scene/commands.h"

static const double LEAST_EXPOSURE = 0.01, MOST_EXPOSURE = 100, LARGEST_SIZE = 60;

bool set_colour(Reader *reader) {
  Suggestion suggestion = {0};
  if (!words_any(reader->words, "the colour's name", &suggestion.word)) return false;
  const int index = picture_colour_find(suggestion.word);
  if (index >= 0)
    return read_colour(reader->words, "the colour", &reader->scene->look.colours[index]);
  for (int i = 0; i < THEME_COLOURS; i++) suggestion_offer(&suggestion, picture_colour_name(i));
  return fail_unknown(reader->words->error, "colour", &suggestion, "'help colour' lists them");
}

static bool read_ramp(Words *words, Pixel ramp[RAMP_COLOURS]) {
  const char *next;
  if (!words_any(words, "the ramp", &next))
    return fail_with_hint(words->error, "; write colours without #, which starts a comment");
  memset(ramp, 0, sizeof(Pixel) * RAMP_COLOURS);
  for (int count = 0; count < RAMP_COLOURS && (count || strchr(next, ',')); count++) {
    const int length = (int)strcspn(next, ",");
    if (!parse_colour(next, length, "each colour of a ramp", &ramp[count], words->error))
      return false;
    if (!next[length]) return true;
    next += length + 1;
  }
  return fail(words->error, "a ramp has 2 to %d colours, with commas and no spaces between them",
              RAMP_COLOURS);
}

// `key` is a place in GLOW_KEYS.
static bool read_glow_value(Words *words, int key, AntStyle *style) {
  if (key < LOOK_COLONIES) return read_ramp(words, style->ramps[key]);
  return words_number(words, "exposure", LEAST_EXPOSURE, MOST_EXPOSURE, &style->exposure);
}

bool set_drawing(Reader *reader) {
  Words *words = reader->words;
  int glows, key;
  if (!words_choice(words, "way of drawing", DRAW_STYLES, &glows)) return false;
  AntStyle style = {.exposure = (float)glows};
  while (words_remain(words)) {
    if (!words_choice(words, "property", glows ? GLOW_KEYS : BODY_KEYS, &key)) return false;
    if (!words_accept(words, "="))
      return fail_as(words->error, FORMICARY_MISSING, "an = and a value are missing");
    if (!(glows ? read_glow_value(words, key, &style)
                : words_number(words, "size", 0, LARGEST_SIZE, &style.size)))
      return false;
  }
  reader->scene->look.style = style;
  return true;
}

void colour_write(Pixel colour, Text *out) {
  if (colour)
    text_print(out, "%02x%02x%02x", pixel_channel(colour, 0), pixel_channel(colour, 1),
               pixel_channel(colour, 2));
  else
    text_add(out, "none");
}

static bool styles_differ(const AntStyle *a, const AntStyle *b) {
  return a->size != b->size || a->exposure != b->exposure ||
         memcmp(a->ramps, b->ramps, sizeof a->ramps) != 0;
}

static void style_write(const AntStyle *style, const char *prefix, Text *out) {
  text_print(out, "%sdraw %s", prefix, style->exposure > 0 ? "glow exposure=" : "ants");
  if (style->exposure > 0) text_add_number(out, style->exposure);
  if (style->size > 0) {
    text_add(out, " size=");
    text_add_number(out, style->size);
  }
  char key[NAME_SIZE];
  for (int colony = 0; colony < LOOK_COLONIES; colony++)
    for (int i = 0; i < RAMP_COLOURS && style->ramps[colony][i]; i++) {
      nth_choice(GLOW_KEYS, colony, key);
      text_print(out, i ? "," : " %s=", key);
      colour_write(style->ramps[colony][i], out);
    }
  text_add(out, "\n");
}

void look_write(const Look *from, const Look *to, const char *prefix, Text *out) {
  if (styles_differ(&from->style, &to->style)) style_write(&to->style, prefix, out);
  for (int i = 0; i < THEME_COLOURS; i++) {
    if (from->colours[i] == to->colours[i]) continue;
    text_print(out, "%scolour %s ", prefix, picture_colour_name(i));
    colour_write(to->colours[i], out);
    text_add(out, "\n");
  }
}
