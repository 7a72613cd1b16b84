#include "core/options.h"

#include <string.h>

#include "base/typed.h"

#define AS_OPTION_INFO(name, choices, least, most, default_value)                                  \
  {#name, choices, least, most, default_value},
const OptionInfo OPTION_INFO[OPTION_COUNT] = {OPTIONS(AS_OPTION_INFO)};

int option_find(const char *name) {
  for (int i = 0; i < OPTION_COUNT; i++)
    if (same_keyword(name, OPTION_INFO[i].name)) return i;
  return -1;
}

bool option_read(const OptionInfo *info, const char *text, int *value, Error *error) {
  Words words;
  if (!typed_words(&words, text, info->name, error)) return false;
  if (info->choices)
    return words_choice(&words, info->name, info->choices, value) && words_end(&words);
  double number;
  if (!words_whole(&words, info->name, info->least, info->most, &number)) return false;
  *value = (int)number;
  return words_end(&words);
}

bool options_show(Options *options, const char *layers, bool shown, Error *error) {
  char list[MAX_LINE_BYTES], name[NAME_SIZE];
  format_into(list, sizeof list, "%s", layers);
  for (char *comma = list; (comma = strchr(comma, ','));) *comma = ' ';
  Options next = *options;
  Words words;
  if (!words_split(&words, list, (int)strlen(list), error)) return false;
  for (int layer; words_remain(&words);) {
    if (!words_choice(&words, "layer", LAYER_NAMES, &layer)) return false;
    nth_choice(LAYER_NAMES, layer, name);
    next.values[option_find(name)] = shown;
  }
  *options = next;
  return true;
}
