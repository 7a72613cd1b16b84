// Each gate's crossings in the last third of a run. When the run will stop is not known beforehand,
// so the counts are noted at two thirds of each time at which it might give a row.
#pragma once

#include "core/sweep/sweep.h"

typedef struct {
  Record *rows; // in order of time
  int count, capacity;
} Thirds;

// To be called at each tick. It fails only for want of memory.
bool thirds_note(Thirds *thirds, const Sweep *sweep, Run *run, Error *error);
void thirds_free(Thirds *thirds);

void thirds_write_names(const Records *records, Text *out);
void thirds_write_values(const Thirds *thirds, const Records *records, const Record *row, bool json,
                         Text *out);
