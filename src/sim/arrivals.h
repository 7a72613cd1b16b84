// What ants do on reaching food or their nest. The order of the ants settles who gets a pile's last
// morsel, or the last of the store. When nothing can run out, order does not matter, and each task
// settles its own ants while they are still in the cache.
#pragma once

#include <stdatomic.h>

#include "sim/world.h"

// Of some of a colony's ants, in one turn.
typedef struct {
  int picked_up, delivered;
  int after_last; // one more than the index of the last ant to deliver
} Arrivals;

// Of all of them. Any thread may add to it.
typedef struct {
  atomic_int picked_up, delivered, after_last;
} ArrivalTotals;

bool arrivals_need_order(const World *world, int striding_ants);
void arrivals_settle(const World *world, int colony, Slice slice, Arrivals *arrivals);
void arrivals_add(ArrivalTotals *totals, const Arrivals *arrivals);
// Enters the turn's totals in the colony's counts.
void arrivals_record(Colony *colony, const ArrivalTotals *totals);
