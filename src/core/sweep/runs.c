// The runs of a sweep. The command line, the page and scripts all get their rows here.
#include <stdlib.h>

#include "base/json.h"
#include "core/sweep/sweep.h"
#include "core/sweep/thirds.h"
#include "scene/commands.h"

static const char *name_of(const Sweep *sweep, int varied) {
  return rule_set_param(sweep->scene.layout.rule_set, sweep->varied[varied].param).name;
}

// A slider that has the name of another column is headed "set:NAME", which no name can be.
static const char *heading_of(const Sweep *sweep, const Run *run, int varied,
                              char heading[2 * NAME_SIZE]) {
  const char *name = name_of(sweep, varied);
  bool is_taken = sweep->varied[varied].param >= PARAM_COUNT &&
                  (!strcmp(name, "seed") || !strcmp(name, "reached") ||
                   (sweep->has_last_third && keyword_starts_with(name, "last_third_gate_")) ||
                   table_has_column(&run->records, name));
  format_into(heading, 2 * (size_t)NAME_SIZE, "%s%s", is_taken ? "set:" : "", name);
  return heading;
}

bool sweep_read_columns(Sweep *sweep, const char *list, Error *error) {
  static const unsigned FLAGS[] = {FORMICARY_COLUMNS_PILES, FORMICARY_COLUMNS_COLONIES,
                                   FORMICARY_COLUMNS_FISH};
  for (;; list++) {
    int length = (int)strcspn(list, ","), group;
    Words words;
    if (!words_split(&words, list, length, error)) return false;
    do {
      if (!words_choice(&words, "column group", "piles|colonies|fish|last_third", &group))
        return false;
      if (group < COUNT_OF(FLAGS))
        sweep->columns |= FLAGS[group];
      else
        sweep->has_last_third = true;
    } while (words_remain(&words));
    list += length;
    if (!*list) return true;
  }
}

// Where `ants` is varied, its count is headed "ants_alive", so that no two columns have one name.
static unsigned columns_of(const Sweep *sweep) {
  unsigned columns = sweep->columns | COLUMNS_FOOD_LEFT;
  for (int i = 0; i < sweep->varied_count; i++)
    if (sweep->varied[i].param == PARAM_ants) columns |= COLUMNS_ANTS_ALIVE;
  return columns;
}

void sweep_write_head(const Sweep *sweep, const Run *run, Text *out) {
  char heading[2 * NAME_SIZE];
  text_add(out, "seed");
  for (int i = 0; i < sweep->varied_count; i++)
    text_print(out, ",%s", heading_of(sweep, run, i, heading));
  text_add(out, ",seconds,reached");
  if (sweep->has_last_third) thirds_write_names(&run->records, out);
  table_write_names(&run->records, columns_of(sweep), out);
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

static void write_csv(const Sweep *sweep, const Run *run, const Thirds *thirds, const Record *row,
                      bool reached, Text *out) {
  const Layout *start = &run->story.opening.layout;
  text_print(out, "%u,", (unsigned)start->seed);
  for (int i = 0; i < sweep->varied_count; i++) {
    int param = sweep->varied[i].param;
    param_write(param, start->params.values[param], out);
    text_add(out, ",");
  }
  seconds_write(row->tick, out);
  text_print(out, ",%d", reached);
  if (sweep->has_last_third) thirds_write_values(thirds, &run->records, row, false, out);
  table_write_values(&run->records, row, columns_of(sweep), out);
}

static void write_json(const Sweep *sweep, const Run *run, const Thirds *thirds, const Record *row,
                       bool reached, Text *out) {
  const Layout *start = &run->story.opening.layout;
  text_print(out, "{\"seed\":%u", (unsigned)start->seed);
  for (int i = 0; i < sweep->varied_count; i++) {
    int param = sweep->varied[i].param;
    const char *quote = rule_set_param(start->rule_set, param).scale == SCALE_CHOICE ? "\"" : "";
    char heading[2 * NAME_SIZE];
    json_open(out, heading_of(sweep, run, i, heading), quote);
    param_write(param, start->params.values[param], out);
    text_add(out, quote);
  }
  json_key(out, "seconds");
  seconds_write(row->tick, out);
  json_whole(out, "reached", reached);
  if (sweep->has_last_third) thirds_write_values(thirds, &run->records, row, true, out);
  table_write_json(&run->records, row, columns_of(sweep), out);
  text_add(out, "}\n");
}

static bool check_condition(const Sweep *sweep, Run *run, Text *out) {
  uint32_t tick = run->world.tick;
  if (!sweep->has_condition || !tick || tick % TICKS_PER_SECOND) return false;
  Record row = record_take(&run->records, &run->world, false);
  out->failed |= !row.named;
  bool reached = condition_holds(&sweep->condition, &run->records, &row);
  free(row.named);
  return reached;
}

static void write_row(const Sweep *sweep, Run *run, const Thirds *thirds, bool reached, bool json,
                      Text *out) {
  Record row = record_take(&run->records, &run->world, true);
  out->failed |= !row.named;
  (json ? write_json : write_csv)(sweep, run, thirds, &row, reached, out);
  free(row.named);
}

bool sweep_run(const Sweep *sweep, Run *run, int index, bool json, Pool *pool, Text *out,
               Error *error) {
  assert(index >= 0 && index < sweep->runs);
  Scene scene = scene_copy(&sweep->scene);
  set_up(sweep, index, &scene.layout);
  bool ok = scene_check_colonies(&scene, error) && run_open(run, &scene, error);
  scene_free(&scene);
  Thirds thirds = {0};
  ok = ok && thirds_note(&thirds, sweep, run, error);
  while (ok) {
    uint32_t tick = run->world.tick;
    bool reached = check_condition(sweep, run, out), is_last = reached || tick == sweep->ticks;
    if (is_last || (tick && sweep->every && tick % sweep->every == 0))
      write_row(sweep, run, &thirds, reached, json, out);
    if (is_last) break;
    ok = run_tick(run, pool, error) && thirds_note(&thirds, sweep, run, error);
  }
  thirds_free(&thirds);
  return ok;
}
