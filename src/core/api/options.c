// Setting the options, and giving them their effect.
#include <string.h>

#include "core/api/session.h"

// Sorting scent into bands costs more than laying it, so it pays only with many threads.
enum { THREADS_FOR_BANDS = 6 };

void session_apply_options(Formicary *f) {
  f->run.world.simd = f->options.simd;
  f->run.keeps_snapshots = f->options.timeline;
  if (!f->options.timeline) snapshots_cut(&f->run.snapshots, 0);
  pool_set_threads(f->pool, f->options.threads);
  f->options.threads = pool_threads(f->pool);
  f->run.world.lays_in_bands = f->options.threads >= THREADS_FOR_BANDS;
  f->revision++;
}

bool formicary_set(Formicary *f, const char *option, const char *value) {
  int index = option_find(option), chosen;
  if (index < 0) {
    Suggestion suggestion = {.word = option};
    for (int i = 0; i < OPTION_COUNT; i++) suggestion_offer(&suggestion, OPTION_INFO[i].name);
    return fail_unknown(&f->error, "option", &suggestion, "the catalogue lists them");
  }
  if (index == OPTION_tool && brush_has_material(&f->run, value)) {
    chosen = TOOL_OWN;
    Words words;
    if (!words_split(&words, value, (int)strlen(value), &f->error) ||
        !read_plain_name(&words, "the brush", f->editor.material))
      return false;
  } else if (!option_read(&OPTION_INFO[index], value, &chosen, &f->error)) {
    return false;
  }
  if (index == OPTION_tool) pen_lift(&f->editor);
  // Timings from under other conditions would mislead.
  if (chosen != f->options.values[index] && (index == OPTION_threads || index == OPTION_simd))
    f->viewer.timings = (Timings){0};
  f->options.values[index] = chosen;
  session_apply_options(f);
  return true;
}

bool formicary_show(Formicary *f, const char *layers, bool shown) {
  if (!options_show(&f->options, layers, shown, &f->error)) return false;
  f->revision++;
  return true;
}

FormicaryOption formicary_option(const Formicary *f, const char *name) {
  int index = option_find(name);
  if (index < 0) return (FormicaryOption){0};
  const OptionInfo *info = &OPTION_INFO[index];
  return (FormicaryOption){info->choices, info->least, info->most, f->options.values[index]};
}

bool formicary_brush(const Formicary *f, int index, FormicaryBrush *brush) {
  const RuleSet *rule_set = run_layout(&f->run)->rule_set;
  const int scents = rule_set_count(rule_set, NAMED_SCENT);
  if (index < 0 || index >= scents + rule_set_count(rule_set, NAMED_GRAIN)) return false;
  brush->name = index < scents ? rule_set_name(rule_set, NAMED_SCENT, index)
                               : rule_set_name(rule_set, NAMED_GRAIN, index - scents);
  brush->in_hand = f->options.tool == TOOL_OWN && !strcmp(brush->name, f->editor.material);
  return true;
}
