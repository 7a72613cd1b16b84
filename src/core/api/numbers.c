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

bool formicary_scent(Formicary *f, FormicaryScentKind kind, int colony, FormicaryScent *scent) {
  assert(kind == FORMICARY_SCENT_HOME || kind == FORMICARY_SCENT_FOOD);
  const World *world = &f->run.world;
  int place = world_find_colony(world, colony), nests = world->roster.of_kind[MEMBER_NEST];
  if (colony < 0 || colony >= nests)
    return fail_as(&f->error, FORMICARY_RANGE,
                   "there is no colony %d: the scene has %d, counted from 0", colony, nests);
  if (place < 0)
    return fail_as(&f->error, FORMICARY_RANGE, "the nest of colony %d is hidden or erased", colony);
  int width = divide_up(world->terrain.width, CELL), height = world->terrain.rows;
  if (!RESERVE_EXACTLY(f->scent, f->scent_capacity, width * height))
    return fail_for_memory(&f->error);
  trails_copy_cells(world, place, (Scent)kind, width, f->scent);
  *scent = (FormicaryScent){width, height, CELL, f->scent};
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
