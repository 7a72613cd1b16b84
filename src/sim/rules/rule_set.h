// What a scene adds to the built-in ant: its rules, and its own sliders. Copies of a layout share
// one set until one of them changes it. NULL is an empty set.
#pragma once

#include "sim/rules/rule.h"

typedef struct {
  char name[NAME_SIZE], help[256];
  float least, most;
} Slider;

typedef struct {
  int users;
  Slider sliders[MAX_SLIDERS];
  int slider_count;
  Rule rules[MAX_RULES];
  int rule_count;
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
// The name of a variable, a temporary, a parameter or a slider. NULL for any other slot.
const char *rule_slot_name(const Rule *rule, const RuleSet *rule_set, int slot);
bool rule_set_equal(const RuleSet *a, const RuleSet *b);

RuleSet *rule_set_share(RuleSet *rule_set);
void rule_set_release(RuleSet *rule_set);
// Makes it one that no copy shares. False if memory is refused.
bool rule_set_own(RuleSet **rule_set);
