#include "sim/arrivals.h"

#include "sim/ants.h"

// A scout lays this many times the usual scent for its find, or one ant could start no trail.
static const float SCOUTS_ZEAL = 5;

bool arrivals_need_order(const World *world, int striding_ants) {
  for (int i = 0; i < world->colony_count; i++)
    if (world->colonies[i].life_capacity) return true;
  for (const Pile *pile = world->food.piles; pile < world->food.piles + world->food.count; pile++)
    if (pile->left > 0 && pile->left < striding_ants) return true;
  return false;
}

static void turn_back(const Colony *colony, int ant) {
  colony->dx[ant] = -colony->dx[ant];
  colony->dy[ant] = -colony->dy[ant];
}

static void pick_up(const World *world, const Colony *colony, int ant, Arrivals *arrivals) {
  int pile = world->terrain.pile_at[terrain_cell(&world->terrain, colony->x[ant], colony->y[ant])];
  if (!pile_take(&world->food.piles[pile])) return;
  arrivals->picked_up++;
  colony->state[ant] = ant_with_pile((colony->state[ant] & ANT_GROUND) | ANT_LADEN, pile);
  colony->charge[ant] = world->food.piles[pile].quality;
  if (colony->rule) colony->walked[ant] = 0;
  if (ant_is_scout(colony, ant)) colony->charge[ant] *= SCOUTS_ZEAL;
  if (ant < colony->life_capacity) colony->fed[ant] = world->tick;
  turn_back(colony, ant);
}

static void come_home(const World *world, const Colony *colony, int ant, Arrivals *arrivals) {
  if (colony->state[ant] & ANT_LADEN) {
    arrivals->delivered++;
    arrivals->after_last = ant + 1;
  }
  colony->state[ant] &= ANT_GROUND;
  colony->charge[ant] = 1;
  if (ant < colony->life_capacity && colony->store + arrivals->delivered > 0)
    colony->fed[ant] = world->tick;
  turn_back(colony, ant);
}

void arrivals_settle(const World *world, int number, Slice slice, Arrivals *arrivals) {
  const Colony *colony = &world->colonies[number];
  for (int word = slice.first / 32; word < (slice.first + BLOCK) / 32; word++) {
    for (uint32_t bits = colony->arrived[word]; bits; bits &= bits - 1) {
      int ant = word * 32 + __builtin_ctz(bits), state = colony->state[ant];
      if (ant_is_going_in(state, number))
        come_home(world, colony, ant, arrivals);
      else if (state & GROUND_FOOD && !(state & ANT_LADEN) && !colony->leaves_food)
        pick_up(world, colony, ant, arrivals);
    }
    colony->arrived[word] = 0;
  }
}

void arrivals_add(ArrivalTotals *totals, const Arrivals *arrivals) {
  totals->picked_up += arrivals->picked_up;
  totals->delivered += arrivals->delivered;
  int known = totals->after_last;
  while (known < arrivals->after_last &&
         !atomic_compare_exchange_weak(&totals->after_last, &known, arrivals->after_last))
    continue;
}

void arrivals_record(Colony *colony, const ArrivalTotals *totals) {
  colony->picked_up += totals->picked_up;
  colony->delivered += totals->delivered;
  colony->store += totals->delivered;
  if (totals->after_last) colony->last_delivery = ant_position(colony, totals->after_last - 1);
}
