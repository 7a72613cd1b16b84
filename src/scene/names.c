// The commands that name a scene's scents, kept numbers and kinds of grain.
#include <string.h>

#include "scene/commands.h"

// Short enough for "holds_" or "_front" to fit in a name too.
enum { LONGEST_NAME = 48 };

static const struct {
  const char *one, *several;
  int most;
} SORTS[NAMED_SORTS] = {{"a scent's name", "scents", MAX_SCENTS},
                        {"a kept number's name", "kept numbers", MAX_KEPT},
                        {"a kind of grain", "kinds of grain", MAX_GRAIN_KINDS}};

// A scent or a kind of grain is also a brush, an entry of `controls` and an argument of scent().
static bool is_taken(const RuleSet *rule_set, NamedSort sort, const char *name) {
  static const char TOOLS[] = " look food wall mud erase select home to_home to_food none ";
  char spaced[NAME_SIZE + 2];
  format_into(spaced, sizeof spaced, " %s ", name);
  for (NamedSort other = 0; other < NAMED_SORTS; other++)
    if (rule_set_find(rule_set, other, name) >= 0) return true;
  if (param_find(rule_set, name) >= 0) return true;
  return sort == NAMED_KEPT ? formula_knows(name) : strstr(TOOLS, spaced) != NULL;
}

// Such as the scent `crowd`, which would give a second `crowd_left`.
static bool find_double(const RuleSet *rule_set, char name[NAME_SIZE]) {
  char other[NAME_SIZE];
  for (int slot = FIRST_SMELL; slot < VARIABLE_COUNT; slot++) {
    if (!rule_slot_name(NULL, rule_set, slot, name)) continue;
    if (formula_knows(name)) return true;
    for (int earlier = FIRST_SMELL; earlier < slot; earlier++)
      if (rule_slot_name(NULL, rule_set, earlier, other) && !strcmp(name, other)) return true;
  }
  return false;
}

static bool add_name(Reader *reader, NamedSort sort, const char name[NAME_SIZE]) {
  RuleSet **rule_set = &reader->scene->layout.rule_set;
  Error *error = reader->words->error;
  if (strlen(name) > LONGEST_NAME)
    return fail_as(error, FORMICARY_LIMIT, "%s may be at most %d bytes long", SORTS[sort].one,
                   LONGEST_NAME);
  if (is_taken(*rule_set, sort, name))
    return fail(error, "the name '%s' is taken; choose another", name);
  if (rule_set_count(*rule_set, sort) == SORTS[sort].most)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d %s", SORTS[sort].most,
                   SORTS[sort].several);
  if (!rule_set_own(rule_set)) return fail_for_memory(error);
  reader->work += 100000;
  NameList *list = &(*rule_set)->named[sort];
  memcpy(list->names[list->count++], name, NAME_SIZE);
  char doubled[NAME_SIZE];
  if (find_double(*rule_set, doubled)) {
    memset(list->names[--list->count], 0, NAME_SIZE);
    return fail(error, "the name '%s' would give '%s' two meanings; choose another", name, doubled);
  }
  if (sort == NAMED_SCENT) (*rule_set)->scents[list->count - 1] = standard_traits(list->count - 1);
  return recompile_rules(reader);
}

bool read_declared(Reader *reader, NamedSort sort, char name[NAME_SIZE]) {
  return read_plain_name(reader->words, SORTS[sort].one, name) &&
         (rule_set_find(reader->scene->layout.rule_set, sort, name) >= 0 ||
          add_name(reader, sort, name));
}

bool read_scent(Words *words, const RuleSet *rule_set, int *scent) {
  const char *name;
  if (!words_any(words, "the scent", &name)) return false;
  *scent = rule_set_find(rule_set, NAMED_SCENT, name);
  if (*scent >= 0) return true;
  const Suggestion suggestion = rule_set_suggest(rule_set, NAMED_SCENT, name);
  return fail_unknown(words->error, "scent", &suggestion, "no 'scent' line has that name");
}

bool declare_scent(Reader *reader) {
  RuleSet **rule_set = &reader->scene->layout.rule_set;
  char name[NAME_SIZE];
  if (!read_declared(reader, NAMED_SCENT, name)) return false;
  if (!rule_set_own(rule_set)) return fail_for_memory(reader->words->error);
  while (words_remain(reader->words))
    if (!read_trait(reader, &(*rule_set)->scents[rule_set_find(*rule_set, NAMED_SCENT, name)]))
      return false;
  return true;
}

bool declare_kept(Reader *reader) {
  char name[NAME_SIZE];
  do {
    if (!read_declared(reader, NAMED_KEPT, name)) return false;
  } while (words_remain(reader->words));
  return true;
}

bool declare_grain(Reader *reader) {
  char name[NAME_SIZE];
  return read_declared(reader, NAMED_GRAIN, name);
}

static void remove_from_controls(char *controls, const char *name) {
  const size_t length = strlen(name);
  for (char *at = controls; *at;) {
    const size_t word = strcspn(at, " ");
    char *next = at + word + (at[word] == ' ');
    if (word == length && !strncmp(at, name, length))
      memmove(at, next, strlen(next) + 1);
    else
      at = next;
  }
  if (*controls && controls[strlen(controls) - 1] == ' ') controls[strlen(controls) - 1] = 0;
}

static void remove_name(RuleSet *rule_set, NamedSort sort, int index) {
  NameList *list = &rule_set->named[sort];
  for (list->count--; index < list->count; index++) {
    memcpy(list->names[index], list->names[index + 1], NAME_SIZE);
    if (sort == NAMED_SCENT) rule_set->scents[index] = rule_set->scents[index + 1];
  }
  memset(list->names[index], 0, NAME_SIZE);
  if (sort == NAMED_SCENT) rule_set->scents[index] = (ScentTraits){0};
}

// Entities that still have the name are found once the whole text has been read.
bool forget_name(Reader *reader) {
  RuleSet **rule_set = &reader->scene->layout.rule_set;
  Error *error = reader->words->error;
  char name[NAME_SIZE];
  if (!read_plain_name(reader->words, "the name", name)) return false;
  for (NamedSort sort = 0; sort < NAMED_SORTS; sort++) {
    const int index = rule_set_find(*rule_set, sort, name);
    if (index < 0) continue;
    if (!rule_set_own(rule_set)) return fail_for_memory(error);
    remove_name(*rule_set, sort, index);
    remove_from_controls(reader->scene->controls, name);
    reader->nest_line = reader->line;
    return recompile_rules(reader);
  }
  return fail_as(error, FORMICARY_UNKNOWN, "no scent, kept number or kind of grain is named '%s'",
                 name);
}

static bool may_declare(const char *line) {
  if (keyword_starts_with(line, "at ")) {
    line += 3 + strspn(line + 3, " ");
    line += strcspn(line, " \n");
    return keyword_starts_with(line + strspn(line, " "), "grain");
  }
  return keyword_starts_with(line, "scent ") || keyword_starts_with(line, "keep ") ||
         keyword_starts_with(line, "grain");
}

// A mistake is left for the line's own turn. A replay names each kind with `grain` at the time
// when its run did, so from such a line on, timed ones are left alone.
void declare_ahead(Reader *reader, const char *text) {
  Words *words = reader->words;
  Error ignored;
  char name[NAME_SIZE];
  bool takes_timed = true;
  for (; *text && reader->work <= MAX_WORK; text += strcspn(text, "\n"), text += *text == '\n') {
    text += strspn(text, " ");
    if (!may_declare(text) || !command_split(words, text, (int)strcspn(text, "\n"), &ignored))
      continue;
    const bool is_timed = words_accept(words, "at");
    words->next += is_timed;
    if (is_timed && words_accept(words, "grain")) takes_timed = false;
    if (is_timed && !takes_timed) continue;
    if (words_accept(words, "scent"))
      read_declared(reader, NAMED_SCENT, name);
    else if (words_accept(words, "keep"))
      declare_kept(reader);
    else if (words_accept(words, "grains") || words_accept(words, "grain"))
      read_declared(reader, NAMED_GRAIN, name);
  }
}
