// Commands that change entities.
#include <string.h>

#include "scene/commands.h"

static bool read_target(Reader *reader, EntityTarget *target) {
  *target = (EntityTarget){0};
  if (!words_any(reader->words, "the name or group", &target->name) || !charge_for_search(reader))
    return false;
  *target = target_of(target->name);
  EACH_ENTITY(entity, &reader->scene->layout)
    if (target_matches(entity, *target)) return true;
  Suggestion suggestion = {.word = target->name};
  int offered = 0;
  EACH_ENTITY(entity, &reader->scene->layout) {
    if (offered++ == 2000) break;
    suggestion_offer(&suggestion, entity->name);
    suggestion_offer(&suggestion, entity->group);
  }
  return fail_unknown(reader->words->error, "name or group", &suggestion, "no entity has it");
}

typedef struct {
  Vec2 about, shift;
  float factor;
} Transform;

typedef bool (*EntityEdit)(Reader *reader, Entity *entity, const void *how);

static bool edit_each(Reader *reader, EntityTarget target, EntityEdit edit, const void *how) {
  Layout *layout = &reader->scene->layout;
  Entity *entities = layout_edit(layout);
  if (!entities) return fail_for_memory(reader->words->error);
  for (int i = 0; i < layout->count; i++) {
    Entity *entity = &entities[i];
    if (!target_matches(entity, target)) continue;
    if (!tally_entity(reader, entity, -1) || !edit(reader, entity, how) ||
        !tally_entity(reader, entity, 1))
      return false;
  }
  return true;
}

static bool transform(Reader *reader, Entity *entity, const void *how) {
  (void)reader;
  const Transform *t = how;
  float *v = entity->shape.v;
  int coordinates = 2 * shape_points(entity->shape.kind);
  for (int n = 0; n < shape_numbers(entity->shape.kind); n++) {
    double about = n >= coordinates ? 0 : n % 2 ? t->about.y : t->about.x;
    double shift = n >= coordinates ? 0 : n % 2 ? t->shift.y : t->shift.x;
    v[n] = round_for_text(about + (v[n] - about) * t->factor + shift);
  }
  return true;
}

static bool read_shift(Words *words, Vec2 *shift) {
  return words_number(words, "dx", -MAX_COORDINATE, MAX_COORDINATE, &shift->x) &&
         words_number(words, "dy", -MAX_COORDINATE, MAX_COORDINATE, &shift->y);
}

bool move_entities(Reader *reader) {
  EntityTarget target;
  Transform how = {.factor = 1};
  return read_target(reader, &target) && read_shift(reader->words, &how.shift) &&
         edit_each(reader, target, transform, &how);
}

bool scale_entities(Reader *reader) {
  EntityTarget target;
  Transform how = {0};
  if (!read_target(reader, &target) ||
      !words_number(reader->words, "the factor", 0.01, 100, &how.factor))
    return false;
  Extent all = {{1e9f, 1e9f}, {-1e9f, -1e9f}};
  EACH_ENTITY(entity, &reader->scene->layout)
    if (target_matches(entity, target)) all = extent_union(all, shape_extent(&entity->shape));
  how.about = vec_scale(vec_add(all.low, all.high), 0.5f);
  return edit_each(reader, target, transform, &how);
}

static bool set_properties(Reader *reader, Entity *entity, const void *first_word) {
  reader->words->next = *(const int *)first_word;
  reader->work += 20 * reader->words->count;
  return read_properties(reader, entity) && (reader->work <= MAX_WORK || charge_for_search(reader));
}

bool edit_entities(Reader *reader) {
  EntityTarget target;
  if (!read_target(reader, &target)) return false;
  if (!words_remain(reader->words))
    return fail_as(reader->words->error, FORMICARY_MISSING, "the change is missing");
  return edit_each(reader, target, set_properties, &(int){reader->words->next});
}

static bool set_hidden(Reader *reader, Entity *entity, const void *hidden) {
  (void)reader;
  entity->hidden = *(const bool *)hidden;
  return true;
}

bool hide_entities(Reader *reader) {
  EntityTarget target;
  return read_target(reader, &target) && edit_each(reader, target, set_hidden, &(bool){true});
}

bool show_entities(Reader *reader) {
  EntityTarget target;
  return read_target(reader, &target) && edit_each(reader, target, set_hidden, &(bool){false});
}

bool delete_entities(Reader *reader) {
  EntityTarget target;
  if (!read_target(reader, &target)) return false;
  Layout *layout = &reader->scene->layout;
  Entity *entities = layout_edit(layout);
  if (!entities) return fail_for_memory(reader->words->error);
  int kept = 0;
  for (int i = 0; i < layout->count; i++) {
    if (!target_matches(&entities[i], target))
      entities[kept++] = entities[i];
    else if (!tally_entity(reader, &entities[i], -1))
      return false;
  }
  layout->count = kept;
  return true;
}

static bool is_taken(const Layout *layout, const char *name) {
  EACH_ENTITY(entity, layout)
    if (entity_is_called(entity, name)) return true;
  return false;
}

// "rock" becomes "rock-2", or the first such name that is free.
static bool make_unique(Reader *reader, char name[NAME_SIZE]) {
  char stem[NAME_SIZE - 12];
  format_into(stem, sizeof stem, "%.*s", (int)sizeof stem - 1, name);
  for (int n = 2; name[0] && is_taken(&reader->scene->layout, name); n++) {
    if (!charge_for_search(reader)) return false;
    format_into(name, NAME_SIZE, "%s-%d", stem, n);
  }
  return true;
}

// Copies get names of their own, and the copy of a whole group is a new group.
bool duplicate_entities(Reader *reader) {
  EntityTarget target;
  Transform how = {.shift = {20, 20}, .factor = 1};
  if (!read_target(reader, &target)) return false;
  if (words_remain(reader->words) && !read_shift(reader->words, &how.shift)) return false;
  Layout *layout = &reader->scene->layout;
  char new_group[NAME_SIZE] = "";
  for (int i = 0, count = layout->count; i < count; i++) {
    Entity copy = layout->entities[i];
    if (!target_matches(&copy, target)) continue;
    if (target.group || same_keyword(copy.group, target.name)) {
      if (!new_group[0]) {
        memcpy(new_group, copy.group, NAME_SIZE);
        if (!make_unique(reader, new_group)) return false;
      }
      memcpy(copy.group, new_group, NAME_SIZE);
    }
    transform(reader, &copy, &how);
    if (!make_unique(reader, copy.name) || !append_entity(reader, copy)) return false;
  }
  return true;
}
