#include "core/session.h"

#define AS_OPTION_INFO(name, choices, least, most, default_value)                                  \
  {#name, choices, least, most, default_value},
const OptionInfo OPTION_INFO[OPTION_COUNT] = {OPTIONS(AS_OPTION_INFO)};

static int option_find(const char *name) {
  for (int i = 0; i < OPTION_COUNT; i++)
    if (same_keyword(name, OPTION_INFO[i].name)) return i;
  return -1;
}

static bool read_option(Words *words, const OptionInfo *info, int *value) {
  if (info->choices) return words_choice(words, info->name, info->choices, value);
  double number;
  if (!words_whole(words, info->name, info->least, info->most, &number)) return false;
  *value = (int)number;
  return true;
}

void session_apply_options(Formicary *f) {
  f->run.world.simd = f->options.simd;
  f->run.keeps_snapshots = f->options.timeline;
  if (!f->options.timeline) snapshots_cut(&f->run.snapshots, 0);
  pool_set_threads(f->pool, f->options.threads);
  f->options.threads = pool_threads(f->pool);
  f->revision++;
}

bool formicary_set(Formicary *f, const char *option, const char *value) {
  int index = option_find(option), chosen;
  if (index < 0) {
    Suggestion suggestion = {.word = option};
    for (int i = 0; i < OPTION_COUNT; i++) suggestion_offer(&suggestion, OPTION_INFO[i].name);
    return fail_unknown(&f->error, "option", &suggestion, "the catalogue lists them");
  }
  Words words;
  if (!words_split(&words, value, (int)strlen(value), &f->error) ||
      !read_option(&words, &OPTION_INFO[index], &chosen) || !words_end(&words))
    return false;
  if (index == OPTION_tool) pen_lift(f);
  // Timings from under other conditions would mislead.
  if (chosen != f->options.values[index] && (index == OPTION_threads || index == OPTION_simd))
    f->viewer.timings = (Timings){0};
  f->options.values[index] = chosen;
  session_apply_options(f);
  return true;
}

bool formicary_show(Formicary *f, const char *layers, bool shown) {
  static const char NAMES[] = "ground|ants|home-scent|food-scent|sensors|gates|ripples";
  char list[MAX_LINE_BYTES], name[NAME_SIZE];
  format_into(list, sizeof list, "%s", layers);
  for (char *comma = list; (comma = strchr(comma, ','));) *comma = ' ';
  Options options = f->options;
  Words words;
  if (!words_split(&words, list, (int)strlen(list), &f->error)) return false;
  for (int layer; words_remain(&words);) {
    if (!words_choice(&words, "layer", NAMES, &layer)) return false;
    nth_choice(NAMES, layer, name);
    options.values[option_find(name)] = shown;
  }
  f->options = options;
  f->revision++;
  return true;
}

FormicaryOption formicary_option(const Formicary *f, const char *name) {
  int index = option_find(name);
  if (index < 0) return (FormicaryOption){0};
  const OptionInfo *info = &OPTION_INFO[index];
  return (FormicaryOption){info->choices, info->least, info->most, f->options.values[index]};
}
