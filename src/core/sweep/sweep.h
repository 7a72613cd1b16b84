// A sweep: many runs of one scene, by a plan.
#pragma once

#include "core/run/run.h"
#include "core/run/table.h"

enum { MAX_VARIED = 8, MAX_VALUES = 1000, MAX_SEED_RANGES = 256 };

typedef struct {
  int param, count;
  float values[MAX_VALUES];
} Varied;

typedef struct {
  Scene scene; // with the plan's `set` lines applied
  struct {
    uint32_t first, last;
  } seeds[MAX_SEED_RANGES];
  int seed_ranges;
  Varied varied[MAX_VARIED];
  int varied_count;
  int64_t seed_count, runs;
  bool has_condition;
  Condition condition;
  uint32_t ticks, every;
  unsigned columns; // the FORMICARY_COLUMNS_ flags that the plan asks for
  bool has_last_third;
} Sweep;

// `sweep` starts as all zeros but for its scene. `records` has the names of that scene's columns.
bool sweep_read(Sweep *sweep, const char *plan, const Records *records, Error *error);
void sweep_free(Sweep *sweep);
// The plan's lists, as they were typed (lists.c).
bool sweep_read_seeds(Sweep *sweep, const char *list, Error *error);
bool varied_read_values(Varied *varied, const ParamInfo *info, const char *list, Error *error);

// Reads a list of the groups of columns to add, such as "colonies,fish".
bool sweep_read_columns(Sweep *sweep, const char *list, Error *error);
void sweep_write_head(const Sweep *sweep, const Run *run, Text *out);
// Plays the sweep's run of this number in `run`, and writes its rows as CSV or as lines of JSON.
bool sweep_run(const Sweep *sweep, Run *run, int index, bool json, Pool *pool, Text *out,
               Error *error);
