// An entity is made by a line at the document's start, or by a timed one. An edit changes that
// line.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/run/edit.h"
#include "scene/revise.h"

// Changes to the entities at the start, which are made in one pass.
typedef struct {
  Replacement *replacements;
  Entity *entities; // one for each replacement
  int count, capacity, entity_capacity;
} Batch;

static bool batch_add(Batch *batch, uint32_t id, const Entity *entity, Error *error) {
  if (!RESERVE(batch->replacements, batch->capacity, batch->count + 1) ||
      !RESERVE(batch->entities, batch->entity_capacity, batch->count + 1))
    return fail_for_memory(error);
  batch->replacements[batch->count] = (Replacement){.id = id};
  batch->entities[batch->count++] = entity ? *entity : (Entity){0};
  return true;
}

// Frees the batch, and applies it first if all is `ok`.
static bool batch_finish(Batch *batch, Rewrite *rewrite, bool ok) {
  for (int i = 0; i < batch->count; i++)
    if (batch->entities[i].id) batch->replacements[i].entity = &batch->entities[i];
  ok = ok &&
       scene_replace_entities(&rewrite->saved, batch->replacements, batch->count, rewrite->error);
  free(batch->replacements);
  free(batch->entities);
  return ok;
}

bool rewrite_remove_line(Rewrite *rewrite, int index) {
  if (index < rewrite->played) rewrite->played--;
  return schedule_remove(&rewrite->saved.schedule, index, 1) || fail_for_memory(rewrite->error);
}

// The last line before `end` that adds this entity, or -1. A replay may add one again and again.
static int adding_line(const Schedule *schedule, int end, uint32_t id) {
  for (int i = end - 1; i >= 0; i--)
    if (schedule->items[i].first_id == id && (int)timed_command(schedule, i) < ENTITY_KINDS)
      return i;
  return -1;
}

static bool remove_adding_lines(Rewrite *rewrite, int end, uint32_t id) {
  while ((end = adding_line(rewrite->saved.schedule, end, id)) >= 0)
    if (!rewrite_remove_line(rewrite, end)) return false;
  return true;
}

bool makers_replace(Rewrite *rewrite, uint32_t id, const Entity *entity) {
  Scene *saved = &rewrite->saved;
  int line = entity ? adding_line(saved->schedule, rewrite->played, id) : -1;
  if (line >= 0 && !schedule_rewrite_entity(saved, line, entity, rewrite->error)) return false;
  if (!remove_adding_lines(rewrite, line >= 0 ? line : rewrite->played, id)) return false;
  const Entity *first = layout_find(&saved->layout, id);
  if (!first) return true;
  Entity kept = entity ? *entity : *first;
  kept.over = first->over;
  Replacement replacement = {.id = id, .entity = entity && line < 0 ? &kept : NULL};
  return scene_replace_entities(saved, &replacement, 1, rewrite->error);
}

static bool ground_overlaps(const Layout *layout, const Entity *a, const Entity *b) {
  if (!entity_is_terrain(a) || !entity_is_terrain(b) || a->kind == b->kind) return false;
  return !box_is_empty(box_overlap(shape_box(&a->shape, layout->width, layout->height),
                                   shape_box(&b->shape, layout->width, layout->height)));
}

// Ground that is seen to lie over what a timed command added must say so, since it comes before
// that command in the document. `seen` is one of the wanted scene's entities.
static void keep_on_top(const Rewrite *rewrite, const Entity *seen, Entity *made) {
  const Layout *layout = &rewrite->wanted->layout;
  const Schedule *schedule = rewrite->saved.schedule;
  uint32_t lowest_timed_id = UINT32_MAX;
  for (int i = 0; i < rewrite->played; i++)
    if (schedule->items[i].id_count && schedule->items[i].first_id < lowest_timed_id)
      lowest_timed_id = schedule->items[i].first_id;
  for (const Entity *under = layout->entities; under < seen; under++) {
    if (under->id < lowest_timed_id || !ground_overlaps(layout, under, seen)) continue;
    int line = timed_maker(schedule, under->id);
    if (line >= 0 && schedule->items[line].tick >= made->over)
      made->over = schedule->items[line].tick + 1;
  }
}

// Timed commands may have moved it since it was made, so its numbers change by as much as those
// that are seen. Its properties take the values that are seen.
static void apply_difference(Entity *made, const Entity *before, const Entity *after) {
  for (int n = 0; n < shape_numbers(made->shape.kind); n++) {
    float *number = &made->shape.v[n], was = before->shape.v[n], is = after->shape.v[n];
    *number = *number == was ? is : round_for_text((double)*number + is - was);
  }
  for (const Property *property = PROPERTIES; property < PROPERTIES + PROPERTY_TOTAL; property++) {
    const char *was = (const char *)before + property->offset;
    const char *is = (const char *)after + property->offset;
    size_t size = property->type == PROPERTY_TEXT   ? strlen(is) + 1
                  : property->type == PROPERTY_FLAG ? sizeof(bool)
                                                    : sizeof(int32_t);
    if (memcmp(was, is, size) != 0) memcpy((char *)made + property->offset, is, size);
  }
  Entity with_old_params = *after;
  with_old_params.own = before->own;
  if (!entity_equal(&with_old_params, after)) made->own = after->own;
}

static bool change_line(Rewrite *rewrite, int line, const Entity *before, const Entity *after) {
  Scene alone = scene_empty();
  alone.layout.width = alone.layout.height = MAX_WORLD;
  alone.layout.rule_set = rule_set_share(rewrite->wanted->layout.rule_set);
  bool ok = scene_apply(&alone, "", schedule_text(rewrite->saved.schedule, line), &(Effects){0},
                        rewrite->error);
  if (ok) {
    Entity made = alone.layout.entities[0];
    apply_difference(&made, before, after);
    ok = schedule_rewrite_entity(&rewrite->saved, line, &made, rewrite->error);
  }
  scene_free(&alone);
  return ok;
}

// `first` is the entity as the document's start has it, if it does. What `duplicate` made has no
// line to change: it is left, and the edit is tried again after dependants_fold.
static bool follow_one(Rewrite *rewrite, Batch *batch, const Entity *first, const Entity *before,
                       const Entity *after) {
  if (!after)
    return remove_adding_lines(rewrite, schedule_count(rewrite->saved.schedule), before->id) &&
           (!first || batch_add(batch, before->id, NULL, rewrite->error));
  int line = adding_line(rewrite->saved.schedule, rewrite->played, before->id);
  if (line >= 0) return change_line(rewrite, line, before, after);
  if (!first) return true;
  Entity made = *first;
  apply_difference(&made, before, after);
  keep_on_top(rewrite, after, &made);
  return batch_add(batch, made.id, &made, rewrite->error);
}

static bool add_at_start(Rewrite *rewrite, Batch *batch, const Entity *entity) {
  Entity made = *entity;
  keep_on_top(rewrite, entity, &made);
  return batch_add(batch, made.id, &made, rewrite->error);
}

static bool add_now(Rewrite *rewrite, const Entity *entity) {
  Text line = {0};
  timed_entity_write(entity, rewrite->tick, rewrite->saved.layout.rule_set, &line);
  bool ok = line.failed
                ? fail_for_memory(rewrite->error)
                : scene_apply(&rewrite->saved, "", line.chars, &(Effects){0}, rewrite->error);
  text_free(&line);
  return ok;
}

bool makers_append(Rewrite *rewrite) {
  const Layout *wanted = &rewrite->wanted->layout;
  Batch batch = {0};
  bool ok = true;
  for (int i = rewrite->now->shown.layout.count; ok && i < wanted->count; i++)
    ok = add_at_start(rewrite, &batch, &wanted->entities[i]);
  return batch_finish(&batch, rewrite, ok);
}

bool makers_follow(Rewrite *rewrite, bool additions_now) {
  const Layout *shown = &rewrite->now->shown.layout, *wanted = &rewrite->wanted->layout;
  const Layout *start = &rewrite->saved.layout;
  EntityIndex in_start = {0}, in_shown = {0}, in_wanted = {0};
  Batch batch = {0};
  bool ok = (entity_index_create(&in_start, start) && entity_index_create(&in_shown, shown) &&
             entity_index_create(&in_wanted, wanted)) ||
            fail_for_memory(rewrite->error);
  for (int i = 0; ok && i < shown->count; i++) {
    const Entity *before = &shown->entities[i];
    int place = entity_index_find(&in_wanted, before->id);
    const Entity *after = place < 0 ? NULL : &wanted->entities[place];
    if (after && entity_equal(before, after)) continue;
    place = entity_index_find(&in_start, before->id);
    ok = follow_one(rewrite, &batch, place < 0 ? NULL : &start->entities[place], before, after);
  }
  EACH_ENTITY(entity, wanted) {
    if (!ok || entity_index_find(&in_shown, entity->id) >= 0) continue;
    ok = additions_now ? add_now(rewrite, entity) : add_at_start(rewrite, &batch, entity);
  }
  entity_index_free(&in_start);
  entity_index_free(&in_shown);
  entity_index_free(&in_wanted);
  return batch_finish(&batch, rewrite, ok);
}
