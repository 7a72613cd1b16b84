#include "core/run/present.h"

#include <stdlib.h>

Script script_copy(const Script *script) {
  Script copy = *script;
  copy.saved = scene_copy(&script->saved);
  return copy;
}

Present present_empty(void) {
  return (Present){.script.saved = scene_empty(), .shown = scene_empty()};
}

Present present_copy(const Present *present) {
  return (Present){script_copy(&present->script), scene_copy(&present->shown), present->played};
}

void present_free(Present *present) {
  scene_free(&present->script.saved);
  scene_free(&present->shown);
}

uint32_t present_next_tick(const Present *present) {
  const Schedule *schedule = present->shown.schedule;
  return present->played < schedule_count(schedule) ? schedule->items[present->played].tick
                                                    : UINT32_MAX;
}

static bool play_next(Present *present, Effects *effects, Error *error) {
  uint32_t tick = present_next_tick(present);
  Params *params = &present->shown.layout.params, before = *params;
  if (!scene_play(&present->shown, present->played++, effects, error)) return false;
  for (int i = 0; i < PARAM_TOTAL; i++)
    if (present->script.set_at[i] && tick <= present->script.set_at[i])
      params->values[i] = before.values[i];
  return true;
}

bool present_derive(Present *next, const Script *script, uint32_t tick, Effects *effects,
                    Error *error) {
  *next = (Present){.script = script_copy(script), .shown = scene_copy(&script->saved)};
  for (int i = 0; i < PARAM_TOTAL; i++)
    if (next->script.set_at[i] > tick) next->script.set_at[i] = tick;
  while (present_next_tick(next) <= tick)
    if (!play_next(next, effects, error)) return false;
  return true;
}

static int64_t ants_in(const Layout *layout) {
  int64_t ants = 0;
  EACH_ENTITY(nest, layout)
    if (entity_is(nest, ENTITY_NEST)) ants += (int64_t)nest_params(layout, nest).ants;
  return ants;
}

int64_t work_between(const Scene *before, const Scene *after) {
  const Layout *was = &before->layout, *is = &after->layout;
  int64_t area = (int64_t)is->width * is->height, ants = ants_in(is);
  int64_t work = area / 4 + 2 * ants + 16 * llabs(ants - ants_in(was)) + 50 * after->tally.fish;
  if (after->tally.of_kind[ENTITY_GRAINS]) work += area;
  bool only_adds = is->width == was->width && is->height == was->height && is->seed == was->seed &&
                   !after->tally.of_kind[ENTITY_CAVES] &&
                   layout_common_start(was, is) == was->count;
  if (only_adds) return work + 4 * (int64_t)is->count + after->tally.paint - before->tally.paint;
  return work + 100 * (int64_t)is->count + area + after->tally.paint;
}

bool present_play(Present *present, uint32_t tick, int64_t *work, Effects *effects, Error *error) {
  Scene before = scene_copy(&present->shown);
  bool ok = true;
  while (ok && present_next_tick(present) <= tick && (!effects->settled || *work > TICK_WORK)) {
    effects->settled = false;
    ok = play_next(present, effects, error);
  }
  if (ok) *work += work_between(&before, &present->shown);
  scene_free(&before);
  return ok;
}
