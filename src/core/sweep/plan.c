// Reads a sweep's plan, so that whatever is wrong with it is refused before any run starts.
#include <stdlib.h>

#include "base/typed.h"
#include "core/sweep/sweep.h"
#include "scene/commands.h"

// Reads "KEY=", and moves `text` past it.
static bool read_key(const Sweep *sweep, const char **text, int *param, Error *error) {
  const RuleSet *rule_set = sweep->scene.layout.rule_set;
  const char *sign = strchr(*text, '=');
  if (!sign) return fail(error, "'%.60s' needs a parameter, = and a value", *text);
  char key[NAME_SIZE];
  typed_key(*text, sign, key);
  *text = sign + 1;
  *param = param_find(rule_set, key);
  if (*param >= 0) return true;
  if (same_keyword(key, "seed"))
    return fail(error, "the seed is no parameter; give the seeds as a range, such as 1-10");
  Suggestion suggestion = {.word = key};
  for (int i = 0; i < PARAM_COUNT + rule_set_sliders(rule_set); i++)
    suggestion_offer(&suggestion, rule_set_param(rule_set, i).name);
  return fail_unknown(error, "parameter", &suggestion, "'help set' lists them");
}

static bool read_varied(Sweep *sweep, const char *text, Error *error) {
  if (sweep->varied_count == MAX_VARIED)
    return fail_as(error, FORMICARY_LIMIT, "at most %d parameters can be varied", MAX_VARIED);
  Varied *varied = &sweep->varied[sweep->varied_count++];
  if (!read_key(sweep, &text, &varied->param, error)) return false;
  for (const Varied *other = sweep->varied; other < varied; other++)
    if (other->param == varied->param)
      return fail(error, "%s is varied twice",
                  rule_set_param(sweep->scene.layout.rule_set, varied->param).name);
  ParamInfo info = rule_set_param(sweep->scene.layout.rule_set, varied->param);
  return varied_read_values(varied, &info, text, error);
}

static bool read_setting(Sweep *sweep, const char *text, Error *error) {
  int param = 0;
  if (!read_key(sweep, &text, &param, error)) return false;
  ParamInfo info = rule_set_param(sweep->scene.layout.rule_set, param);
  Words words;
  return typed_words(&words, text, info.name, error) &&
         read_param_value(&words, &info, &sweep->scene.layout.params.values[param]) &&
         words_check_zero(&words, info.name) && words_end(&words);
}

static bool read_line(Sweep *sweep, const char *key, const char *value, const Records *records,
                      Error *error) {
  if (!strcmp(key, "seeds")) return sweep_read_seeds(sweep, value, error);
  if (!strcmp(key, "vary")) return read_varied(sweep, value, error);
  if (!strcmp(key, "columns")) return sweep_read_columns(sweep, value, error);
  if (!strcmp(key, "set")) return read_setting(sweep, value, error);
  if (!strcmp(key, "seconds")) return typed_ticks(value, "the time", 0, &sweep->ticks, error);
  if (!strcmp(key, "every")) return typed_ticks(value, "the time", 0.01, &sweep->every, error);
  if (strcmp(key, "until") != 0)
    return fail_as(error, FORMICARY_UNKNOWN, "a plan has no such line");
  sweep->has_condition = true;
  return condition_read(&sweep->condition, value, records, error);
}

// Whether some colony goes by the scene's value of the parameter.
static bool is_inherited(const Layout *layout, int param, bool *has_nests) {
  EACH_ENTITY(nest, layout) {
    if (!entity_is(nest, ENTITY_NEST)) continue;
    *has_nests = true;
    if (own_find(nest, param) < 0) return true;
  }
  return false;
}

// A value that is replaced before any ant feels it would give equal runs under different labels.
static bool check_varied(const Sweep *sweep, int param, Error *error) {
  const char *name = rule_set_param(sweep->scene.layout.rule_set, param).name;
  Scene scene = scene_copy(&sweep->scene);
  Effects effects = {0};
  int next = 0, at_start = schedule_due(scene.schedule, 0);
  int in_time = schedule_due(scene.schedule, sweep->ticks);
  bool ok = true, has_nests = false, felt = false;
  while (ok && next < at_start) ok = scene_play(&scene, next++, &effects, error);
  if (ok && effects.set >> param & 1)
    ok =
        fail(error, "the scene sets %s again at 0 s, so every value would give the same run", name);
  while (ok) {
    felt = is_inherited(&scene.layout, param, &has_nests);
    if (felt || next == in_time) break;
    ok = scene_play(&scene, next++, &effects, error);
  }
  scene_free(&scene);
  if (!ok || felt || !has_nests) return ok;
  return fail(error,
              "every nest sets its own %s, so every value would give the same run; "
              "take %s off a nest",
              name, name);
}

bool sweep_read(Sweep *sweep, const char *plan, const Records *records, Error *error) {
  sweep->ticks = 60 * TICKS_PER_SECOND;
  sweep->seeds[0].first = sweep->seeds[0].last = sweep->scene.layout.seed;
  sweep->seed_count = sweep->seed_ranges = 1;
  for (const char *at = plan + strspn(plan, "\n"); *at; at += strspn(at, "\n")) {
    char line[8 * MAX_VALUES];
    int length = (int)strcspn(at, "\n");
    if (length >= (int)sizeof line)
      return fail_as(error, FORMICARY_LIMIT, "%.20s: a list may be at most %d bytes long", at,
                     (int)sizeof line - 1);
    format_into(line, sizeof line, "%.*s", length, at);
    char *value = line + strcspn(line, " ");
    if (*value) *value++ = 0;
    if (!read_line(sweep, line, value, records, error)) return fail_within(error, "%.20s: ", line);
    at += length;
  }
  for (int i = 0; i < sweep->varied_count; i++)
    if (!check_varied(sweep, sweep->varied[i].param, error)) return fail_within(error, "vary: ");
  sweep->runs = sweep->seed_count;
  for (int i = 0; i < sweep->varied_count && sweep->runs <= FORMICARY_MAX_RUNS; i++)
    sweep->runs *= sweep->varied[i].count;
  if (sweep->runs <= FORMICARY_MAX_RUNS) return true;
  return fail_as(error, FORMICARY_LIMIT,
                 "seeds: a sweep may have at most %d runs; use fewer seeds or values",
                 FORMICARY_MAX_RUNS);
}

void sweep_free(Sweep *sweep) {
  if (sweep) scene_free(&sweep->scene);
  free(sweep);
}
