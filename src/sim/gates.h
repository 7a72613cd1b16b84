// Gates count the ants that cross a segment, either way.
#pragma once

#include <stdatomic.h>

#include "sim/layout.h"

typedef struct {
  uint32_t id;
  Vec2 from, to;
  atomic_llong crossings;
  char name[NAME_SIZE];
} Gate;

typedef struct {
  Gate *gates;
  int count;
} Gates;

// The layout's gates. Those that `before` has too keep their counts.
bool gates_create(Gates *gates, const Layout *layout, const Gates *before);
// Counts a step at each gate it crosses. Any thread may call this: sums do not depend on order.
void gates_count_step(const Gates *gates, Vec2 from, Vec2 to);
