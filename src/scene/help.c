// Help and completion, from the same tables that the parser uses.
#include <string.h>

#include "scene/commands.h"

static void explain_param(int param, Text *out) {
  const ParamInfo *info = &PARAM_INFO[param];
  text_print(out, "%-18s ", info->name);
  if (info->scale != SCALE_CHOICE) {
    text_add_number(out, info->least);
    text_add(out, " to ");
    text_add_number(out, info->most);
    if (*info->unit) text_add(out, " ");
  }
  text_print(out, "%s, default ", info->unit);
  param_write(param, info->standard, out);
  text_print(out, ". %s\n", info->help);
}

static void explain_command(const Command *command, Text *out) {
  text_print(out, "%s %-*s %s\n", command->name, 26 - (int)strlen(command->name), command->usage,
             command->help);
}

static void explain_details(const Command *command, Text *out) {
  int kind = (int)(command - COMMANDS);
  if (strstr(command->usage, "SHAPE")) text_print(out, "SHAPE: %s\n", SHAPE_FORMS);
  if (strstr(command->usage, "TARGET")) text_add(out, "TARGET: a name, a group, or @ and an id\n");
  for (int i = 0; i < PARAM_COUNT && !strcmp(command->name, "set"); i++) explain_param(i, out);
  if (kind >= ENTITY_KINDS) return;
  text_add(out, "Properties:");
  for (int i = 0; i < PROPERTY_TOTAL; i++)
    if (PROPERTIES[i].kinds >> kind & 1)
      text_print(out, " %s=%s", PROPERTIES[i].name,
                 PROPERTIES[i].choices ? PROPERTIES[i].choices : "");
  text_add(out, "\n");
}

bool scene_help(const char *topic, Text *out, Error *error) {
  if (!*topic) {
    for (int i = 0; i < COMMAND_COUNT; i++) explain_command(&COMMANDS[i], out);
  } else if (param_find(topic) >= 0) {
    explain_param(param_find(topic), out);
  } else {
    const Command *command = command_find(topic, error);
    if (!command) return false;
    explain_command(command, out);
    explain_details(command, out);
  }
  return true;
}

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

static void offer_choices(Completion *completion, const char *choices) {
  char name[NAME_SIZE];
  for (int n = 0; nth_choice(choices, n, name); n++) offer(completion, name, " ");
}

static void offer_commands(Completion *completion) {
  for (int i = 0; i < COMMAND_COUNT; i++) offer(completion, COMMANDS[i].name, " ");
}

static void offer_params(Completion *completion) {
  for (int i = 0; i < PARAM_COUNT; i++) offer(completion, PARAM_INFO[i].name, " ");
}

// `before` are the words of the command that come before the one being completed.
static void offer_argument(Completion *completion, const Scene *scene, const char *const *before,
                           int count) {
  const Command *command = command_find(before[0], &(Error){0});
  if (!command) return;
  const char *usage = command->usage;
  int kind = (int)(command - COMMANDS), param = count == 2 ? param_find(before[1]) : -1;
  if (count > 2 && !strcmp(before[count - 1], "=")) {
    for (int i = 0; i < PROPERTY_TOTAL; i++)
      if (PROPERTIES[i].choices && same_keyword(before[count - 2], PROPERTIES[i].name))
        offer_choices(completion, PROPERTIES[i].choices);
  } else if (strstr(usage, "PARAMETER...") || (count == 1 && strstr(usage, "PARAMETER"))) {
    offer_params(completion);
  } else if (strstr(usage, "PARAMETER") && param >= 0 && PARAM_INFO[param].scale == SCALE_CHOICE) {
    offer_choices(completion, PARAM_INFO[param].unit);
  } else if (count == 1 && strstr(usage, "SHAPE")) {
    offer_choices(completion, SHAPE_NAMES);
  } else if (count == 1 && strstr(usage, "TARGET")) {
    EACH_ENTITY(entity, &scene->layout) {
      offer(completion, entity->name, " ");
      offer(completion, entity->group, " ");
    }
  } else if (count == 1 && strstr(usage, "SCENE")) {
    for (int i = 0; i < BUILTIN_SCENE_COUNT; i++) offer(completion, BUILTIN_SCENES[i].name, "");
  } else if (count == 1 && strstr(usage, "WORD")) {
    offer_commands(completion);
    offer_params(completion);
  } else if (strstr(usage, "KEY=") || (kind < ENTITY_KINDS && count > 2)) {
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
