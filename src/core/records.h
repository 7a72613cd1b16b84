// The counts of a run as CSV. Rows are kept at even intervals for the charts; when there are too
// many, every second one is dropped and the interval doubles, so memory stays bounded.
#pragma once

#include "scene/scene.h"
#include "sim/world.h"

enum { MAX_RECORDS = 1024, MAX_GATE_COLUMNS = 2 * MAX_GATES };

typedef struct {
  Census census;
  uint32_t tick;
  uint64_t hash; // 0 where the world is too large to hash every second
  int64_t *crossings;
  int columns;
} Record;

typedef struct {
  char gates[MAX_GATE_COLUMNS][NAME_SIZE];
  int columns;
  Record rows[MAX_RECORDS];
  int count;
  uint32_t interval;
} Records;

// Forgets all rows, and makes a column for each gate that the scene has or will have.
void records_begin(Records *records, const Scene *scene);
void records_free(Records *records);
// Called after each tick.
void records_keep(Records *records, const World *world);

void records_write_head(const Records *records, Text *out);
void records_write_all(const Records *records, Text *out);
void records_write_now(Records *records, const World *world, Text *out);
// Simulated seconds, to four decimals at most.
void seconds_write(uint32_t tick, Text *out);
