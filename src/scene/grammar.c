#include "scene/grammar.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/terrain.h"

#define AS_COMMAND(name, usage, traits, help) {#name, usage, traits},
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

#define FIELD(name) offsetof(Entity, name)
enum {
  EVERY_KIND = (1 << ENTITY_KINDS) - 1,
  FOODS = 1 << ENTITY_FOOD | 1 << ENTITY_CRUMBS,
  TERRAIN = EVERY_KIND & ~((1 << ENTITY_WALL) - 1),
  MAX_MORSELS = 1000000000,
  MAX_CELLS = (MAX_WORLD / CELL) * (MAX_WORLD / CELL),
};

const Property PROPERTIES[] = {
    {"count", 1 << ENTITY_CRUMBS, PROPERTY_WHOLE, FIELD(pieces), 1, MAX_PILES, 0, NULL},
    {"amount", FOODS, PROPERTY_COUNT, FIELD(amount), 0, MAX_MORSELS, 0, NULL},
    {"scent", 1 << ENTITY_SOURCE, PROPERTY_TEXT, FIELD(material), 0, 0, 0, NULL},
    {"rate", 1 << ENTITY_SOURCE, PROPERTY_NUMBER, FIELD(rate), 0, MOST_SCENT, 0, NULL},
    {"kind", 1 << ENTITY_GRAINS, PROPERTY_TEXT, FIELD(material), 0, 0, 0, NULL},
    {"count", 1 << ENTITY_GRAINS, PROPERTY_COUNT, FIELD(amount), 0, MAX_CELLS, 0, NULL},
    {"solid", 1 << ENTITY_GRAINS, PROPERTY_FLAG, FIELD(solid), 0, 1, 0, "no|yes"},
    {"colour", 1 << ENTITY_GRAINS, PROPERTY_COLOUR, FIELD(colour), 0, 0, 0, NULL},
    {"quality", FOODS, PROPERTY_NUMBER, FIELD(quality), 0.01f, 100, 1, NULL},
    {"regrow", FOODS, PROPERTY_NUMBER, FIELD(regrow), 0, 100000, 0, NULL},
    {"feeds", FOODS, PROPERTY_WHOLE, FIELD(feeds), 0, MAX_ANTS, 0, NULL},
    {"rule", 1 << ENTITY_NEST, PROPERTY_TEXT, FIELD(rule), 0, 0, 0, NULL},
    {"start", 1 << ENTITY_NEST, PROPERTY_CHOICE, FIELD(start), 0, 1, 0, "nest|anywhere"},
    {"eats", 1 << ENTITY_NEST, PROPERTY_FLAG, FIELD(leaves_food), 0, 1, 0, "yes|no"},
    {"hole", 1 << ENTITY_NEST, PROPERTY_FLAG, FIELD(no_hole), 0, 1, 0, "yes|no"},
    {"fish", 1 << ENTITY_POND, PROPERTY_COUNT, FIELD(amount), 0, MAX_FISH, 0, NULL},
    {"lead", 1 << ENTITY_POND, PROPERTY_CHOICE, FIELD(lead), 0, 2, 0, "none|leader|route"},
    {"size", 1 << ENTITY_CAVES, PROPERTY_NUMBER, FIELD(size), 20, 1000, 90, NULL},
    {"name", EVERY_KIND, PROPERTY_TEXT, FIELD(name), 0, 0, 0, NULL},
    {"group", EVERY_KIND, PROPERTY_TEXT, FIELD(group), 0, 0, 0, NULL},
    {"layer", EVERY_KIND, PROPERTY_WHOLE, FIELD(layer), -1000, 1000, 0, NULL},
    {"over", TERRAIN, PROPERTY_TIME, FIELD(over), 0, 0, 0, NULL},
    {"hidden", EVERY_KIND, PROPERTY_FLAG, FIELD(hidden), 0, 1, 0, "no|yes"},
    {"locked", EVERY_KIND, PROPERTY_FLAG, FIELD(locked), 0, 1, 0, "no|yes"},
};
const int PROPERTY_TOTAL = COUNT_OF(PROPERTIES);

bool entity_number_name(const Entity *entity, int n, char name[NAME_SIZE]) {
  static const char *const NAMES[] = {"x|y|w|h", "x|y|r", "x1|y1|x2|y2|width", "x1|y1|x2|y2|x3|y3"};
  if (entity->kind == ENTITY_GATE) return nth_choice("x1|y1|x2|y2", n, name);
  if (entity->kind == ENTITY_WAYPOINT) return nth_choice("x|y", n, name);
  return nth_choice(NAMES[entity->shape.kind], n, name);
}

const Property *property_named(const char *name) {
  const Property *property = PROPERTIES;
  while (strcmp(property->name, name) != 0) property++;
  return property;
}

Entity entity_of_kind(EntityKind kind) {
  return (Entity){.kind = kind,
                  .quality = property_named("quality")->default_value,
                  .size = property_named("size")->default_value};
}

bool property_is_positional(const Entity *entity, const Property *property) {
  const size_t offset = property->offset;
  if (offset == FIELD(name)) return entity->kind == ENTITY_GATE;
  if (offset == FIELD(amount)) return entity->kind != ENTITY_POND;
  return offset == FIELD(pieces) || offset == FIELD(material) || offset == FIELD(rate);
}

bool read_colour(Words *words, const char *what, Pixel *colour) {
  const char *word;
  *colour = 0;
  if (words_accept(words, "none")) return true;
  if (!words_any(words, what, &word))
    return fail_with_hint(words->error, "; write a colour without #, which starts a comment");
  word += *word == '#';
  return parse_colour(word, (int)strlen(word), what, colour, words->error);
}

bool parse_colour(const char *text, int length, const char *what, Pixel *colour, Error *error) {
  if (length != 6 || strspn(text, "0123456789abcdefABCDEF") < 6)
    return fail(error, "%s must be six hexadecimal digits, such as ff5533; not '%.*s'", what,
                min_int(length, 60), text);
  uint32_t hex = 0;
  for (const char *at = text; at < text + length; at++)
    hex = hex << 4 | (uint32_t)(*at <= '9' ? *at - '0' : (*at | 32) - 'a' + 10);
  *colour = RGB(hex);
  return true;
}

bool read_plain_name(Words *words, const char *what, char name[NAME_SIZE]) {
  if (!words_text(words, what, name, NAME_SIZE)) return false;
  for (char *at = name; *at; at++) {
    if (*at >= 'A' && *at <= 'Z') *at += 'a' - 'A';
    if (*at == '-') *at = '_';
  }
  if (name[0] >= 'a' && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz_0123456789")]) return true;
  return fail(words->error,
              "%s must be a letter from a to z and then letters, digits or _; not '%s'", what,
              name);
}

// A slider comes first, since a scene may have one that is older than `gravity`.
int param_find(const RuleSet *rule_set, const char *name) {
  for (int i = PARAM_COUNT + rule_set_sliders(rule_set) - 1; i >= 0; i--)
    if (same_keyword(name, rule_set_param(rule_set, i).name)) return i;
  return -1;
}

bool read_tick(Words *words, const char *what, double *seconds, uint32_t *tick) {
  if (!words_exact(words, what, 0, MAX_SECONDS, seconds)) return false;
  *tick = (uint32_t)(*seconds * TICKS_PER_SECOND + 0.5);
  return true;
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

bool param_is_colonys(int param) {
  return param >= PARAM_COUNT || PARAM_INFO[param].topic < TOPIC_FISH;
}

int own_find(const Entity *nest, int param) {
  for (int i = 0; i < nest->own.count; i++)
    if (nest->own.params[i] == param) return i;
  return -1;
}

bool read_last_pair(Words *words, const char *key, uint32_t *number) {
  *number = 0;
  int next = words->next, start = words->count - 3;
  if (start <= next) return true;
  words->next = start;
  double whole = 0;
  bool there = words_accept(words, key) && words_accept(words, "=");
  if (there && !words_whole(words, key, 1, 2.0 * FIRST_TIMED_ID, &whole)) return false;
  if (there) words->count = start;
  words->next = next;
  *number = (uint32_t)whole;
  return true;
}

bool entity_is_called(const Entity *entity, const char *name) {
  return name[0] && (same_keyword(entity->name, name) || same_keyword(entity->group, name));
}

EntityTarget target_of(const char *word) {
  if (keyword_starts_with(word, GROUP_MARK))
    return (EntityTarget){.name = word, .group = word + strlen(GROUP_MARK)};
  bool is_id = word[0] == '@' && strlen(word) <= 11;
  return (EntityTarget){.name = word, .id = is_id ? (uint32_t)atoll(word + 1) : 0};
}

bool target_matches(const Entity *entity, EntityTarget target) {
  if (target.group) return target.group[0] && !strcmp(entity->group, target.group);
  if (target.name[0] == '@') return entity->id == target.id;
  return entity_is_called(entity, target.name);
}
