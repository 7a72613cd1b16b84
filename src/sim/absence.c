// What a nest, a gate or a pile leaves behind when it is hidden or erased, and gets back on its
// return. The ants and the scent of a nest are not kept.
#include "base/memory.h"
#include "sim/world.h"

static int colony_place(const World *world, uint32_t id) {
  int place = 0;
  while (world->colonies[place].nest_id != id) place++;
  assert(place < world->colony_count);
  return place;
}

static Gate *gate_of(const World *world, uint32_t id) {
  Gate *gate = world->gates.gates;
  while (gate->id != id) gate++;
  return gate;
}

int64_t member_count(const World *world, const Member *member) {
  if (!member->present) return member->count;
  if (member->kind == MEMBER_NEST)
    return world->colonies[colony_place(world, member->id)].delivered;
  if (member->kind == MEMBER_GATE) return gate_of(world, member->id)->crossings;
  const Food *food = &world->food;
  int64_t taken = 0;
  for (int i = food_find(food, member->id); i < food->count && food->piles[i].id == member->id; i++)
    taken += food->piles[i].taken;
  return taken;
}

static bool shelve(Roster *next, int member, const Food *food) {
  uint32_t id = next->members[member].id;
  for (int i = food_find(food, id); i < food->count && food->piles[i].id == id; i++) {
    const Pile *pile = &food->piles[i];
    if (!pile->taken && pile->left == pile->amount) continue;
    if (!RESERVE(next->shelf, next->shelf_capacity, next->shelved + 1)) return false;
    next->shelf[next->shelved++] = (ShelvedPile){member, *pile};
  }
  return true;
}

bool absence_begin(Roster *next, const World *world) {
  if (!world->tick) return true; // nothing has happened yet
  for (int i = 0; i < world->roster.count; i++) {
    const Member *member = &world->roster.members[i];
    if (!member->present || next->members[i].present) continue;
    next->members[i].count = member_count(world, member);
    if (member->kind == MEMBER_FOOD && !shelve(next, i, &world->food)) return false;
  }
  return true;
}

void absence_end_for_piles(World *world) {
  Roster *roster = &world->roster;
  int kept = 0;
  for (int i = 0; i < roster->shelved; i++) {
    const ShelvedPile *shelved = &roster->shelf[i];
    if (roster->members[shelved->member].present) {
      int index = food_find_same(&world->food, &shelved->pile);
      if (index != NO_PILE) pile_carry_on(&world->food.piles[index], &shelved->pile);
    } else {
      roster->shelf[kept++] = *shelved;
    }
  }
  roster->shelved = kept;
}

void absence_end_for_counts(World *world) {
  for (int i = 0; i < world->roster.count; i++) {
    Member *member = &world->roster.members[i];
    if (!member->present || !member->count) continue;
    if (member->kind == MEMBER_GATE) gate_of(world, member->id)->crossings = member->count;
    if (member->kind == MEMBER_NEST) {
      Colony *colony = &world->colonies[colony_place(world, member->id)];
      colony->picked_up = colony->delivered = member->count;
      world->delivered_by_gone -= member->count;
    }
    member->count = 0;
  }
}

void label_colonies(World *world) {
  for (int i = 0; i < world->colony_count; i++) {
    const Member *nest = roster_find(&world->roster, world->colonies[i].nest_id);
    world->colonies[i].number = nest->number;
    world->colonies[i].colour = nest->colour;
  }
}

int world_find_colony(const World *world, int number) {
  for (int i = 0; i < world->colony_count; i++)
    if (world->colonies[i].number == number) return i;
  return -1;
}
