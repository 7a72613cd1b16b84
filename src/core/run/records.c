#include "core/run/records.h"

#include <stdlib.h>

#include "scene/revise.h"

// The most state, in bytes, that is hashed for each row.
enum { MOST_HASHED = 5 << 20 };

// Names mostly come in order, hence `guess`.
static int find_name(const Names *names, const char *name, int guess) {
  for (int i = 0; i < names->count; i++)
    if (!strcmp(names->names[(guess + i) % names->count], name)) return (guess + i) % names->count;
  return -1;
}

// Adds the name if it is new; -1 if there is no room.
static int find_or_add_name(Names *names, const char name[NAME_SIZE], int guess) {
  int place = find_name(names, name, guess);
  if (place >= 0) return place;
  if (names->count == MAX_NAMES) return -1;
  memcpy(names->names[names->count], name, NAME_SIZE);
  return names->count++;
}

// The place of a stock's name, or -1. A stock gets its columns when it is first shown.
static int place_of_stock(Records *records, const Stock *stock, int guess) {
  if (!stock->present) return find_name(&records->stocks, stock->name, guess);
  return find_or_add_name(&records->stocks, stock->name, guess);
}

// Adds the name if it is new; -1 if there is no room.
static int place_of_material(Materials *materials, const char name[NAME_SIZE]) {
  for (int i = 0; i < materials->count; i++)
    if (!strcmp(materials->names[i], name)) return i;
  if (materials->count == MAX_MATERIALS) return -1;
  memcpy(materials->names[materials->count], name, NAME_SIZE);
  return materials->count++;
}

static void add_materials(Records *records, const RuleSet *rule_set) {
  for (int i = 0; i < rule_set_count(rule_set, NAMED_SCENT); i++)
    place_of_material(&records->scents, rule_set_name(rule_set, NAMED_SCENT, i));
  for (int i = 0; i < rule_set_count(rule_set, NAMED_GRAIN); i++)
    place_of_material(&records->grains, rule_set_name(rule_set, NAMED_GRAIN, i));
}

static void take_materials(Record *row, Records *records, const World *world) {
  const RuleSet *rule_set = world->layout.rule_set;
  for (int i = 0; i < rule_set_count(rule_set, NAMED_SCENT); i++) {
    const int place = place_of_material(&records->scents, rule_set_name(rule_set, NAMED_SCENT, i));
    const double total = scents_total(&world->scents, &world->terrain, i);
    if (place >= 0)
      row->named[record_first_scent(row) + place] = (int64_t)(total < 9e18 ? total + 0.5 : 9e18);
  }
  for (int i = 0; i < rule_set_count(rule_set, NAMED_GRAIN); i++) {
    const int place = place_of_material(&records->grains, rule_set_name(rule_set, NAMED_GRAIN, i));
    if (place >= 0) record_grain_counts(row)[place] = world_count_grains(world, i);
  }
}

static bool add_names(Records *records, Roster *roster, const Layout *layout) {
  if (!roster_follow(roster, layout, 0)) return false;
  add_materials(records, layout->rule_set);
  int gate = -1;
  EACH_ENTITY(entity, layout)
    if (entity_is(entity, ENTITY_GATE))
      gate = find_or_add_name(&records->gates, entity->name, gate + 1);
  Stocks stocks;
  stocks_list(&stocks, roster);
  for (int i = 0; i < stocks.count && records->stocks.count < MAX_STOCKS; i++)
    place_of_stock(records, &stocks.items[i], i);
  records->colonies = max_int(records->colonies, roster->of_kind[MEMBER_NEST]);
  return true;
}

// Only a command that changes entities, or adds one that is not ground, can bring a new name.
static bool may_bring_new_names(CommandId command) {
  return (int)command < ENTITY_WALL || command == COMMAND_scent || command == COMMAND_grain ||
         COMMANDS[command].traits & TAKES_TARGET;
}

// The roster takes in the layouts that a world's would, so that it gives the same numbers.
void records_name(Records *records, const Scene *scene) {
  const Schedule *schedule = scene->schedule;
  Roster roster = {0};
  Scene played = scene_copy(scene);
  Error ignored; // a name that is missed here is added when its time comes
  bool ok = add_names(records, &roster, &scene->layout), has_news = false;
  for (int i = 0, count = schedule_count(schedule); ok && i < count; i++) {
    if (schedule->items[i].unchecked) break; // playing on would take too long
    Effects effects = {0};
    ok = scene_play(&played, i, &effects, &ignored);
    has_news |= may_bring_new_names(timed_command(schedule, i));
    uint32_t tick = schedule->items[i].tick;
    bool ends_tick = i + 1 == count || schedule->items[i + 1].tick != tick;
    if (!ok || !has_news || !(ends_tick || (effects.settled && tick))) continue;
    ok = add_names(records, &roster, &played.layout);
    has_news = false;
  }
  roster_free(&roster);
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
  records->scents.count = records->grains.count = 0;
  records->interval = TICKS_PER_SECOND;
  records_name(records, scene);
}

// Gates and nests that have gone keep their last counts. A gate that has taken the name of one of
// those has its column.
static void take_members(Record *row, const Records *records, const World *world) {
  int64_t *colonies = &row->named[row->gates + 2 * row->stocks];
  for (int i = 0; i < world->roster.count; i++) {
    const Member *member = &world->roster.members[i];
    if (member->kind == MEMBER_NEST) colonies[2 * member->number + 1] = member_count(world, member);
    if (member->kind != MEMBER_GATE || member->present) continue;
    int place = find_name(&records->gates, member->name, member->number);
    if (place >= 0) row->named[place] = member->count;
  }
  for (int i = 0; i < world->colony_count; i++) {
    int place = 2 * world->colonies[i].number;
    colonies[place] = world->colonies[i].count;
  }
}

static void take_named(Record *row, Records *records, const World *world) {
  Stocks stocks;
  int gate_at[MAX_GATES], stock_at[MAX_STOCKS];
  stocks_count(&stocks, world);
  for (int i = 0; i < world->gates.count; i++)
    gate_at[i] = find_or_add_name(&records->gates, world->gates.gates[i].name, i);
  for (int i = 0; i < stocks.count; i++) stock_at[i] = place_of_stock(records, &stocks.items[i], i);
  row->colonies = world->roster.of_kind[MEMBER_NEST];
  add_materials(records, world->layout.rule_set);
  row->scents = records->scents.count;
  row->grains = records->grains.count;
  row->gates = records->gates.count;
  row->stocks = records->stocks.count;
  row->named = calloc(1, record_named_bytes(row));
  if (!row->named) {
    row->gates = row->stocks = row->colonies = row->scents = row->grains = 0;
    return;
  }
  take_members(row, records, world);
  take_materials(row, records, world);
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
  records->colonies = max_int(records->colonies, world->roster.of_kind[MEMBER_NEST]);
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
