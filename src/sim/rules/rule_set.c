#include "sim/rules/rule_set.h"

#include <assert.h>
#include <stdlib.h>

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

int rule_set_find(const RuleSet *rule_set, NamedSort sort, const char *name) {
  for (int i = 0; i < rule_set_count(rule_set, sort); i++)
    if (same_keyword(name, rule_set_name(rule_set, sort, i))) return i;
  return -1;
}

Suggestion rule_set_suggest(const RuleSet *rule_set, NamedSort sort, const char *word) {
  Suggestion suggestion = {.word = word};
  for (int i = 0; i < rule_set_count(rule_set, sort); i++)
    suggestion_offer(&suggestion, rule_set_name(rule_set, sort, i));
  return suggestion;
}

const char *rule_scent_name(const RuleSet *rule_set, int scent) {
  if (scent < COLONY_SCENTS) return scent ? "to_food" : "to_home";
  return rule_set_name(rule_set, NAMED_SCENT, scent - COLONY_SCENTS);
}

static bool join(char name[NAME_SIZE], const char *before, const char *stem, const char *after) {
  if (*stem) format_into(name, NAME_SIZE, "%s%s%s", before, stem, after);
  return *stem;
}

bool rule_slot_name(const Rule *rule, const RuleSet *rule_set, int slot, char name[NAME_SIZE]) {
  static const char *const SMELL_ENDS[] = {"_left", "_front", "_right", "_here"};
  static const char *const TOUCH_STARTS[] = {"", "", "holds_"};
  static const char *const TOUCH_ENDS[] = {"_front", "_near", ""};
  if (slot < LISTED_VARIABLES) return join(name, "", VARIABLE_NAMES[slot], "");
  if (slot < FIRST_TOUCH) {
    const int n = slot - FIRST_SMELL;
    return join(name, "", rule_scent_name(rule_set, n / SMELLS), SMELL_ENDS[n % SMELLS]);
  }
  if (slot < FIRST_LAY) {
    const int n = slot - FIRST_TOUCH;
    return join(name, TOUCH_STARTS[n % TOUCHES], rule_set_name(rule_set, NAMED_GRAIN, n / TOUCHES),
                TOUCH_ENDS[n % TOUCHES]);
  }
  if (slot < FIRST_KEPT) return join(name, "lay_", rule_scent_name(rule_set, slot - FIRST_LAY), "");
  if (slot < FIRST_TEMPORARY)
    return join(name, "", rule_set_name(rule_set, NAMED_KEPT, slot - FIRST_KEPT), "");
  if (slot < FIRST_SCRATCH)
    return rule && join(name, "", rule->temporaries[slot - FIRST_TEMPORARY], "");
  const int param = slot - FIRST_PARAMETER;
  return param >= 0 && param < PARAM_COUNT + rule_set_sliders(rule_set) &&
         join(name, "", rule_set_param(rule_set, param).name, "");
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
