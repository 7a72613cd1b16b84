// The header's typed numbers: counts, piles, agents and scent.
#include <stdlib.h>

#include "core/api/session.h"
#include "core/run/table.h"

FormicaryCounts formicary_counts(const Formicary *f) {
  const World *world = &f->run.world;
  Census census = world_census(world);
  return (FormicaryCounts){.ants = census.ants,
                           .picked_up = census.picked_up,
                           .delivered = census.delivered,
                           .carried = census.carried,
                           .food_left = census.food_left,
                           .fish = world->shoal.count,
                           .colonies = world->roster.of_kind[MEMBER_NEST],
                           .gates = world->gates.count};
}

uint64_t formicary_hash(const Formicary *f) { return world_hash(&f->run.world); }

bool formicary_colony(const Formicary *f, int index, FormicaryColony *colony) {
  const World *world = &f->run.world;
  for (int i = 0; i < world->roster.count; i++) {
    const Member *nest = &world->roster.members[i];
    if (nest->kind != MEMBER_NEST || nest->number != index) continue;
    int ants = nest->present ? world->colonies[world_find_colony(world, index)].count : 0;
    *colony = (FormicaryColony){ants, member_count(world, nest)};
    return true;
  }
  return false;
}

bool formicary_gate(const Formicary *f, int index, FormicaryGate *gate) {
  const Gates *gates = &f->run.world.gates;
  if (index < 0 || index >= gates->count) return false;
  *gate = (FormicaryGate){gates->gates[index].name, gates->gates[index].crossings};
  return true;
}

int formicary_piles(Formicary *f, const FormicaryPile **piles) {
  stocks_count(&f->stocks, &f->run.world);
  int count = 0;
  for (int i = 0; i < f->stocks.count; i++) {
    const Stock *stock = &f->stocks.items[i];
    if (stock->present) f->piles[count++] = (FormicaryPile){stock->name, stock->left, stock->taken};
  }
  *piles = f->piles;
  return count;
}

int formicary_agents(const Formicary *f, int first, int most, FormicaryAgent *agents) {
  assert(first >= 0);
  const World *world = &f->run.world;
  int copied = 0;
  for (int number = 0; number < world->colony_count; number++) {
    const Colony *colony = &world->colonies[number];
    for (int ant = first; ant < colony->count && copied < most; ant++) {
      AntPlace place = ant_place(world, colony, ant, 0);
      agents[copied++] = (FormicaryAgent){.id = colony->id[ant],
                                          .colony = colony->number,
                                          .x = place.at.x,
                                          .y = place.at.y,
                                          .dx = place.heading.x,
                                          .dy = place.heading.y,
                                          .carrying = colony->state[ant] & ANT_LADEN};
    }
    first = max_int(first - colony->count, 0);
  }
  for (int i = first; i < world->shoal.count && copied < most; i++) {
    const Fish *fish = &world->shoal.fish[i];
    Vec2 heading = vec_unit(fish->velocity);
    agents[copied++] = (FormicaryAgent){.id = (int32_t)fish->number,
                                        .colony = fish->school,
                                        .x = fish->at.x,
                                        .y = fish->at.y,
                                        .dx = heading.x,
                                        .dy = heading.y,
                                        .is_fish = true};
  }
  return copied;
}

static bool begin_map(Formicary *f, FormicaryScent *map) {
  const Terrain *terrain = &f->run.world.terrain;
  const int width = divide_up(terrain->width, CELL);
  if (!RESERVE_EXACTLY(f->scent, f->scent_capacity, width * terrain->rows))
    return fail_for_memory(&f->error);
  *map = (FormicaryScent){width, terrain->rows, CELL, f->scent};
  return true;
}

// -1, with an error, if the scene has none of that name.
static int find_named(Formicary *f, NamedSort sort, const char *what, const char *name) {
  const RuleSet *rule_set = f->run.world.layout.rule_set;
  const int index = rule_set_find(rule_set, sort, name);
  if (index >= 0) return index;
  const Suggestion suggestion = rule_set_suggest(rule_set, sort, name);
  fail_unknown(&f->error, what, &suggestion, "the scene has none of that name");
  return -1;
}

bool formicary_own_scent(Formicary *f, const char *name, FormicaryScent *scent) {
  const World *world = &f->run.world;
  const int index = find_named(f, NAMED_SCENT, "scent", name);
  if (index < 0 || !begin_map(f, scent)) return false;
  for (int row = 0; row < scent->height; row++)
    memcpy(f->scent + row * scent->width, world->scents.planes[index] + row * world->terrain.cols,
           sizeof(float) * (size_t)scent->width);
  return true;
}

bool formicary_grains(Formicary *f, const char *name, FormicaryScent *map) {
  const World *world = &f->run.world;
  const int kind = find_named(f, NAMED_GRAIN, "kind of grain", name);
  if (kind < 0 || !begin_map(f, map)) return false;
  for (int row = 0; row < map->height; row++)
    for (int col = 0; col < map->width; col++)
      f->scent[row * map->width + col] =
          (float)(grain_kind(world->grains.cells[row * world->terrain.cols + col]) == kind);
  return true;
}

bool formicary_grain_counts(const Formicary *f, int index, FormicaryGrains *grains) {
  const RuleSet *rule_set = f->run.world.layout.rule_set;
  if (index < 0 || index >= rule_set_count(rule_set, NAMED_GRAIN)) return false;
  const GrainCounts counts = world_count_grains(&f->run.world, index);
  *grains = (FormicaryGrains){rule_set_name(rule_set, NAMED_GRAIN, index), counts.lying,
                              counts.held, counts.moved};
  return true;
}

bool formicary_scent(Formicary *f, FormicaryScentKind kind, int colony, FormicaryScent *scent) {
  assert(kind == FORMICARY_SCENT_HOME || kind == FORMICARY_SCENT_FOOD);
  const World *world = &f->run.world;
  int place = world_find_colony(world, colony), nests = world->roster.of_kind[MEMBER_NEST];
  if (colony < 0 || colony >= nests)
    return fail_as(&f->error, FORMICARY_RANGE,
                   "there is no colony %d: the scene has %d, counted from 0", colony, nests);
  if (place < 0)
    return fail_as(&f->error, FORMICARY_RANGE, "the nest of colony %d is hidden or erased", colony);
  if (!begin_map(f, scent)) return false;
  trails_copy_cells(world, place, (Scent)kind, scent->width, f->scent);
  return true;
}

bool formicary_check(Formicary *f, const char *text, bool *holds) {
  Records *records = &f->run.records;
  Record now = record_take(records, &f->run.world, false);
  Condition condition;
  bool ok =
      now.named ? condition_read(&condition, text, records, &f->error) : fail_for_memory(&f->error);
  *holds = ok && condition_holds(&condition, records, &now);
  free(now.named);
  return ok;
}
