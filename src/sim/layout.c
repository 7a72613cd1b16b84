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
      .width = 1280, .height = 720, .seed = 1, .next_id = 1, .params = params_standard()};
}

Layout layout_copy(const Layout *layout) {
  if (layout->store) layout->store->users++;
  return *layout;
}

static void release(EntityStore *store) {
  if (store && --store->users == 0) free(store);
}

void layout_free(Layout *layout) {
  release(layout->store);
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
  if (!layout->store || layout->store == other->store) return 0;
  return sizeof(Entity) * (size_t)layout->store->capacity;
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
