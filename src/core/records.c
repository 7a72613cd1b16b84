#include "core/records.h"

#include <stdlib.h>

// Ants plus scent cells.
enum { MOST_HASHED = 600000 };

// Adds the column if it is new; -1 if there is no room. Gates mostly come in order, hence `guess`.
static int column_of(Records *records, const char *name, int guess) {
  for (int i = 0; i < records->columns; i++)
    if (!strcmp(records->gates[(guess + i) % records->columns], name))
      return (guess + i) % records->columns;
  if (records->columns == MAX_GATE_COLUMNS) return -1;
  memcpy(records->gates[records->columns], name, NAME_SIZE);
  return records->columns++;
}

static void add_columns(Records *records, const Scene *scene) {
  int column = -1;
  if (!scene->tally.of_kind[ENTITY_GATE]) return;
  EACH_ENTITY(entity, &scene->layout)
    if (entity_is(entity, ENTITY_GATE)) column = column_of(records, entity->name, column + 1);
}

void records_free(Records *records) {
  while (records->count) free(records->rows[--records->count].crossings);
}

void records_begin(Records *records, const Scene *scene) {
  records_free(records);
  records->columns = 0;
  records->interval = TICKS_PER_SECOND;
  add_columns(records, scene);
  Scene played = scene_empty();
  bool ok = scene->timed_count && scene_copy(&played, scene);
  for (int i = 0; ok && i < scene->timed_count; i++) {
    ok = scene_apply_timed(&played, scene, &scene->timed[i], &(Error){0});
    add_columns(records, &played);
  }
  scene_free(&played);
}

static Record take_record(Records *records, const World *world, bool hashed) {
  Record record = {world_census(world), world->tick, hashed ? world_hash(world) : 0, NULL, 0};
  int columns[MAX_GATES];
  for (int i = 0; i < world->gates.count; i++)
    columns[i] = column_of(records, world->gates.gates[i].name, i);
  if (world->gates.count)
    record.crossings = calloc((size_t)records->columns + 1, sizeof *record.crossings);
  if (!record.crossings) return record;
  record.columns = records->columns;
  for (int i = 0; i < world->gates.count; i++)
    if (columns[i] >= 0) record.crossings[columns[i]] = world->gates.gates[i].crossings;
  return record;
}

void records_keep(Records *records, const World *world) {
  if (world->tick % records->interval) return;
  int size = terrain_cells(&world->terrain) * world->colony_count + world->trails.markers.count;
  for (int i = 0; i < world->colony_count; i++) size += 3 * world->colonies[i].count;
  records->rows[records->count++] = take_record(records, world, size <= MOST_HASHED);
  if (records->count < MAX_RECORDS) return;
  for (int i = 0; i < MAX_RECORDS; i += 2) {
    free(records->rows[i].crossings);
    records->rows[i / 2] = records->rows[i + 1];
  }
  records->count /= 2;
  records->interval *= 2;
}

void seconds_write(uint32_t tick, Text *out) {
  unsigned fraction = (tick % TICKS_PER_SECOND * 10000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
  int decimals = 4;
  for (; fraction && fraction % 10 == 0; fraction /= 10) decimals--;
  text_print(out, "%u", (unsigned)(tick / TICKS_PER_SECOND));
  if (fraction) text_print(out, ".%0*u", decimals, fraction);
}

// The prefix keeps a gate from passing for another column, or for a spreadsheet formula. Quotes
// keep it in one cell, whichever separator the spreadsheet expects.
static void write_gate_column(const char *name, Text *out) {
  const char *quote = strpbrk(name, ",;\" ") ? "\"" : "";
  text_print(out, ",%sgate_", quote);
  for (; *name; name++) text_print(out, *name == '"' ? "\"%c" : "%c", *name);
  text_add(out, quote);
}

void records_write_head(const Records *records, Text *out) {
  text_add(out, "tick,seconds,ants,picked_up,delivered,carried,food_left");
  for (int i = 0; i < records->columns; i++) write_gate_column(records->gates[i], out);
  text_add(out, ",hash\n");
}

static void write_row(const Records *records, const Record *row, Text *out) {
  text_print(out, "%u,", (unsigned)row->tick);
  seconds_write(row->tick, out);
  const Census *c = &row->census;
  const int64_t counts[] = {c->ants, c->picked_up, c->delivered, c->carried, c->food_left};
  for (int i = 0; i < COUNT_OF(counts); i++) text_print(out, ",%lld", (long long)counts[i]);
  for (int i = 0; i < records->columns; i++)
    text_print(out, ",%lld", i < row->columns ? (long long)row->crossings[i] : 0);
  text_print(out, row->hash ? ",%016llx\n" : ",\n", (unsigned long long)row->hash);
}

void records_write_all(const Records *records, Text *out) {
  records_write_head(records, out);
  for (int i = 0; i < records->count; i++) write_row(records, &records->rows[i], out);
}

void records_write_now(Records *records, const World *world, Text *out) {
  Record now = take_record(records, world, true);
  write_row(records, &now, out);
  free(now.crossings);
}
