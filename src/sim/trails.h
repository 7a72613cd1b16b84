// Scent, in one of two models: a field of cells that spreads and fades, or discrete markers that
// expire. Within a tick ants only read trails, as they stood before it. What they laid is added
// afterwards, in an order that no thread count changes.
#pragma once

#include <assert.h>

#include "base/grid.h"
#include "base/parallel.h"
#include "base/simd.h"
#include "sim/colony.h"

enum {
  SPREAD_TICKS = 4, // each plane of the field is updated this often, the planes taking turns
  MAX_MARKERS = 1 << 20,
  MARKER_CELL = 8,
};

// Below this a cell's scent becomes exactly zero.
#define SCENT_FLOOR 1e-20f

typedef struct {
  float *levels; // one plane for each colony's each scent, and a spare to spread into
  int32_t origin[MAX_COLONIES][SCENT_KINDS], spare; // where each plane's cell (0, 0) is
} Field;

typedef struct {
  Vec2 at;
  float strength;
  uint32_t tick : 29, kind : 3; // kind is colony * SCENT_KINDS + scent
} Marker;
static_assert(MAX_COLONIES * SCENT_KINDS <= 1 << 3, "Marker.kind has three bits");

// A ring, oldest first. Each marker is also in its kind's list in one cell of the grid.
typedef struct {
  Marker *ring;
  int oldest, count, capacity;
  Grid grid;
  uint32_t now, lifetimes[MAX_COLONIES]; // ticks
} Markers;

typedef struct {
  bool has_field, has_markers; // each colony uses one of them
  int colonies;
  Field field;
  Markers markers;
} Trails;

struct World;

// How many markers a colony of this size keeps alive at most; 0 with the field.
double trails_markers_needed(const Params *params, int ants);
int trails_marker_capacity(double needed);
bool trails_create(Trails *trails, const Terrain *terrain, int colonies, bool has_field,
                   int marker_capacity);
void trails_free(Trails *trails);
// Copies what `from` holds for each colony: `source[c]` is its number there, or -1.
void trails_inherit(Trails *to, const Trails *from, const Terrain *terrain, const int *source);
// Ends a tick: the field spreads and fades, or markers are dropped and expire.
void trails_advance(struct World *world, Pool *pool);

// One scent as rows of `width` cells. Markers are added up in the cells that they lie in.
void trails_copy_cells(const struct World *world, int colony, Scent scent, int width, float *cells);

// The two models. Ants read the field straight from its planes, four at a time.
enum { ALL_BANDS = -1 };
// The drops of the turn. For a single band, each task must have sorted its own.
void field_add_drops(struct World *world, int band);
void field_sort_drops(const Colony *colony, int task, int count);
void field_advance(struct World *world, Pool *pool);
void markers_advance(struct World *world);
void markers_add(Markers *markers, Marker marker);
// The markers within the radius, each counting for more the nearer and fresher it is.
float markers_read(const Markers *markers, int kind, Vec2 sensor, float radius);

static inline Marker *markers_nth(const Markers *markers, int n) {
  int at = markers->oldest + n;
  return &markers->ring[at < markers->capacity ? at : at - markers->capacity];
}
// From 1 when dropped down to 0.
static inline float marker_freshness(const Markers *markers, const Marker *marker) {
  uint32_t age = (markers->now - marker->tick) & ((1u << 29) - 1);
  int colony = marker->kind / SCENT_KINDS;
  return max_float(0, 1 - (float)age / (float)markers->lifetimes[colony]);
}

typedef struct {
  const float *from;
  float *to;
  const uint8_t *ground;
  int cols, cells;
  float keep, share; // of a cell's own scent, and of each neighbour's
} Spread;

enum { SPREAD_BAND = 16384 };
DECLARE_KERNEL(void, field_spread_band, (void *spread, int band, int worker));
// For a scene's own scent, where `keep` is the fading alone.
DECLARE_KERNEL(void, field_seep_band, (void *spread, int band, int worker));
