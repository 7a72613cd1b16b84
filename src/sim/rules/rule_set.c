#include "sim/rules/rule_set.h"

#include <assert.h>
#include <stdlib.h>

#include "base/words.h"

const Rule *rule_set_rule(const RuleSet *rule_set, const char *name) {
  for (int i = 0; i < rule_set_rules(rule_set); i++)
    if (same_keyword(name, rule_set->rules[i].name)) return &rule_set->rules[i];
  return NULL;
}

ParamInfo rule_set_param(const RuleSet *rule_set, int param) {
  assert(param >= 0 && param < PARAM_COUNT + rule_set_sliders(rule_set));
  if (param < PARAM_COUNT) return PARAM_INFO[param];
  const Slider *slider = &rule_set->sliders[param - PARAM_COUNT];
  return (ParamInfo){.name = slider->name,
                     .unit = "",
                     .topic = TOPIC_ANTS,
                     .scale = SCALE_LINEAR,
                     .least = slider->least,
                     .most = slider->most};
}

#define AS_NAME(name, help) #name,
static const char *const VARIABLE_NAMES[] = {VARIABLES(AS_NAME)};

const char *rule_slot_name(const Rule *rule, const RuleSet *rule_set, int slot) {
  if (slot < FIRST_TEMPORARY) return VARIABLE_NAMES[slot];
  if (slot < FIRST_TEMPORARY + rule->temporary_count)
    return rule->temporaries[slot - FIRST_TEMPORARY];
  int param = slot - FIRST_PARAMETER;
  if (param < 0 || param >= PARAM_COUNT + rule_set_sliders(rule_set)) return NULL;
  return rule_set_param(rule_set, param).name;
}

// What is not in use is kept at zero.
bool rule_set_equal(const RuleSet *a, const RuleSet *b) {
  if (a == b) return true;
  size_t start = offsetof(RuleSet, sliders);
  return a && b && !memcmp((const char *)a + start, (const char *)b + start, sizeof *a - start);
}

RuleSet *rule_set_share(RuleSet *rule_set) {
  if (rule_set) rule_set->users++;
  return rule_set;
}

void rule_set_release(RuleSet *rule_set) {
  if (rule_set && --rule_set->users == 0) free(rule_set);
}

bool rule_set_own(RuleSet **rule_set) {
  if (*rule_set && (*rule_set)->users == 1) return true;
  RuleSet *own = calloc(1, sizeof *own);
  if (!own) return false;
  if (*rule_set) memcpy(own, *rule_set, sizeof *own);
  own->users = 1;
  rule_set_release(*rule_set);
  *rule_set = own;
  return true;
}
