// What is likely a mistake in a scene's rules: a line that has no effect, or a rule that no nest
// uses.
#include "base/words.h"
#include "core/reports/reports.h"
#include "scene/commands.h"

typedef struct {
  const Scene *scene;
  Text *out;
  bool as_json;
} Review;

// `formula` counts the rule's formulas from 1, and is 0 for the rule as a whole.
static void warn(const Review *review, const Rule *rule, int formula, const char *message) {
  Text *out = review->out;
  if (!review->as_json) {
    text_print(out, "rule %s: %s\n", rule->name, message);
    return;
  }
  json_open(out, NULL, "{");
  json_string(out, "rule", rule->name);
  json_whole(out, "formula", formula);
  json_string(out, "message", message);
  text_add(out, "}");
}

// Whether a timed command says `rule=NAME`, or else `rule NAME`.
static bool is_in_timed_command(const Scene *scene, const Rule *rule, bool as_property) {
  for (int i = 0; i < schedule_count(scene->schedule); i++) {
    const char *text = schedule_text(scene->schedule, i);
    if (!strstr(text, "rule")) continue;
    Words words;
    Error ignored; // the words before a formula are split even if the formula cannot be
    words_split(&words, text, (int)strlen(text), &ignored);
    for (int n = 0; n + 1 + as_property < words.count; n++)
      if (same_keyword(words.words[n], "rule") &&
          (as_property ? words.words[n + 1][0] == '=' : n == 0) &&
          same_keyword(words.words[n + 1 + as_property], rule->name))
        return true;
  }
  return false;
}

static void warn_if_unused(const Review *review, const Rule *rule) {
  Suggestion suggestion = {.word = rule->name};
  EACH_ENTITY(nest, &review->scene->layout) {
    if (same_keyword(nest->rule, rule->name)) return;
    suggestion_offer(&suggestion, nest->rule);
  }
  if (!rule->line_count || is_in_timed_command(review->scene, rule, true)) return;
  char message[200];
  if (suggestion.best[0])
    format_into(message, sizeof message, "no nest uses it; did you mean '%s'?", suggestion.best);
  else
    format_into(message, sizeof message, "no nest uses it; give a nest rule=%s", rule->name);
  warn(review, rule, 0, message);
}

typedef enum { VALUE_READ, VALUE_REPLACED, VALUE_LEFT } Fate;

// What the rest of the rule does with the value that an operation has set.
static Fate fate_of(const Rule *rule, const Operation *set) {
  for (const Operation *op = set + 1; op < rule->operations + rule->operation_count; op++) {
    if (memchr(op->from, set->to, sizeof op->from)) return VALUE_READ;
    if (op->to == set->to) return VALUE_REPLACED;
  }
  return VALUE_LEFT;
}

static void warn_of_line(const Review *review, const Rule *rule, int formula, int slot, Fate fate) {
  const RuleSet *rule_set = review->scene->layout.rule_set;
  char name[NAME_SIZE], other_name[NAME_SIZE], message[300];
  rule_slot_name(rule, rule_set, slot, name);
  Suggestion suggestion = {.word = name};
  for (int other = VARIABLE_turn; other < FIRST_TEMPORARY + rule->temporary_count; other++)
    if (other != slot && (variable_can_be_set(other) || other >= FIRST_TEMPORARY) &&
        rule_slot_name(rule, rule_set, other, other_name))
      suggestion_offer(&suggestion, other_name);
  if (fate == VALUE_REPLACED)
    format_into(message, sizeof message, "a later line sets '%s' again before it is used", name);
  else if (fate == VALUE_READ)
    format_into(message, sizeof message,
                "a later line reads '%s', so it is a name of the rule's own and lays nothing",
                name);
  else if (slot == VARIABLE_tint)
    format_into(message, sizeof message,
                "'tint' shows only if the scene has a line such as: colour tint ff0000");
  else if (slot < VARIABLE_COUNT)
    format_into(message, sizeof message, "'%s' does nothing, since the scene has no grains", name);
  else if (suggestion.best[0])
    format_into(message, sizeof message, "'%s' is set but never used; did you mean '%s'?", name,
                suggestion.best);
  else
    format_into(message, sizeof message,
                "'%s' is set but never used; the ant acts on turn, pace, lay, take, drop and such",
                name);
  warn(review, rule, formula, message);
}

// Whether a value that is left in this slot changes anything.
static bool has_effect(const Scene *scene, int slot) {
  if (slot == VARIABLE_take || slot == VARIABLE_drop)
    return rule_set_count(scene->layout.rule_set, NAMED_GRAIN) > 0;
  if (slot == VARIABLE_tint) return scene->look.colours[picture_colour_find("tint")];
  return slot < FIRST_TEMPORARY;
}

static bool is_kept_from_laying(const Rule *rule, int slot) {
  return slot >= FIRST_LAY && slot < FIRST_KEPT && !rule->lays[slot - FIRST_LAY];
}

static void warn_of_lines(const Review *review, const Rule *rule) {
  bool may_grow = is_in_timed_command(review->scene, rule, false);
  int formula = 0;
  for (int i = 0; i < rule->operation_count; i++) {
    const Operation *op = &rule->operations[i];
    if (op->kind != OP_SET) continue;
    formula++;
    Fate fate = fate_of(rule, op);
    if (fate == VALUE_REPLACED || is_kept_from_laying(rule, op->to) ||
        (fate == VALUE_LEFT && !has_effect(review->scene, op->to) && !may_grow))
      warn_of_line(review, rule, formula, op->to, fate);
  }
}

static void review_rules(const Review *review) {
  const RuleSet *rule_set = review->scene->layout.rule_set;
  for (int i = 0; i < rule_set_rules(rule_set); i++) {
    warn_if_unused(review, &rule_set->rules[i]);
    warn_of_lines(review, &rule_set->rules[i]);
  }
}

void write_rule_warnings(const Scene *scene, Text *out) {
  json_open(out, "warnings", "[");
  review_rules(&(Review){scene, out, .as_json = true});
  text_add(out, "]");
}

const char *formicary_rule_warnings(Formicary *f) {
  review_rules(&(Review){&f->run.present.shown, session_begin_answer(f), .as_json = false});
  return session_answer(f);
}
