#include "core/run/present.h"

#include <string.h>

#include "scene/commands.h"

Script script_copy(const Script *script) {
  Script copy = *script;
  copy.saved = scene_copy(&script->saved);
  return copy;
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

bool present_play(Present *present, uint32_t tick, Effects *effects, Error *error) {
  while (present_next_tick(present) <= tick && !effects->settled)
    if (!play_next(present, effects, error)) return false;
  return true;
}

static bool show_script(Present *present, uint32_t tick, Effects *effects, Error *error) {
  scene_free(&present->shown);
  present->shown = scene_copy(&present->script.saved);
  present->played = 0;
  while (present_next_tick(present) <= tick)
    if (!play_next(present, effects, error)) return false;
  return true;
}

bool present_derive(Present *next, const Script *script, uint32_t tick, Effects *effects,
                    Error *error) {
  *next = (Present){.script = script_copy(script), .shown = scene_empty()};
  for (int i = 0; i < PARAM_TOTAL; i++)
    if (next->script.set_at[i] > tick) next->script.set_at[i] = tick;
  return show_script(next, tick, effects, error);
}

static bool edit_saved(Present *next, const Present *now, uint32_t tick, const char *source,
                       const char *text, Error *error) {
  *next = (Present){.script = script_copy(&now->script), .shown = scene_empty()};
  Effects effects = {0};
  if (!scene_apply(&next->script.saved, source, text, &effects, error) ||
      !scene_check_schedule(&next->script.saved, source, text, error))
    return false;
  for (int i = 0; i < PARAM_TOTAL; i++)
    if (effects.set >> i & 1) next->script.set_at[i] = tick;
  return show_script(next, tick, &effects, error);
}

static bool ground_overlaps(const Layout *layout, const Entity *a, const Entity *b) {
  if (!entity_is_terrain(a) || !entity_is_terrain(b) || a->kind == b->kind) return false;
  return !box_is_empty(box_overlap(shape_box(&a->shape, layout->width, layout->height),
                                   shape_box(&b->shape, layout->width, layout->height)));
}

// Whether ground that an edit has added, with ids from `first_id` on, lies under older ground.
static bool is_painted_over(const Layout *layout, uint32_t first_id) {
  EACH_ENTITY(entity, layout) {
    if (entity->id < first_id || entity->id >= layout->next_id) continue;
    for (const Entity *later = entity + 1; later < layout->entities + layout->count; later++) {
      bool is_older = later->id < first_id || later->id >= layout->next_id;
      if (is_older && ground_overlaps(layout, entity, later)) return true;
    }
  }
  return false;
}

// The same entities, if not in the same order.
static bool compare(const Scene *got, const Scene *wanted, bool *same, Error *error) {
  const Layout *a = &got->layout, *b = &wanted->layout;
  *same = a->count == b->count && a->width == b->width && a->height == b->height &&
          a->seed == b->seed && rule_set_equal(a->rule_set, b->rule_set) &&
          !strcmp(got->title, wanted->title) && !strcmp(got->note, wanted->note);
  EntityIndex index;
  if (!entity_index_create(&index, b)) return fail_for_memory(error);
  for (int i = 0; *same && i < a->count; i++) {
    int place = entity_index_find(&index, a->entities[i].id);
    *same = place >= 0 && entity_equal(&a->entities[i], &b->entities[place]);
  }
  entity_index_free(&index);
  return true;
}

// Puts "at" and the time before each line that can have them, except for `set`.
static void write_as_timed(const char *text, uint32_t tick, Text *out) {
  for (const char *at = text; *at; at += *at == '\n') {
    int length = (int)strcspn(at, "\n");
    Words words;
    Error ignored; // the text has been applied once already
    command_split(&words, at, length, &ignored);
    const Command *command = words.count ? command_find(words.words[0], NULL) : NULL;
    if (command && !(command->traits & TIMELESS) && command_id(command) != COMMAND_set) {
      text_add(out, "at ");
      seconds_write(tick, out);
      text_add(out, " ");
    }
    text_add_bytes(out, at, length);
    text_add(out, "\n");
    at += length;
  }
}

static bool edit_after_timed(Present *next, const Present *now, const Scene *wanted, uint32_t tick,
                             const char *source, const char *text, Error *error) {
  if (edit_saved(next, now, tick, source, text, error)) {
    bool same;
    if (wanted->schedule != now->shown.schedule) return true;
    if (!compare(&next->shown, wanted, &same, error)) return false;
    if (same && !is_painted_over(&next->shown.layout, now->shown.layout.next_id)) return true;
  } else if (error->code == FORMICARY_MEMORY) {
    return false;
  }
  present_free(next);
  Text timed = {0};
  write_as_timed(text, tick, &timed);
  bool ok = timed.failed ? fail_for_memory(error)
                         : edit_saved(next, now, tick, source, text_string(&timed), error);
  text_free(&timed);
  return ok;
}

bool present_edit(Present *next, const Present *now, uint32_t tick, const char *source,
                  const char *text, Error *error) {
  if (!now->played) return edit_saved(next, now, tick, source, text, error);
  *next = (Present){.script.saved = scene_empty(), .shown = scene_empty()};
  Scene wanted = scene_copy(&now->shown);
  bool ok = scene_apply(&wanted, source, text, &(Effects){0}, error) &&
            edit_after_timed(next, now, &wanted, tick, source, text, error);
  scene_free(&wanted);
  return ok;
}
