// The commands that add sliders and rules to a scene.
#include <string.h>

#include "scene/commands.h"

static const double WIDEST_SLIDER = 100000;

// A slider is an attribute of the element, a key in an address and a column of a sweep too.
static bool is_taken(const Scene *scene, const char *name) {
  static const char TAKEN[] =
      " seed scene src paused theme palette threads resolution view watch show hide start_at loop "
      "controls poster engaged "
      "id class style title lang dir hidden slot part name group layer locked rule start order x y "
      "r scale doc file "
      "tick seconds reached hash delivered carried picked_up food_left fish ";
  char spaced[NAME_SIZE + 2];
  format_into(spaced, sizeof spaced, " %s ", name);
  for (NamedSort sort = 0; sort < NAMED_SORTS; sort++)
    if (rule_set_find(scene->layout.rule_set, sort, name) >= 0) return true;
  // Older scenes may have sliders of these names, so they are taken only once they are used.
  if (!strcmp(name, "gravity")) return scene->set >> PARAM_gravity & 1;
  EACH_ENTITY(nest, &scene->layout)
    if ((nest->no_hole && !strcmp(name, "hole")) || (nest->leaves_food && !strcmp(name, "eats")))
      return true;
  return strstr(TAKEN, spaced) || formula_knows(name) || param_find(NULL, name) >= 0;
}

static bool holds_own_values(const Layout *layout, int param, const Slider *slider) {
  EACH_ENTITY(nest, layout) {
    int place = own_find(nest, param);
    if (place >= 0 &&
        (nest->own.values[place] < slider->least || nest->own.values[place] > slider->most))
      return false;
  }
  return true;
}

static bool is_a_temporary(const RuleSet *rule_set, const char *name) {
  for (int i = 0; i < rule_set_rules(rule_set); i++)
    for (int n = 0; n < rule_set->rules[i].temporary_count; n++)
      if (!strcmp(name, rule_set->rules[i].temporaries[n])) return true;
  return false;
}

bool define_slider(Reader *reader) {
  Layout *layout = &reader->scene->layout;
  Words *words = reader->words;
  Error *error = words->error;
  Slider slider;
  memset(&slider, 0, sizeof slider);
  float value;
  if (!read_plain_name(words, "a slider's name", slider.name) ||
      !words_number(words, "the least value", -WIDEST_SLIDER, WIDEST_SLIDER, &slider.least) ||
      !check_zero(reader, "the least value") ||
      !words_number(words, "the most", -WIDEST_SLIDER, WIDEST_SLIDER, &slider.most) ||
      !check_zero(reader, "the most"))
    return false;
  if (slider.most <= slider.least)
    return fail_as(error, FORMICARY_RANGE, "a slider's most must be above its least");
  if (!words_number(words, "the value", slider.least, slider.most, &value) ||
      !check_zero(reader, "the value") ||
      !words_sentence(words, "the help", slider.help, sizeof slider.help))
    return false;
  if (is_taken(reader->scene, slider.name) || is_a_temporary(layout->rule_set, slider.name))
    return fail(error, "the name '%s' is taken; give the slider another", slider.name);
  int param = param_find(layout->rule_set, slider.name);
  if (param < PARAM_COUNT) param = -1;
  const bool is_new = param < 0;
  if (param < 0 && rule_set_sliders(layout->rule_set) == MAX_SLIDERS)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d sliders", MAX_SLIDERS);
  if (!charge_for_search(reader)) return false;
  if (!holds_own_values(layout, param, &slider))
    return fail_as(error, FORMICARY_RANGE, "a nest sets %s to a value outside that range",
                   slider.name);
  if (!is_new && !check_scents_follow(layout->rule_set, param, slider.least, slider.most, error))
    return false;
  if (!rule_set_own(&layout->rule_set)) return fail_for_memory(error);
  if (is_new) param = PARAM_COUNT + layout->rule_set->slider_count++;
  layout->rule_set->sliders[param - PARAM_COUNT] = slider;
  layout->params.values[param] = value;
  reader->effects->set |= 1ull << param;
  return !is_new || recompile_rules(reader);
}

static int trimmed_length(const char *text, int length) {
  while (length && text[length - 1] == ' ') length--;
  return length;
}

// A line is a formula, a comment, or a formula and then a comment. It is kept as it was written.
static bool add_line(Rule *rule, const RuleSet *rule_set, const char *line, int length,
                     Error *error) {
  const char *comment = memchr(line, '#', (size_t)length);
  int formula_length = comment ? trimmed_length(line, (int)(comment - line)) : length;
  if (formula_length && !formula_compile(rule, rule_set, line, formula_length, error)) return false;
  if (!formula_length && ++rule->comment_lines > MAX_COMMENT_LINES)
    return fail_as(error, FORMICARY_LIMIT, "a rule may have at most %d lines of comment",
                   MAX_COMMENT_LINES);
  int used = (int)strlen(rule->source);
  if (used + length + 1 - rule->formula_bytes > MAX_COMMENT_BYTES)
    return fail_as(error, FORMICARY_LIMIT, "a rule may have at most %d bytes of comment",
                   MAX_COMMENT_BYTES);
  memcpy(rule->source + used, line, (size_t)length);
  rule->source[used + length] = '\n';
  return true;
}

bool recompile_rules(Reader *reader) {
  RuleSet *rule_set = reader->scene->layout.rule_set;
  Error *error = reader->words->error;
  for (Rule *rule = rule_set->rules; rule < rule_set->rules + rule_set->rule_count; rule++) {
    const Rule old = *rule;
    memset(rule, 0, sizeof *rule);
    memcpy(rule->name, old.name, NAME_SIZE);
    reader->work += 30 * old.formula_bytes;
    reader->nest_line = max_int(reader->line, 1);
    for (const char *line = old.source; *line; line += strcspn(line, "\n") + 1) {
      if (add_line(rule, rule_set, line, (int)strcspn(line, "\n"), error)) continue;
      *rule = old;
      return fail_within(error, "that would break the rule '%s': ", rule->name);
    }
  }
  return reader->work <= MAX_WORK ||
         fail_as(error, FORMICARY_LIMIT, "names are added and forgotten too many times");
}

bool add_to_rule(Reader *reader) {
  Layout *layout = &reader->scene->layout;
  Words *words = reader->words;
  char name[NAME_SIZE];
  if (!read_plain_name(words, "a rule's name", name)) return false;
  if (!rule_set_own(&layout->rule_set)) return fail_for_memory(words->error);
  RuleSet *rule_set = layout->rule_set;
  const Rule *known = rule_set_rule(rule_set, name);
  if (!known && rule_set->rule_count == MAX_RULES)
    return fail_as(words->error, FORMICARY_LIMIT, "a scene may have at most %d rules", MAX_RULES);
  Rule *rule = &rule_set->rules[known ? known - rule_set->rules : rule_set->rule_count++];
  int length = trimmed_length(words->prose, words->prose_length);
  if (!length) memset(rule, 0, sizeof *rule);
  memcpy(rule->name, name, NAME_SIZE);
  reader->nest_line = reader->line;
  return !length || add_line(rule, rule_set, words->prose, length, words->error);
}
