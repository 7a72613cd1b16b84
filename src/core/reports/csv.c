// The reports that are CSV.
#include <stdlib.h>

#include "core/reports/reports.h"
#include "core/run/table.h"

static void write_row(const Records *records, const Record *row, unsigned columns, Text *out) {
  text_print(out, "%u,", (unsigned)row->tick);
  seconds_write(row->tick, out);
  table_write_values(records, row, columns, out);
}

const char *formicary_csv(Formicary *f, FormicaryCsv part, unsigned columns) {
  Records *records = &f->run.records;
  Text *out = session_begin_answer(f);
  columns &= EVERY_COLUMN;
  Record now = record_take(records, &f->run.world, part == FORMICARY_CSV_ROW);
  out->failed = !now.named;
  if (part != FORMICARY_CSV_ROW) {
    text_add(out, "tick,seconds");
    table_write_names(records, columns, out);
  }
  if (part == FORMICARY_CSV_ALL) {
    uint32_t last = 0;
    for (int i = 0; i < records->count && records->rows[i].tick <= now.tick; i++) {
      write_row(records, &records->rows[i], columns, out);
      last = records->rows[i].tick;
    }
    if (last < now.tick) now.hash = formicary_hash(f);
  }
  if (now.hash) write_row(records, &now, columns, out);
  free(now.named);
  return session_answer(f);
}

// Cut, not rounded: rounding could carry a place over the edge of a wall.
static void write_cut(float number, Text *out) {
  int ten_thousandths = (int)((double)abs_float(number) * 10000);
  text_print(out, ",%s%d.%04d", number < 0 ? "-" : "", ten_thousandths / 10000,
             ten_thousandths % 10000);
}

const char *formicary_agents_csv(Formicary *f, int first, int most, bool tracks) {
  Text *out = session_begin_answer(f);
  FormicaryAgent agent;
  for (int i = 0; i < most && !out->failed && formicary_agents(f, first + i, 1, &agent); i++) {
    if (tracks) {
      seconds_write(formicary_tick(f), out);
      text_print(out, ",%d,", agent.id);
    }
    text_print(out, "%s,%d", agent.is_fish ? "fish" : "ant", agent.colony);
    write_cut(agent.x, out);
    write_cut(agent.y, out);
    write_cut(agent.dx, out);
    write_cut(agent.dy, out);
    text_add(out, agent.carrying ? ",1\n" : ",0\n");
  }
  return session_answer(f);
}
