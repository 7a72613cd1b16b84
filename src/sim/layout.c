#include "sim/layout.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Layout layout_empty(void) {
  return (Layout){
      .width = 1280, .height = 720, .seed = 1, .next_id = 1, .params = params_standard()};
}

bool layout_copy(Layout *to, const Layout *from) {
  if (!RESERVE_EXACTLY(to->entities, to->capacity, from->count)) return false;
  Layout copy = *from;
  copy.entities = to->entities;
  copy.capacity = to->capacity;
  if (from->count) memcpy(copy.entities, from->entities, (size_t)from->count * sizeof(Entity));
  *to = copy;
  return true;
}

void layout_free(Layout *layout) {
  free(layout->entities);
  *layout = layout_empty();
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
