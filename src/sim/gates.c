#include "sim/gates.h"

#include <stdlib.h>

// From a cell's middle to its corners, and a little for rounding.
static const float CELL_REACH = 0.72f * CELL;

static void add_to_bundle(Gates *gates, int number, const Terrain *terrain) {
  const Gate *gate = &gates->gates[number];
  GateBundle *bundle = &gates->bundles[number / BUNDLE];
  bundle->x[number % BUNDLE] = gate->from.x;
  bundle->y[number % BUNDLE] = gate->from.y;
  bundle->along_x[number % BUNDLE] = gate->to.x - gate->from.x;
  bundle->along_y[number % BUNDLE] = gate->to.y - gate->from.y;

  float width = 2 * (CELL + CELL_REACH);
  Shape near = {SHAPE_LINE, {gate->from.x, gate->from.y, gate->to.x, gate->to.y, width}};
  Box box = shape_box(&near, terrain->width, terrain->height);
  for (int row = box.y0 / CELL, first, end; row < divide_up(box.y1, CELL); row++) {
    if (!terrain_row_span(terrain, &near, row, &first, &end)) continue;
    for (int col = first; col < end; col++)
      gates->bundles_near[row * gates->cols + col] |= 1ull << number / BUNDLE;
  }
}

bool gates_create(Gates *gates, const Layout *layout, const Terrain *terrain, const Gates *before) {
  int count = layout_count(layout, ENTITY_GATE);
  assert(count <= MAX_GATES);
  *gates = (Gates){.cols = terrain->cols};
  if (!count) return true;
  gates->gates = calloc((size_t)count, sizeof(Gate));
  gates->bundles = calloc((size_t)divide_up(count, BUNDLE), sizeof(GateBundle));
  gates->bundles_near = calloc((size_t)terrain_cells(terrain), sizeof *gates->bundles_near);
  if (!gates->gates || !gates->bundles || !gates->bundles_near) return false;
  EACH_ENTITY(entity, layout) {
    if (!entity_is(entity, ENTITY_GATE)) continue;
    Gate *gate = &gates->gates[gates->count];
    gate->id = entity->id;
    gate->from = shape_point(&entity->shape, 0);
    gate->to = shape_point(&entity->shape, 1);
    memcpy(gate->name, entity->name, NAME_SIZE);
    for (int i = 0; i < before->count; i++)
      if (before->gates[i].id == gate->id)
        gate->crossings = atomic_load(&before->gates[i].crossings);
    add_to_bundle(gates, gates->count++, terrain);
  }
  return true;
}

void gates_free(Gates *gates) {
  free(gates->gates);
  free(gates->bundles);
  free(gates->bundles_near);
  *gates = (Gates){0};
}

void gates_begin_tally(const Gates *gates, GateTally *tally) {
  memset(tally->crossings, 0, sizeof *tally->crossings * (size_t)round_up(gates->count, BUNDLE));
}

void gates_note_places(const Gates *gates, GateTally *tally, const Colony *colony, int first) {
  if (!gates->count) return;
  memcpy(tally->x, colony->x + first, sizeof tally->x);
  memcpy(tally->y, colony->y + first, sizeof tally->y);
}

void gates_end_tally(const Gates *gates, const GateTally *tally) {
  for (int i = 0; i < gates->count; i++)
    if (tally->crossings[i])
      atomic_fetch_add_explicit(&gates->gates[i].crossings, tally->crossings[i],
                                memory_order_relaxed);
}
