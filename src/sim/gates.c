#include "sim/gates.h"

#include <stdlib.h>
#include <string.h>

bool gates_create(Gates *gates, const Layout *layout, const Gates *before) {
  *gates = (Gates){calloc((size_t)layout_count(layout, ENTITY_GATE) + 1, sizeof(Gate)), 0};
  if (!gates->gates) return false;
  EACH_ENTITY(entity, layout) {
    if (!entity_is(entity, ENTITY_GATE)) continue;
    Gate *gate = &gates->gates[gates->count++];
    gate->id = entity->id;
    gate->from = shape_point(&entity->shape, 0);
    gate->to = shape_point(&entity->shape, 1);
    memcpy(gate->name, entity->name, NAME_SIZE);
    for (int i = 0; i < before->count; i++)
      if (before->gates[i].id == gate->id)
        gate->crossings = atomic_load(&before->gates[i].crossings);
  }
  return true;
}

static bool separates(Vec2 line_from, Vec2 line_to, Vec2 a, Vec2 b) {
  Vec2 along = vec_sub(line_to, line_from);
  return (vec_cross(along, vec_sub(a, line_from)) > 0) !=
         (vec_cross(along, vec_sub(b, line_from)) > 0);
}

void gates_count_step(const Gates *gates, Vec2 from, Vec2 to) {
  for (int i = 0; i < gates->count; i++) {
    Gate *gate = &gates->gates[i];
    if (separates(gate->from, gate->to, from, to) && separates(from, to, gate->from, gate->to))
      atomic_fetch_add_explicit(&gate->crossings, 1, memory_order_relaxed);
  }
}
