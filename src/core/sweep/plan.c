// Reads a sweep's plan, so that whatever is wrong with it is refused before any run starts.
#include <stdlib.h>

#include "core/sweep/sweep.h"
#include "scene/commands.h"

static bool read_seed(const char *text, int length, uint32_t *seed, Error *error) {
  Words words;
  double number;
  if (!words_split(&words, text, length, error) ||
      !words_whole(&words, "a seed", 0, UINT32_MAX, &number) || !words_end(&words))
    return false;
  *seed = (uint32_t)number;
  return true;
}

static bool read_seeds(Sweep *sweep, const char *list, Error *error) {
  sweep->seed_ranges = 0;
  sweep->seed_count = 0;
  for (const char *at = list;; at++) {
    int length = (int)strcspn(at, ","), dash = (int)strcspn(at, ",-");
    if (sweep->seed_ranges == MAX_SEED_RANGES)
      return fail_as(error, FORMICARY_LIMIT, "there may be at most %d ranges", MAX_SEED_RANGES);
    uint32_t first, last;
    if (!read_seed(at, dash, &first, error)) return false;
    last = first;
    if (dash < length && !read_seed(at + dash + 1, length - dash - 1, &last, error)) return false;
    if (last < first)
      return fail_as(error, FORMICARY_RANGE,
                     "the range %.*s is reversed; write the lower seed first", length, at);
    sweep->seeds[sweep->seed_ranges].first = first;
    sweep->seeds[sweep->seed_ranges++].last = last;
    sweep->seed_count += (int64_t)last - first + 1;
    at += length;
    if (!*at) return true;
  }
}

// Reads "KEY=", and moves `text` past it.
static bool read_key(const Sweep *sweep, const char **text, int *param, Error *error) {
  const RuleSet *rule_set = sweep->scene.layout.rule_set;
  const char *sign = strchr(*text, '=');
  if (!sign) return fail(error, "'%.60s' needs a parameter, = and a value", *text);
  char key[NAME_SIZE];
  format_into(key, sizeof key, "%.*s", (int)(sign - *text), *text);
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

static bool read_value(const Sweep *sweep, int param, const char *text, int length, float *value,
                       Error *error) {
  ParamInfo info = rule_set_param(sweep->scene.layout.rule_set, param);
  Words words;
  return words_split(&words, text, length, error) && read_param_value(&words, &info, value) &&
         words_end(&words);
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
  for (;; text++) {
    int length = (int)strcspn(text, ",");
    if (varied->count == MAX_VALUES)
      return fail_as(error, FORMICARY_LIMIT, "a parameter may have at most %d values", MAX_VALUES);
    if (!read_value(sweep, varied->param, text, length, &varied->values[varied->count++], error))
      return false;
    text += length;
    if (!*text) return true;
  }
}

static bool read_setting(Sweep *sweep, const char *text, Error *error) {
  int param = 0;
  return read_key(sweep, &text, &param, error) &&
         read_value(sweep, param, text, (int)strlen(text),
                    &sweep->scene.layout.params.values[param], error);
}

static bool read_ticks(const char *text, double least, uint32_t *ticks, Error *error) {
  Words words;
  double seconds;
  if (!words_split(&words, text, (int)strlen(text), error) ||
      !words_exact(&words, "the time", least, MAX_SECONDS, &seconds) || !words_end(&words))
    return false;
  *ticks = (uint32_t)(seconds * TICKS_PER_SECOND + 0.5);
  return true;
}

static bool read_line(Sweep *sweep, const char *key, const char *value, const Records *records,
                      Error *error) {
  if (!strcmp(key, "seeds")) return read_seeds(sweep, value, error);
  if (!strcmp(key, "vary")) return read_varied(sweep, value, error);
  if (!strcmp(key, "set")) return read_setting(sweep, value, error);
  if (!strcmp(key, "seconds")) return read_ticks(value, 0, &sweep->ticks, error);
  if (!strcmp(key, "every")) return read_ticks(value, 0.01, &sweep->every, error);
  if (strcmp(key, "until") != 0)
    return fail_as(error, FORMICARY_UNKNOWN, "a plan has no such line");
  sweep->has_condition = true;
  return condition_read(&sweep->condition, value, records, error);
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
