// What a scene adds to the built-in ant: its rules, its own sliders, and the scents, kept numbers
// and kinds of grain that it names. Copies of a layout share one set until one of them changes it.
// NULL is an empty set.
#pragma once

#include "base/colour.h"
#include "base/words.h"
#include "sim/rules/rule.h"

typedef struct {
  char name[NAME_SIZE], help[256];
  float least, most;
} Slider;

// What a scene may declare by name.
typedef enum { NAMED_SCENT, NAMED_KEPT, NAMED_GRAIN, NAMED_SORTS } NamedSort;
typedef struct {
  char names[MAX_SCENTS][NAME_SIZE];
  int count;
} NameList;
_Static_assert(MAX_KEPT <= MAX_SCENTS && MAX_GRAIN_KINDS <= MAX_SCENTS, "a list holds any sort");

// A number, or else the parameter that gives it.
typedef struct {
  float value;
  int param; // one more than its index, or 0
} Setting;

typedef enum { TRAIT_HALF_LIFE, TRAIT_DIFFUSION, TRAITS } ScentTrait;
typedef struct {
  Setting settings[TRAITS];
  Pixel colour; // 0 if it is not drawn
} ScentTraits;

static inline float setting_value(Setting setting, const Params *params) {
  return setting.param ? params->values[setting.param - 1] : setting.value;
}

typedef struct {
  int users;
  Slider sliders[MAX_SLIDERS];
  int slider_count;
  Rule rules[MAX_RULES];
  int rule_count;
  NameList named[NAMED_SORTS];
  ScentTraits scents[MAX_SCENTS];
} RuleSet;

static inline int rule_set_sliders(const RuleSet *rule_set) {
  return rule_set ? rule_set->slider_count : 0;
}
static inline int rule_set_rules(const RuleSet *rule_set) {
  return rule_set ? rule_set->rule_count : 0;
}
// NULL if there is none of that name.
const Rule *rule_set_rule(const RuleSet *rule_set, const char *name);
// Of one of the table's parameters, or of a slider.
ParamInfo rule_set_param(const RuleSet *rule_set, int param);
static inline int rule_set_count(const RuleSet *rule_set, NamedSort sort) {
  return rule_set ? rule_set->named[sort].count : 0;
}
// "" past the last.
static inline const char *rule_set_name(const RuleSet *rule_set, NamedSort sort, int index) {
  return index < rule_set_count(rule_set, sort) ? rule_set->named[sort].names[index] : "";
}
// -1 if there is none of that name.
int rule_set_find(const RuleSet *rule_set, NamedSort sort, const char *name);
// Of the names of that sort, the one that `word` may be a slip for.
Suggestion rule_set_suggest(const RuleSet *rule_set, NamedSort sort, const char *word);
// Of a scent as a rule numbers them.
const char *rule_scent_name(const RuleSet *rule_set, int scent);
// The name of a variable, a temporary, a parameter or a slider. False for any other slot. `rule`
// may be NULL.
bool rule_slot_name(const Rule *rule, const RuleSet *rule_set, int slot, char name[NAME_SIZE]);
bool rule_set_equal(const RuleSet *a, const RuleSet *b);

RuleSet *rule_set_share(RuleSet *rule_set);
void rule_set_release(RuleSet *rule_set);
// Makes it one that no copy shares. False if memory is refused.
bool rule_set_own(RuleSet **rule_set);
