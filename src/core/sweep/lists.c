// The lists of a sweep's plan: its seeds, and the values of a varied parameter.
#include <string.h>

#include "base/typed.h"
#include "core/sweep/sweep.h"
#include "scene/commands.h"

// A value has four decimals at most, so a range is counted exactly in these parts of one.
enum { PARTS = 10000 };

static bool read_seed(const char *text, int length, uint32_t *seed, Error *error) {
  Words words;
  double number;
  if (!words_split(&words, text, length, error) ||
      !words_whole(&words, "a seed", 0, UINT32_MAX, &number) || !words_end(&words))
    return false;
  *seed = (uint32_t)number;
  return true;
}

static bool add_seeds(Sweep *sweep, const char *item, int length, Error *error) {
  if (sweep->seed_ranges == MAX_SEED_RANGES)
    return fail_as(error, FORMICARY_LIMIT, "there may be at most %d ranges", MAX_SEED_RANGES);
  int dash = (int)strcspn(item, ",-");
  uint32_t first, last;
  if (!read_seed(item, dash, &first, error)) return false;
  last = first;
  if (dash < length && !read_seed(item + dash + 1, length - dash - 1, &last, error)) return false;
  if (last < first)
    return fail_as(error, FORMICARY_RANGE, "the range %.*s is reversed; write the lower seed first",
                   length, item);
  // Nobody means a range of one seed by the start of "1-1,500".
  if (dash < length && first == last && item[length] && strcspn(item + length + 1, ",-") == 3)
    return fail(error, "'%.*s' is ambiguous: write '%.*s%.3s' or '%u, %.3s'", length + 4, item,
                length, item, item + length + 1, (unsigned)first, item + length + 1);
  for (int i = 0; i < sweep->seed_ranges; i++) {
    uint32_t shared = first > sweep->seeds[i].first ? first : sweep->seeds[i].first;
    if (shared <= last && shared <= sweep->seeds[i].last)
      return fail(error, "seed %u is given twice, so one run would count as two", (unsigned)shared);
  }
  sweep->seeds[sweep->seed_ranges].first = first;
  sweep->seeds[sweep->seed_ranges++].last = last;
  sweep->seed_count += (int64_t)last - first + 1;
  return true;
}

bool sweep_read_seeds(Sweep *sweep, const char *list, Error *error) {
  sweep->seed_ranges = 0;
  sweep->seed_count = 0;
  Text items = {0};
  bool ok = typed_list(list, (ListKind){.range_sign = '-', .whole = true}, &items, error);
  for (const char *at = text_string(&items); ok; at++) {
    int length = (int)strcspn(at, ",");
    ok = add_seeds(sweep, at, length, error);
    at += length;
    if (!*at) break;
  }
  text_free(&items);
  return ok;
}

static bool is_whole(const ParamInfo *info) {
  return info->scale == SCALE_WHOLE || info->scale == SCALE_WHOLE_LOG;
}

static bool add_value(Varied *varied, const ParamInfo *info, float value, Error *error) {
  if (varied->count == MAX_VALUES)
    return fail_as(error, FORMICARY_LIMIT, "a parameter may have at most %d values", MAX_VALUES);
  for (int i = 0; i < varied->count; i++) {
    if (varied->values[i] != value) continue;
    Text written = {0};
    param_write(varied->param, value, &written);
    fail(error, "%s %s is given twice, so one run would count as two", info->name,
         text_string(&written));
    text_free(&written);
    return false;
  }
  varied->values[varied->count++] = value;
  return true;
}

static bool read_value(const ParamInfo *info, const char *text, int length, float *value,
                       Error *error) {
  Words words;
  if (!words_split(&words, text, length, error)) return false;
  if (read_param_value(&words, info, value))
    return words_check_zero(&words, info->name) && words_end(&words);
  if (error->code == FORMICARY_NOT_A_NUMBER && memchr(text + 1, '-', (size_t)length - 1))
    fail_with_hint(error, "; a range is FROM:STEP:TO");
  return false;
}

// One of the three numbers of a range, in PARTS.
static bool read_parts(const char *text, int length, const char *what, int64_t *parts,
                       Error *error) {
  Words words;
  double number;
  if (!words_split(&words, text, length, error) || !words_exact(&words, what, -1e9, 1e9, &number) ||
      !words_end(&words))
    return false;
  *parts = (int64_t)(number * PARTS + (number < 0 ? -0.5 : 0.5));
  return (double)*parts / PARTS == number ||
         fail(error, "%s may have at most four decimals, not %.*s", what, length, text);
}

static float value_of(int64_t parts) { return (float)((double)parts / PARTS); }

static bool fail_for_end(const char *item, int length, int64_t last, int64_t step, Error *error) {
  Text ends = {0};
  text_add_number(&ends, value_of(last));
  text_add(&ends, " or ");
  text_add_number(&ends, value_of(last + step));
  fail(error, "the steps of %.*s miss its end; a range is FROM:STEP:TO, and this one can end at %s",
       length, item, text_string(&ends));
  text_free(&ends);
  return false;
}

static bool add_range(Varied *varied, const ParamInfo *info, const char *item, int length,
                      Error *error) {
  static const char *const NAMES[] = {"a range's start", "a range's step", "a range's end"};
  if (info->scale == SCALE_CHOICE)
    return fail(error, "%s has no range; list some of %s", info->name, info->unit);
  int64_t parts[3] = {0};
  const char *at = item;
  for (int i = 0; i < 3; i++) {
    int size = (int)strcspn(at, ":,");
    if ((at[size] == ':') != (i < 2))
      return fail(error, "a range is FROM:STEP:TO, such as 0:5:20; not '%.*s'", length, item);
    float checked;
    if ((i != 1 && !read_value(info, at, size, &checked, error)) ||
        !read_parts(at, size, NAMES[i], &parts[i], error))
      return false;
    at += size + 1;
  }
  int64_t from = parts[0], step = parts[1], to = parts[2];
  if (to < from && step > 0) step = -step;
  if (!step || (to > from && step < 0))
    return fail(error, "the steps of %.*s never reach its end", length, item);
  if (is_whole(info) && step % PARTS)
    return fail(error, "the step of %s must be a whole number, in %.*s", info->name, length, item);
  int64_t steps = (to - from) / step;
  if (from + steps * step != to)
    return fail_for_end(item, length, from + steps * step, step, error);
  for (int64_t i = 0; i <= steps; i++)
    if (!add_value(varied, info, value_of(from + i * step), error)) return false;
  return true;
}

bool varied_read_values(Varied *varied, const ParamInfo *info, const char *list, Error *error) {
  Text items = {0};
  bool ok = typed_list(list, (ListKind){.range_sign = ':', .whole = is_whole(info)}, &items, error);
  for (const char *at = text_string(&items); ok; at++) {
    int length = (int)strcspn(at, ",");
    float value = 0;
    if (memchr(at, ':', (size_t)length))
      ok = add_range(varied, info, at, length, error);
    else
      ok = read_value(info, at, length, &value, error) && add_value(varied, info, value, error);
    at += length;
    if (!*at) break;
  }
  text_free(&items);
  return ok;
}
