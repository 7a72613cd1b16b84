// Gates count the ants that cross a segment, either way. They come in bundles of four, which are
// tested at once, and each cell knows which bundles a step that ends in it may have crossed.
#pragma once

#include <assert.h>
#include <stdatomic.h>

#include "base/simd.h"
#include "sim/colony.h"

enum { BUNDLE = MAX_LANES };
static_assert(MAX_GATES <= 64 * BUNDLE, "a cell has one bit for each bundle");

typedef struct {
  uint32_t id;
  Vec2 from, to;
  atomic_llong crossings;
  char name[NAME_SIZE];
} Gate;

// A place without a gate is all zeros, which no step crosses.
typedef struct {
  float x[BUNDLE], y[BUNDLE], along_x[BUNDLE], along_y[BUNDLE];
} GateBundle;

typedef struct {
  Gate *gates;
  int count;
  GateBundle *bundles;
  uint64_t *bundles_near; // per cell
  int cols;
} Gates;

// The layout's gates. Those that `before` has too keep
// their counts.
bool gates_create(Gates *gates, const Layout *layout, const Terrain *terrain, const Gates *before);
void gates_free(Gates *gates);

// One worker's count. For each step of a block of ants: note their places, walk, count.
typedef struct {
  int32_t x[BLOCK], y[BLOCK];
  int32_t crossings[MAX_GATES];
} GateTally;

void gates_begin_tally(const Gates *gates, GateTally *tally);
void gates_note_places(const Gates *gates, GateTally *tally, const Colony *colony, int first);
DECLARE_KERNEL(void, gates_count_steps,
               (const Gates *gates, GateTally *tally, const Colony *colony, int first, int count));
// Any thread may call this: sums do not depend on order.
void gates_end_tally(const Gates *gates, const GateTally *tally);
