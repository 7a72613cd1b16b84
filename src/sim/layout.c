#include "sim/layout.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// While a store is shared, its first `used` entities never change.
typedef struct EntityStore {
  int users, used, capacity;
  Entity entities[];
} EntityStore;

Layout layout_empty(void) {
  return (Layout){
      .width = 1280, .height = 720, .seed = 1, .next_id = 1, .params = params_default()};
}

Layout layout_copy(const Layout *layout) {
  if (layout->store) layout->store->users++;
  rule_set_share(layout->rule_set);
  return *layout;
}

static void release(EntityStore *store) {
  if (store && --store->users == 0) free(store);
}

void layout_free(Layout *layout) {
  release(layout->store);
  rule_set_release(layout->rule_set);
  *layout = layout_empty();
}

static bool move_to_own_store(Layout *layout, int capacity) {
  EntityStore *store = malloc(sizeof *store + sizeof(Entity) * (size_t)capacity);
  if (!store) return false;
  *store = (EntityStore){.users = 1, .used = layout->count, .capacity = capacity};
  if (layout->count)
    memcpy(store->entities, layout->entities, sizeof(Entity) * (size_t)layout->count);
  release(layout->store);
  layout->store = store;
  layout->entities = store->entities;
  return true;
}

bool layout_append(Layout *layout, const Entity *entity) {
  assert(layout->count < MAX_ENTITIES);
  const EntityStore *store = layout->store;
  bool has_room = store && layout->count < store->capacity &&
                  (store->users == 1 || store->used == layout->count);
  if (!has_room && !move_to_own_store(layout, layout->count + layout->count / 2 + 16)) return false;
  layout->store->entities[layout->count++] = *entity;
  layout->store->used = layout->count;
  return true;
}

Entity *layout_edit(Layout *layout) {
  bool is_own = layout->store && layout->store->users == 1;
  if (!is_own && !move_to_own_store(layout, layout->count + 4)) return NULL;
  return layout->store->entities;
}

bool layout_extends(const Layout *layout, const Layout *earlier) {
  return layout->store == earlier->store && layout->count >= earlier->count;
}

size_t layout_bytes_beyond(const Layout *layout, const Layout *other) {
  size_t rule_set = layout->rule_set == other->rule_set ? 0 : sizeof(RuleSet);
  if (!layout->store || layout->store == other->store) return rule_set;
  return rule_set + sizeof(Entity) * (size_t)layout->store->capacity;
}

bool entity_equal(const Entity *a, const Entity *b) {
  for (int n = 0; n < COUNT_OF(a->shape.v); n++)
    if (a->shape.v[n] != b->shape.v[n]) return false;
  if (a->own.count != b->own.count) return false;
  for (int i = 0; i < a->own.count; i++)
    if (a->own.params[i] != b->own.params[i] || a->own.values[i] != b->own.values[i]) return false;
  return a->id == b->id && a->pieces == b->pieces && a->feeds == b->feeds && a->start == b->start &&
         !strcmp(a->rule, b->rule) && a->kind == b->kind && a->shape.kind == b->shape.kind &&
         a->amount == b->amount && a->quality == b->quality && a->regrow == b->regrow &&
         a->size == b->size && a->lead == b->lead && a->layer == b->layer && a->over == b->over &&
         a->hidden == b->hidden && a->locked == b->locked && !strcmp(a->name, b->name) &&
         !strcmp(a->group, b->group) && a->rate == b->rate && a->colour == b->colour &&
         a->solid == b->solid && a->no_hole == b->no_hole && a->leaves_food == b->leaves_food &&
         !strcmp(a->material, b->material);
}

int layout_common_start(const Layout *a, const Layout *b) {
  int most = min_int(a->count, b->count), count = a->store == b->store ? most : 0;
  while (count < most && entity_equal(&a->entities[count], &b->entities[count])) count++;
  return count;
}

bool layout_equal(const Layout *a, const Layout *b) {
  if (a->width != b->width || a->height != b->height || a->seed != b->seed ||
      a->count != b->count || !rule_set_equal(a->rule_set, b->rule_set))
    return false;
  for (int i = 0; i < PARAM_TOTAL; i++)
    if (a->params.values[i] != b->params.values[i]) return false;
  return layout_common_start(a, b) == a->count;
}

// `ants` is the first parameter, so it is the first of a nest's own if it is among them.
static bool has_own_ants(const Entity *nest) {
  return nest->own.count && nest->own.params[0] == PARAM_ants;
}

Params nest_params(const Layout *layout, const Entity *nest) {
  Params params = layout->params;
  int sharing = 0, later = 0;
  EACH_ENTITY(other, layout) {
    if (!entity_is(other, ENTITY_NEST) || has_own_ants(other)) continue;
    sharing++;
    later += other > nest;
  }
  int share = ((int)params.ants + later) / max_int(sharing, 1);
  params.ants = (float)share;
  for (int i = 0; i < nest->own.count; i++)
    params.values[nest->own.params[i]] = nest->own.values[i];
  return params;
}

int entity_stroke(const Entity *entity) {
  if (strncmp(entity->group, STROKE_GROUP, strlen(STROKE_GROUP)) != 0) return 0;
  int number = 0;
  for (const char *digit = entity->group + strlen(STROKE_GROUP);
       *digit >= '0' && *digit <= '9' && number < 100000000; digit++)
    number = number * 10 + *digit - '0';
  return number;
}

int layout_count(const Layout *layout, EntityKind kind) {
  int count = 0;
  EACH_ENTITY(entity, layout) count += entity_is(entity, kind);
  return count;
}

const Entity *layout_find(const Layout *layout, uint32_t id) {
  EACH_ENTITY(entity, layout)
    if (entity->id == id) return entity;
  return NULL;
}

typedef struct IndexEntry {
  uint32_t id;
  int place;
} IndexEntry;

static int by_id(const void *a, const void *b) {
  uint32_t first = ((const IndexEntry *)a)->id, second = ((const IndexEntry *)b)->id;
  return (first > second) - (first < second);
}

bool entity_index_create(EntityIndex *index, const Layout *layout) {
  *index = (EntityIndex){malloc(sizeof(IndexEntry) * ((size_t)layout->count + 1)), layout->count};
  if (!index->entries) return false;
  for (int i = 0; i < layout->count; i++)
    index->entries[i] = (IndexEntry){layout->entities[i].id, i};
  qsort(index->entries, (size_t)index->count, sizeof(IndexEntry), by_id);
  return true;
}

void entity_index_free(EntityIndex *index) { free(index->entries); }

int entity_index_find(const EntityIndex *index, uint32_t id) {
  const IndexEntry *entry =
      bsearch(&(IndexEntry){.id = id}, index->entries, (size_t)index->count, sizeof *entry, by_id);
  return entry ? entry->place : -1;
}
