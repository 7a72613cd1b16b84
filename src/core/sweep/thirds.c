#include "core/sweep/thirds.h"

#include <stdlib.h>

#include "base/json.h"

enum { COLUMN_SIZE = 2 * NAME_SIZE };

static uint32_t start_of_last_third(uint32_t tick) { return tick - tick / 3; }

static bool may_give_row(const Sweep *sweep, uint32_t tick) {
  if (tick >= sweep->ticks) return tick == sweep->ticks;
  return (sweep->every && tick % sweep->every == 0) ||
         (sweep->has_condition && tick % TICKS_PER_SECOND == 0);
}

// The last thirds that start at one tick end within a tick of one and a half times it.
static bool is_needed(const Sweep *sweep, uint32_t tick) {
  uint32_t middle = tick + tick / 2;
  for (uint32_t end = middle ? middle - 1 : 0; end <= middle + 1; end++)
    if (start_of_last_third(end) == tick && may_give_row(sweep, end)) return true;
  return false;
}

bool thirds_note(Thirds *thirds, const Sweep *sweep, Run *run, Error *error) {
  if (!sweep->has_last_third || !is_needed(sweep, run->world.tick)) return true;
  if (thirds->count == thirds->capacity) {
    int capacity = 2 * thirds->capacity + 1;
    Record *rows = realloc(thirds->rows, (size_t)capacity * sizeof *rows);
    if (!rows) return fail_for_memory(error);
    thirds->rows = rows;
    thirds->capacity = capacity;
  }
  Record row = record_take(&run->records, &run->world, false);
  if (!row.named) return fail_for_memory(error);
  thirds->rows[thirds->count++] = row;
  return true;
}

void thirds_free(Thirds *thirds) {
  for (int i = 0; i < thirds->count; i++) free(thirds->rows[i].named);
  free(thirds->rows);
}

static void name_column(const Records *records, int gate, char name[COLUMN_SIZE]) {
  format_into(name, COLUMN_SIZE, "last_third_gate_%s", records->gates.names[gate]);
}

void thirds_write_names(const Records *records, Text *out) {
  for (int gate = 0; gate < records->gates.count; gate++) {
    char name[COLUMN_SIZE];
    name_column(records, gate, name);
    text_add(out, ",");
    table_write_cell(name, out);
  }
}

void thirds_write_values(const Thirds *thirds, const Records *records, const Record *row, bool json,
                         Text *out) {
  int start = thirds->count - 1;
  while (start > 0 && thirds->rows[start].tick > start_of_last_third(row->tick)) start--;
  assert(start >= 0 && thirds->rows[start].tick == start_of_last_third(row->tick));
  for (int gate = 0; gate < records->gates.count; gate++) {
    int64_t crossings = record_crossings(row, gate) - record_crossings(&thirds->rows[start], gate);
    char name[COLUMN_SIZE];
    name_column(records, gate, name);
    if (json)
      json_whole(out, name, crossings);
    else
      text_print(out, ",%lld", (long long)crossings);
  }
}
