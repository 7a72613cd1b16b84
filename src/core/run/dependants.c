// Timed commands that act on an entity, when an edit renames it, removes it or goes against them.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/run/edit.h"
#include "scene/revise.h"

static int place_of(const IdSet *set, uint32_t id) {
  int low = 0, high = set->count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (set->ids[middle] < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

bool id_set_has(const IdSet *set, uint32_t id) {
  int place = place_of(set, id);
  return place < set->count && set->ids[place] == id;
}

bool id_set_add(IdSet *set, uint32_t id) {
  if (id_set_has(set, id)) return true;
  if (!RESERVE(set->ids, set->capacity, set->count + 1)) return false;
  int place = place_of(set, id);
  memmove(set->ids + place + 1, set->ids + place, sizeof id * (size_t)(set->count++ - place));
  set->ids[place] = id;
  return true;
}

// Writes the target that the edit has changed this name or group into, if it has.
static bool find_renamed(const Rewrite *rewrite, const char *word, char renamed[TARGET_SIZE]) {
  EntityTarget target = target_of(word);
  if (target.id) return false;
  EACH_ENTITY(before, &rewrite->now->shown.layout) {
    if (!target_matches(before, target)) continue;
    const Entity *after = layout_find(&rewrite->wanted->layout, before->id);
    if (!after) return false;
    const char *name = same_keyword(before->name, word) ? after->name : after->group;
    format_into(renamed, TARGET_SIZE, "%s%s", target.group ? GROUP_MARK : "", name);
    return name[0] && !target_matches(after, target);
  }
  return false;
}

static bool has_target(const Scene *played, const char *word) {
  EntityTarget target = target_of(word);
  EACH_ENTITY(entity, &played->layout)
    if (target_matches(entity, target)) return true;
  return false;
}

// Sets `stays` unless the line is removed. `played` is the document played up to the line.
static bool mend_line(Rewrite *rewrite, const Scene *played, int index, bool *stays) {
  char target[TARGET_SIZE];
  *stays = true;
  if (!timed_target(rewrite->saved.schedule, index, target) || has_target(played, target))
    return true;
  char renamed[TARGET_SIZE];
  if (find_renamed(rewrite, target, renamed) && has_target(played, renamed))
    return schedule_retarget(&rewrite->saved, index, renamed, rewrite->error);
  *stays = false;
  rewrite->cancelled++;
  return rewrite_remove_line(rewrite, index);
}

bool dependants_follow(Rewrite *rewrite) {
  Scene *saved = &rewrite->saved, played = scene_copy(saved);
  schedule_release(played.schedule);
  bool ok = true;
  for (int i = 0; ok && i < schedule_count(saved->schedule);) {
    bool stays;
    ok = mend_line(rewrite, &played, i, &stays);
    played.schedule = saved->schedule; // borrowed, so that removing a line need not copy the rest
    if (ok && stays) ok = scene_play(&played, i++, &(Effects){0}, rewrite->error);
  }
  played.schedule = NULL;
  scene_free(&played);
  return ok;
}

// Sets `folds` if the line acts on one of the entities or copies one into being. All that it acts
// on or makes then join them.
static bool spread_through(const Scene *played, int index, IdSet *entities, bool *folds) {
  const Timed *timed = &played->schedule->items[index];
  char word[TARGET_SIZE];
  if (!timed_target(played->schedule, index, word)) return true;
  EntityTarget target = target_of(word);
  EACH_ENTITY(entity, &played->layout)
    *folds |= target_matches(entity, target) && id_set_has(entities, entity->id);
  for (uint32_t n = 0; n < timed->id_count; n++)
    *folds |= id_set_has(entities, timed->first_id + n);
  if (!*folds) return true;
  for (uint32_t n = 0; n < timed->id_count; n++)
    if (!id_set_add(entities, timed->first_id + n)) return false;
  if (timed->id_count) return true; // copying leaves the originals as they were
  EACH_ENTITY(entity, &played->layout)
    if (target_matches(entity, target) && !id_set_add(entities, entity->id)) return false;
  return true;
}

static bool find_folding_lines(Rewrite *rewrite, IdSet *entities, bool *folds) {
  bool ok = true;
  for (int known = -1; ok && known < entities->count;) {
    known = entities->count;
    Scene played = scene_copy(&rewrite->saved);
    for (int i = 0; ok && i < rewrite->played; i++)
      ok = (spread_through(&played, i, entities, &folds[i]) || fail_for_memory(rewrite->error)) &&
           scene_play(&played, i, &(Effects){0}, rewrite->error);
    scene_free(&played);
  }
  return ok;
}

// Each copy that a `duplicate` made, and that is still there, gets a line of its own at that time.
static void write_copies(const Rewrite *rewrite, int index, Text *out) {
  const Timed *timed = &rewrite->saved.schedule->items[index];
  const Layout *shown = &rewrite->now->shown.layout;
  for (int i = 0; timed->id_count && i < shown->count; i++)
    if (shown->entities[i].id - timed->first_id < timed->id_count)
      timed_entity_write(&shown->entities[i], timed->tick, shown->rule_set, out);
}

bool dependants_fold(Rewrite *rewrite, IdSet *entities) {
  bool *folds = calloc((size_t)rewrite->played + 1, sizeof *folds);
  if (!folds) return fail_for_memory(rewrite->error);
  Text copies = {0};
  bool ok = find_folding_lines(rewrite, entities, folds);
  for (int i = 0; ok && i < rewrite->played; i++)
    if (folds[i]) write_copies(rewrite, i, &copies);
  for (int i = rewrite->played - 1; ok && i >= 0; i--) {
    if (!folds[i]) continue;
    rewrite->cancelled += !rewrite->saved.schedule->items[i].id_count;
    ok = rewrite_remove_line(rewrite, i);
  }
  for (int i = 0; ok && i < entities->count; i++)
    ok = makers_replace(rewrite, entities->ids[i],
                        layout_find(&rewrite->now->shown.layout, entities->ids[i]));
  ok = ok && (!copies.failed || fail_for_memory(rewrite->error)) &&
       scene_apply(&rewrite->saved, "", text_string(&copies), &(Effects){0}, rewrite->error) &&
       scene_check_schedule(&rewrite->saved, "", "", rewrite->error);
  rewrite->played = schedule_due(rewrite->saved.schedule, rewrite->tick);
  text_free(&copies);
  free(folds);
  return ok;
}
