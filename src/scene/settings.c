// The commands that set the world's size, its seed, a parameter or the scene's words.
#include <string.h>

#include "scene/commands.h"

bool check_version(Reader *reader) {
  double version;
  if (!words_whole(reader->words, "the format version", 1, 1e9, &version)) return false;
  if (version <= FORMAT_VERSION) return true;
  return fail_as(reader->words->error, FORMICARY_TOO_NEW,
                 "this scene is in format version %d, and this Formicary reads up to version %d; "
                 "open it in a newer one",
                 (int)version, FORMAT_VERSION);
}

bool set_world(Reader *reader) {
  double width, height;
  if (!words_whole(reader->words, "the world's width", MIN_WORLD, MAX_WORLD, &width) ||
      !words_whole(reader->words, "the world's height", MIN_WORLD, MAX_WORLD, &height) ||
      !charge_for_search(reader))
    return false;
  Layout *layout = &reader->scene->layout;
  EACH_ENTITY(entity, layout)
    if (!tally_entity(reader, entity, -1)) return false;
  layout->width = (int)width;
  layout->height = (int)height;
  EACH_ENTITY(entity, layout)
    if (!tally_entity(reader, entity, 1)) return false;
  return true;
}

bool set_seed(Reader *reader) {
  double seed;
  if (!words_whole(reader->words, "the seed", 0, UINT32_MAX, &seed)) return false;
  reader->scene->layout.seed = (uint32_t)seed;
  return true;
}

static bool read_param_name(Reader *reader, int *param) {
  const RuleSet *rule_set = reader->scene->layout.rule_set;
  Suggestion suggestion = {0};
  *param = -1;
  if (!words_any(reader->words, "the parameter", &suggestion.word)) return false;
  *param = param_find(rule_set, suggestion.word);
  if (*param >= 0) return true;
  for (int i = 0; i < PARAM_COUNT + rule_set_sliders(rule_set); i++)
    suggestion_offer(&suggestion, rule_set_param(rule_set, i).name);
  return fail_unknown(reader->words->error, "parameter", &suggestion, "'help set' lists them");
}

bool set_param(Reader *reader) {
  Layout *layout = &reader->scene->layout;
  int param;
  if (!read_param_name(reader, &param)) return false;
  words_accept(reader->words, "=");
  ParamInfo info = rule_set_param(layout->rule_set, param);
  reader->scene->set |= 1ull << param;
  reader->effects->set |= 1ull << param;
  if (param == PARAM_ants || param == PARAM_trails) reader->nest_line = reader->line;
  return read_param_value(reader->words, &info, &layout->params.values[param]) &&
         check_zero(reader, info.name);
}

bool set_title(Reader *reader) {
  return words_sentence(reader->words, "the title", reader->scene->title,
                        sizeof reader->scene->title);
}

bool set_note(Reader *reader) {
  return words_sentence(reader->words, "the note", reader->scene->note, sizeof reader->scene->note);
}

// A parameter, or a scent or a kind of grain for a brush.
static bool read_control(Reader *reader, const char **name) {
  const RuleSet *rule_set = reader->scene->layout.rule_set;
  Words *words = reader->words;
  const NamedSort sorts[] = {NAMED_SCENT, NAMED_GRAIN};
  for (int i = 0; i < COUNT_OF(sorts); i++) {
    const int index = rule_set_find(rule_set, sorts[i], words->words[words->next]);
    if (index < 0) continue;
    *name = rule_set_name(rule_set, sorts[i], index);
    words->next++;
    return true;
  }
  int param;
  if (!read_param_name(reader, &param)) return false;
  *name = rule_set_param(rule_set, param).name;
  return true;
}

bool set_controls(Reader *reader) {
  char *list = reader->scene->controls;
  const size_t size = sizeof reader->scene->controls;
  list[0] = 0;
  for (const char *name; words_remain(reader->words);) {
    if (!read_control(reader, &name)) return false;
    size_t length = strlen(list);
    if (length + (length > 0) + strlen(name) >= size)
      return fail_as(reader->words->error, FORMICARY_LIMIT, "the list may be at most %d bytes long",
                     (int)size - 1);
    format_into(list + length, size - length, "%s%s", length ? " " : "", name);
  }
  return true;
}

bool set_exhibit(Reader *reader) {
  int choice;
  if (!words_choice(reader->words, "exhibit", "none|shapes", &choice)) return false;
  reader->scene->exhibit = choice;
  return true;
}
