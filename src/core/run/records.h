// The counts of a run. Rows are kept at even intervals for the charts; when there are too many,
// every second one is dropped and the interval doubles, so memory stays bounded.
#pragma once

#include "core/run/stocks.h"
#include "scene/scene.h"

enum { MAX_RECORDS = 1024, MAX_NAMES = 2 * MAX_GATES };

// Of the gates, or the stocks of food, that a run has had or will have.
typedef struct {
  char names[MAX_NAMES][NAME_SIZE];
  int count;
} Names;

// The scents, or the kinds of grain, that have columns. A run may name more than a scene can have
// at once, by forgetting others.
enum { MAX_MATERIALS = 2 * MAX_SCENTS };
typedef struct {
  char names[MAX_MATERIALS][NAME_SIZE];
  int count;
} Materials;

typedef struct {
  Census census;
  uint32_t tick;
  uint64_t hash; // 0 where the world is too large to hash every second
  int fish;
  int gates, stocks, colonies, scents, grains; // how many of each there had been by then
  // Each gate's crossings, each stock's left and taken, each colony's ants and delivered, each
  // scent's total, and the GrainCounts of each kind.
  int64_t *named;
} Record;

typedef struct {
  Names gates, stocks;
  Materials scents, grains;
  int colonies;
  Record rows[MAX_RECORDS];
  int count;
  uint32_t interval;
} Records;

// Forgets all rows, and names each gate and stock that the scene has or will have.
void records_begin(Records *records, const Scene *scene);
// Adds the names of another scene.
void records_name(Records *records, const Scene *scene);
void records_free(Records *records);
// Takes a row if it is time to, and there is none for this tick.
void records_keep(Records *records, const World *world);
// Drops the rows from this tick on.
void records_cut(Records *records, uint32_t tick);
// A row for the world as it is. Its `named` is to be freed.
Record record_take(Records *records, const World *world, bool hashed);

// What a gate of the world had counted by that row.
int64_t records_crossings_of(const Records *records, const Record *row, const Gate *gate);

static inline int record_first_scent(const Record *row) {
  return row->gates + 2 * (row->stocks + row->colonies);
}
static inline size_t record_named_bytes(const Record *row) {
  return (size_t)(record_first_scent(row) + row->scents + 1) * sizeof *row->named +
         (size_t)row->grains * sizeof(GrainCounts);
}
static inline int64_t record_scent(const Record *row, int scent) {
  return scent < row->scents ? row->named[record_first_scent(row) + scent] : 0;
}
static inline GrainCounts *record_grain_counts(const Record *row) {
  return (GrainCounts *)(row->named + record_first_scent(row) + row->scents);
}
static inline int64_t record_crossings(const Record *row, int gate) {
  return gate < row->gates ? row->named[gate] : 0;
}
static inline int64_t record_ants(const Record *row, int colony) {
  return colony < row->colonies ? row->named[row->gates + 2 * (row->stocks + colony)] : 0;
}
static inline int64_t record_delivered(const Record *row, int colony) {
  return colony < row->colonies ? row->named[row->gates + 2 * (row->stocks + colony) + 1] : 0;
}
static inline int64_t record_left(const Record *row, int stock) {
  return stock < row->stocks ? row->named[row->gates + 2 * stock] : 0;
}
static inline int64_t record_taken(const Record *row, int stock) {
  return stock < row->stocks ? row->named[row->gates + 2 * stock + 1] : 0;
}
