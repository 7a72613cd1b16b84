#include "core/run/records.h"

#include <stdlib.h>

#include "scene/revise.h"

// The most state, in bytes, that is hashed for each row.
enum { MOST_HASHED = 5 << 20 };

// Adds the name if it is new; -1 if there is no room. Names mostly come in order, hence `guess`.
static int find_or_add_name(Names *names, const char name[NAME_SIZE], int guess) {
  for (int i = 0; i < names->count; i++)
    if (!strcmp(names->names[(guess + i) % names->count], name)) return (guess + i) % names->count;
  if (names->count == MAX_NAMES) return -1;
  memcpy(names->names[names->count], name, NAME_SIZE);
  return names->count++;
}

static void add_names(Records *records, const Layout *layout) {
  int gate = -1, stock = 0, foods = 0;
  EACH_ENTITY(entity, layout) {
    if (entity_is(entity, ENTITY_GATE))
      gate = find_or_add_name(&records->gates, entity->name, gate + 1);
    foods += entity_is_food(entity);
    if (!entity_is_food(entity) || entity->hidden || records->stocks.count >= MAX_STOCKS) continue;
    char name[NAME_SIZE] = "";
    stock_name(entity, foods, name);
    stock = find_or_add_name(&records->stocks, name, stock);
  }
  records->colonies = max_int(records->colonies, layout_count(layout, ENTITY_NEST));
}

// Only a command that changes entities, or adds one that is not ground, can bring a new name.
static bool may_bring_new_names(CommandId command) {
  return (int)command < ENTITY_WALL || COMMANDS[command].traits & TAKES_TARGET;
}

void records_name(Records *records, const Scene *scene) {
  add_names(records, &scene->layout);
  Scene played = scene_copy(scene);
  Error ignored; // a name that is missed here is added when its time comes
  bool ok = true;
  for (int i = 0; ok && i < schedule_count(scene->schedule); i++) {
    if (scene->schedule->items[i].unchecked) break; // playing on would take too long
    ok = scene_play(&played, i, &(Effects){0}, &ignored);
    if (ok && may_bring_new_names(timed_command(scene->schedule, i)))
      add_names(records, &played.layout);
  }
  scene_free(&played);
}

void records_cut(Records *records, uint32_t tick) {
  while (records->count && records->rows[records->count - 1].tick >= tick)
    free(records->rows[--records->count].named);
}

void records_free(Records *records) { records_cut(records, 0); }

void records_begin(Records *records, const Scene *scene) {
  records_free(records);
  records->gates.count = records->stocks.count = records->colonies = 0;
  records->interval = TICKS_PER_SECOND;
  records_name(records, scene);
}

static void take_named(Record *row, Records *records, const World *world) {
  Stocks stocks;
  int gate_at[MAX_GATES], stock_at[MAX_STOCKS];
  stocks_count(&stocks, world);
  for (int i = 0; i < world->gates.count; i++)
    gate_at[i] = find_or_add_name(&records->gates, world->gates.gates[i].name, i);
  for (int i = 0; i < stocks.count; i++)
    stock_at[i] = find_or_add_name(&records->stocks, stocks.items[i].name, i);
  row->gates = records->gates.count;
  row->stocks = records->stocks.count;
  row->named = calloc(1, record_named_bytes(row));
  if (!row->named) {
    row->gates = row->stocks = 0;
    return;
  }
  for (int i = 0; i < world->gates.count; i++)
    if (gate_at[i] >= 0) row->named[gate_at[i]] = world->gates.gates[i].crossings;
  for (int i = 0; i < stocks.count; i++) {
    if (stock_at[i] < 0) continue;
    row->named[row->gates + 2 * stock_at[i]] = stocks.items[i].left;
    row->named[row->gates + 2 * stock_at[i] + 1] = stocks.items[i].taken;
  }
}

Record record_take(Records *records, const World *world, bool hashed) {
  Record row = {.census = world_census(world),
                .tick = world->tick,
                .hash = hashed ? world_hash(world) : 0,
                .fish = world->shoal.count};
  for (int i = 0; i < world->colony_count; i++)
    row.colonies[i] = (FormicaryColony){world->colonies[i].count, world->colonies[i].delivered};
  records->colonies = max_int(records->colonies, world->colony_count);
  take_named(&row, records, world);
  return row;
}

int64_t records_crossings_of(const Records *records, const Record *row, const Gate *gate) {
  for (int i = 0; i < row->gates; i++)
    if (!strcmp(records->gates.names[i], gate->name)) return record_crossings(row, i);
  return 0;
}

static void thin_out(Records *records) {
  records->interval *= 2;
  int kept = 0;
  for (int i = 0; i < records->count; i++) {
    if (records->rows[i].tick % records->interval == 0)
      records->rows[kept++] = records->rows[i];
    else
      free(records->rows[i].named);
  }
  records->count = kept;
}

void records_keep(Records *records, const World *world) {
  if (world->tick % records->interval) return;
  if (records->count && records->rows[records->count - 1].tick >= world->tick) return;
  Record row = record_take(records, world, world_state_size(world) <= MOST_HASHED);
  if (row.named) records->rows[records->count++] = row;
  while (records->count == MAX_RECORDS) thin_out(records);
}
