#include "core/run/typed.h"

#include <string.h>

#include "core/run/script_text.h"
#include "scene/revise.h"

static bool is_a_target(const Schedule *schedule, const Entity *entity) {
  char word[TARGET_SIZE];
  for (int i = 0; i < schedule_count(schedule); i++)
    if (timed_target(schedule, i, word) && target_matches(entity, target_of(word))) return true;
  return false;
}

// A nest keeps the rule that it was given.
static bool gather_entities(Layout *kept, const Scene *now, const Scene *latest,
                            const IdSet *typed) {
  EACH_ENTITY(entity, &now->layout) {
    Entity copy = *entity;
    const Entity *later = copy.kind == ENTITY_NEST ? layout_find(&latest->layout, copy.id) : NULL;
    if (later) memcpy(copy.rule, later->rule, NAME_SIZE);
    if (!layout_append(kept, &copy)) return false;
  }
  EACH_ENTITY(entity, &latest->layout) {
    if (entity->id < now->layout.next_id || kept->count == MAX_ENTITIES) continue;
    bool stays = id_set_has(typed, entity->id) ||
                 (!entity_stroke(entity) && is_a_target(latest->schedule, entity));
    if (stays && !layout_append(kept, entity)) return false;
  }
  return true;
}

// A slider that was there already goes back to its value, if that is still in its range.
static Params gather_params(const Layout *now, const Layout *latest) {
  Params params = latest->params;
  int shared = min_int(rule_set_sliders(now->rule_set), rule_set_sliders(latest->rule_set));
  for (int i = 0; i < PARAM_COUNT + shared; i++) {
    ParamInfo info = rule_set_param(latest->rule_set, i);
    float value = now->params.values[i];
    if (value >= info.least && value <= info.most) params.values[i] = value;
  }
  return params;
}

bool typed_work_write(const Script *now, const Script *latest, const IdSet *typed, Text *out,
                      Error *error) {
  // This scene is only written, so it needs no tally, and borrows all but its entities.
  Layout entities = layout_empty();
  bool ok = gather_entities(&entities, &now->saved, &latest->saved, typed);
  Script merged = *now;
  merged.saved = latest->saved;
  merged.saved.set = now->saved.set;
  merged.saved.layout = entities;
  Layout *layout = &merged.saved.layout;
  layout->width = now->saved.layout.width;
  layout->height = now->saved.layout.height;
  layout->seed = now->saved.layout.seed;
  layout->next_id = latest->saved.layout.next_id;
  layout->rule_set = latest->saved.layout.rule_set;
  layout->params = gather_params(&now->saved.layout, &latest->saved.layout);
  if (ok) script_write(&merged, &now->saved, out);
  layout_free(&entities);
  if (!ok || out->failed) return fail_for_memory(error);

  // If the typed work cannot do without the rest, all of it is kept.
  Script tried;
  ok = script_read(&tried, &now->saved, out->chars, error);
  scene_free(&tried.saved);
  if (ok || error->code == FORMICARY_MEMORY) return ok;
  text_clear(out);
  script_write(latest, &now->saved, out);
  return !out->failed || fail_for_memory(error);
}
