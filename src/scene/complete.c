// Completion, from the same tables that the parser uses.
#include <string.h>

#include "scene/scene.h"

enum { MAX_CHOICES = 60 };

typedef struct {
  const char *start;
  Text *choices;
  char common[2 * NAME_SIZE + 2]; // what all the candidates begin with
  int count;
} Completion;

static bool has_line(const Text *text, const char *line) {
  size_t length = strlen(line);
  for (const char *at = text_string(text); *at; at += strcspn(at, "\n") + 1)
    if (!strncmp(at, line, length) && at[length] == '\n') return true;
  return false;
}

static void offer(Completion *completion, const char *candidate, const char *suffix) {
  if (!*candidate || !keyword_starts_with(candidate, completion->start)) return;
  Text word = {0};
  word_write(candidate, &word);
  text_add(&word, suffix);
  const char *written = text_string(&word);
  if (!has_line(completion->choices, written)) {
    if (completion->count == 0) strncpy(completion->common, written, sizeof completion->common - 1);
    size_t same = 0;
    while (written[same] && written[same] == completion->common[same]) same++;
    completion->common[same] = 0;
    if (completion->count++ < MAX_CHOICES) text_print(completion->choices, "%s\n", written);
  }
  text_free(&word);
}

static void offer_choices(Completion *completion, const char *choices, const char *suffix) {
  char name[NAME_SIZE];
  for (int n = 0; nth_choice(choices, n, name); n++) offer(completion, name, suffix);
}

static void offer_commands(Completion *completion) {
  for (int i = 0; i < COMMAND_COUNT; i++) offer(completion, COMMANDS[i].name, " ");
}

static void offer_params(Completion *completion, const RuleSet *rule_set) {
  for (int i = 0; i < PARAM_COUNT + rule_set_sliders(rule_set); i++)
    offer(completion, rule_set_param(rule_set, i).name, " ");
}

static void offer_names(Completion *completion, const RuleSet *rule_set, NamedSort sort) {
  for (int i = 0; i < rule_set_count(rule_set, sort); i++)
    offer(completion, rule_set_name(rule_set, sort, i), " ");
}

// `before` are the words of the command that come before the one being completed.
static void offer_argument(Completion *completion, const Scene *scene, const char *const *before,
                           int count) {
  const Command *command = command_find(before[0], NULL);
  if (!command) return;
  unsigned traits = command->traits;
  int kind = (int)command_id(command), param = count == 2 ? param_find(NULL, before[1]) : -1;
  const bool takes_name = traits & (TAKES_SCENT | TAKES_GRAIN);
  if (traits & TAKES_PARAMETERS || (count == 1 && traits & TAKES_SCENT))
    offer_names(completion, scene->layout.rule_set, NAMED_SCENT);
  if (traits & TAKES_PARAMETERS || (count == 1 && traits & TAKES_GRAIN))
    offer_names(completion, scene->layout.rule_set, NAMED_GRAIN);
  for (int i = 0; i < THEME_COLOURS && count == 1 && kind == COMMAND_colour; i++)
    offer(completion, picture_colour_name(i), " ");
  if (count > 2 && !strcmp(before[count - 1], "=")) {
    for (int i = 0; i < PROPERTY_TOTAL; i++)
      if (PROPERTIES[i].choices && same_keyword(before[count - 2], PROPERTIES[i].name))
        offer_choices(completion, PROPERTIES[i].choices, " ");
  } else if (kind == COMMAND_draw && count == 1) {
    offer_choices(completion, DRAW_STYLES, " ");
  } else if (kind == COMMAND_draw) {
    offer_choices(completion, same_keyword(before[1], "glow") ? GLOW_KEYS : BODY_KEYS, "=");
  } else if (traits & TAKES_PARAMETERS || (count == 1 && traits & TAKES_PARAMETER)) {
    offer_params(completion, scene->layout.rule_set);
  } else if (traits & TAKES_PARAMETER && param >= 0 && PARAM_INFO[param].scale == SCALE_CHOICE) {
    offer_choices(completion, PARAM_INFO[param].unit, " ");
  } else if (count == 1 + takes_name && traits & TAKES_SHAPE) {
    offer_choices(completion, SHAPE_NAMES, " ");
  } else if (count == 1 && traits & TAKES_TARGET) {
    EACH_ENTITY(entity, &scene->layout) {
      offer(completion, entity->name, " ");
      offer(completion, entity->group, " ");
    }
  } else if (count == 1 && traits & TAKES_SCENE) {
    for (int i = 0; i < BUILTIN_SCENE_COUNT; i++) offer(completion, BUILTIN_SCENES[i].name, "");
  } else if (count == 1 && traits & TAKES_TOPIC) {
    offer_commands(completion);
    offer_params(completion, scene->layout.rule_set);
  } else if (traits & TAKES_PAIRS && (traits & TAKES_TARGET || count > 2)) {
    for (int i = 0; i < PROPERTY_TOTAL; i++)
      if (kind >= ENTITY_KINDS || PROPERTIES[i].kinds >> kind & 1)
        offer(completion, PROPERTIES[i].name, "=");
  }
}

void scene_complete(const Scene *scene, const char *line, Text *completed, Text *choices) {
  int start = (int)strlen(line);
  while (start > 0 && !strchr(" =", line[start - 1])) start--;
  Completion completion = {.start = line + start + (line[start] == '"'), .choices = choices};
  Words words;
  if (words_split(&words, line, start, &(Error){0})) {
    int first = words.count >= 2 && same_keyword(words.words[0], "at") ? 2 : 0;
    if (words.count == first)
      offer_commands(&completion);
    else
      offer_argument(&completion, scene, words.words + first, words.count - first);
  }
  utf8_trim(completion.common);
  text_add_bytes(completed, line, start);
  text_add(completed,
           strlen(completion.common) >= strlen(line + start) ? completion.common : line + start);
  if (completion.count < 2) text_clear(choices);
}
