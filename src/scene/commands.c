#include "scene/commands.h"

#include <string.h>

static bool check_version(Reader *reader) {
  double version;
  if (!words_whole(reader->words, "the format version", 1, 1e9, &version)) return false;
  if (version <= FORMAT_VERSION) return true;
  return fail_as(reader->words->error, FORMICARY_TOO_NEW,
                 "this scene is in format version %d, and this Formicary reads up to version %d; "
                 "open it in a newer one",
                 (int)version, FORMAT_VERSION);
}

static bool set_world(Reader *reader) {
  double width, height;
  if (!words_whole(reader->words, "the world's width", MIN_WORLD, MAX_WORLD, &width) ||
      !words_whole(reader->words, "the world's height", MIN_WORLD, MAX_WORLD, &height) ||
      !charge_for_search(reader))
    return false;
  Layout *layout = &reader->scene->layout;
  reader->changed_entities = true;
  EACH_ENTITY(entity, layout)
    if (!tally_entity(reader, entity, -1)) return false;
  layout->width = (int)width;
  layout->height = (int)height;
  EACH_ENTITY(entity, layout)
    if (!tally_entity(reader, entity, 1)) return false;
  return true;
}

static bool set_seed(Reader *reader) {
  double seed;
  if (!words_whole(reader->words, "the seed", 0, UINT32_MAX, &seed)) return false;
  reader->changed_entities = true; // caves grow from it
  reader->scene->layout.seed = (uint32_t)seed;
  return true;
}

int param_find(const RuleSet *rule_set, const char *name) {
  for (int i = 0; i < PARAM_COUNT + rule_set_sliders(rule_set); i++)
    if (same_keyword(name, rule_set_param(rule_set, i).name)) return i;
  return -1;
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

bool read_param_value(Words *words, const ParamInfo *info, float *value) {
  if (info->scale == SCALE_LINEAR || info->scale == SCALE_LOG)
    return words_number(words, info->name, info->least, info->most, value);
  double whole;
  if (info->scale == SCALE_CHOICE) {
    int choice;
    if (!words_choice(words, info->name, info->unit, &choice)) return false;
    whole = choice;
  } else if (!words_whole(words, info->name, info->least, info->most, &whole)) {
    return false;
  }
  *value = (float)whole;
  return true;
}

static bool set_param(Reader *reader) {
  Layout *layout = &reader->scene->layout;
  int param;
  if (!read_param_name(reader, &param)) return false;
  words_accept(reader->words, "=");
  ParamInfo info = rule_set_param(layout->rule_set, param);
  reader->scene->set |= 1ull << param;
  reader->effects->set |= 1ull << param;
  if (param == PARAM_ants) reader->nest_line = reader->line;
  return read_param_value(reader->words, &info, &layout->params.values[param]);
}

static bool set_title(Reader *reader) {
  return words_sentence(reader->words, "the title", reader->scene->title,
                        sizeof reader->scene->title);
}

static bool set_note(Reader *reader) {
  return words_sentence(reader->words, "the note", reader->scene->note, sizeof reader->scene->note);
}

static bool set_controls(Reader *reader) {
  char *list = reader->scene->controls;
  const size_t size = sizeof reader->scene->controls;
  list[0] = 0;
  for (int param; words_remain(reader->words);) {
    if (!read_param_name(reader, &param)) return false;
    const char *name = rule_set_param(reader->scene->layout.rule_set, param).name;
    size_t length = strlen(list);
    if (length + (length > 0) + strlen(name) >= size)
      return fail_as(reader->words->error, FORMICARY_LIMIT, "the list may be at most %d bytes long",
                     (int)size - 1);
    format_into(list + length, size - length, "%s%s", length ? " " : "", name);
  }
  return true;
}

static bool set_exhibit(Reader *reader) {
  int choice;
  if (!words_choice(reader->words, "exhibit", "none|shapes", &choice)) return false;
  reader->scene->exhibit = choice;
  return true;
}

#define AS_COMMAND(name, usage, apply, traits, help) {#name, usage, apply, traits},
const Command COMMANDS[COMMAND_COUNT] = {COMMAND_TABLE(AS_COMMAND)};

const Command *command_find(const char *name, Error *error) {
  for (int i = 0; i < COMMAND_COUNT; i++)
    if (same_keyword(name, COMMANDS[i].name)) return &COMMANDS[i];
  if (!error) return NULL;
  Suggestion suggestion = {.word = name};
  for (int i = 0; i < COMMAND_COUNT; i++) suggestion_offer(&suggestion, COMMANDS[i].name);
  int param = param_find(NULL, name);
  if (param >= 0)
    fail_as(error, FORMICARY_UNKNOWN, "'%s' is a parameter; did you mean 'set %s'?", name,
            PARAM_INFO[param].name);
  else
    fail_unknown(error, "command", &suggestion, "'help' lists them");
  return NULL;
}

static bool prose_follows(const Words *words) {
  int first = words->count > 2 && same_keyword(words->words[0], "at") ? 2 : 0;
  const Command *command = command_find(words->words[first], NULL);
  if (!command || !(command->traits & TAKES_PROSE)) return false;
  int arguments = words->count - first - 1;
  if (command_id(command) == COMMAND_slider) return arguments == 4;
  return arguments == (command_id(command) == COMMAND_rule);
}

bool command_split(Words *words, const char *line, int length, Error *error) {
  return words_split_until(words, line, length, prose_follows, error);
}

bool command_apply(Reader *reader) {
  Words *words = reader->words;
  Error *error = words->error;
  if (!words_remain(words)) return true;
  const Command *command = command_find(words->words[words->next++], error);
  if (!command) return false;
  if (!command->apply) return fail(error, "'%s' works only in the console", command->name);
  if (command->traits & TIMED_ONLY && !reader->playing)
    return fail(error, "'%s' works only after 'at' and a time", command->name);
  if (command->apply(reader) && words_end(words)) return true;
  if (error->code == FORMICARY_MISSING || error->code == FORMICARY_EXTRA)
    fail_with_hint(error, "; the form is: %s %s%s", command->name, command->usage,
                   command->traits & TAKES_SHAPE ? ", where SHAPE is " SHAPE_FORMS : "");
  return false;
}
