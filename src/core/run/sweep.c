// The runs of a sweep. The command line, the page and scripts all get their rows here.
#include <stdlib.h>

#include "core/reports/json.h"
#include "core/session.h"
#include "scene/commands.h"

int formicary_sweep_plan(Formicary *f, const char *plan) {
  Sweep *sweep = calloc(1, sizeof *sweep);
  if (!sweep) return fail_for_memory(&f->error);
  sweep->scene = scene_copy(&f->run.latest.saved);
  records_name(&f->run.records, &sweep->scene);
  if (!sweep_read(sweep, plan, &f->run.records, &f->error)) {
    sweep_free(sweep);
    return 0;
  }
  sweep_free(f->sweep);
  f->sweep = sweep;
  return (int)sweep->runs;
}

static const char *name_of(const Sweep *sweep, int varied) {
  return rule_set_param(sweep->scene.layout.rule_set, sweep->varied[varied].param).name;
}

// Where `ants` is varied, its count is headed "ants_alive", so that no two columns have one name.
static unsigned columns_of(const Sweep *sweep) {
  for (int i = 0; i < sweep->varied_count; i++)
    if (sweep->varied[i].param == PARAM_ants) return COLUMNS_FOOD_LEFT | COLUMNS_ANTS_ALIVE;
  return COLUMNS_FOOD_LEFT;
}

const char *formicary_sweep_head(Formicary *f) {
  assert(f->sweep);
  Text *out = session_begin_answer(f);
  text_add(out, "seed");
  for (int i = 0; i < f->sweep->varied_count; i++) text_print(out, ",%s", name_of(f->sweep, i));
  text_add(out, ",seconds,reached");
  table_write_names(&f->run.records, columns_of(f->sweep), out);
  return session_answer(f);
}

static void set_up(const Sweep *sweep, int64_t index, Layout *layout) {
  int64_t seed = index % sweep->seed_count;
  int range = 0;
  for (; seed > sweep->seeds[range].last - sweep->seeds[range].first; range++)
    seed -= (int64_t)sweep->seeds[range].last - sweep->seeds[range].first + 1;
  layout->seed = sweep->seeds[range].first + (uint32_t)seed;
  index /= sweep->seed_count;
  for (int i = sweep->varied_count - 1; i >= 0; i--) {
    const Varied *varied = &sweep->varied[i];
    layout->params.values[varied->param] = varied->values[index % varied->count];
    index /= varied->count;
  }
}

static void write_csv(Formicary *f, const Record *row, bool reached) {
  const Layout *start = &f->run.opening.layout;
  Text *out = &f->answer;
  text_print(out, "%u,", (unsigned)start->seed);
  for (int i = 0; i < f->sweep->varied_count; i++) {
    int param = f->sweep->varied[i].param;
    param_write(param, start->params.values[param], out);
    text_add(out, ",");
  }
  seconds_write(row->tick, out);
  text_print(out, ",%d", reached);
  table_write_values(&f->run.records, row, columns_of(f->sweep), out);
}

static void write_json(Formicary *f, const Record *row, bool reached) {
  const Layout *start = &f->run.opening.layout;
  Text *out = &f->answer;
  text_print(out, "{\"seed\":%u", (unsigned)start->seed);
  for (int i = 0; i < f->sweep->varied_count; i++) {
    int param = f->sweep->varied[i].param;
    const char *quote = rule_set_param(start->rule_set, param).scale == SCALE_CHOICE ? "\"" : "";
    json_open(out, name_of(f->sweep, i), quote);
    param_write(param, start->params.values[param], out);
    text_add(out, quote);
  }
  json_key(out, "seconds");
  seconds_write(row->tick, out);
  json_whole(out, "reached", reached);
  table_write_json(&f->run.records, row, columns_of(f->sweep), out);
  text_add(out, "}\n");
}

static bool is_reached(Formicary *f) {
  uint32_t tick = formicary_tick(f);
  if (!f->sweep->has_condition || !tick || tick % TICKS_PER_SECOND) return false;
  Record row = record_take(&f->run.records, &f->run.world, false);
  f->answer.failed |= !row.named;
  bool reached = condition_holds(&f->sweep->condition, &f->run.records, &row);
  free(row.named);
  return reached;
}

static void write_row(Formicary *f, bool reached, bool json) {
  Record row = record_take(&f->run.records, &f->run.world, true);
  f->answer.failed |= !row.named;
  (json ? write_json : write_csv)(f, &row, reached);
  free(row.named);
}

const char *formicary_sweep_run(Formicary *f, int index, bool json) {
  const Sweep *sweep = f->sweep;
  assert(sweep && index >= 0 && index < sweep->runs);
  Scene scene = scene_copy(&sweep->scene);
  set_up(sweep, index, &scene.layout);
  bool ok = check_ants(&scene.layout, &f->error) && run_open(&f->run, &scene, &f->error);
  scene_free(&scene);
  session_begin_answer(f);
  while (ok) {
    uint32_t tick = formicary_tick(f);
    bool reached = is_reached(f), is_last = reached || tick == sweep->ticks;
    if (is_last || (tick && sweep->every && tick % sweep->every == 0)) write_row(f, reached, json);
    if (is_last) return session_answer(f);
    ok = run_tick(&f->run, f->pool, &f->error);
  }
  return NULL;
}
