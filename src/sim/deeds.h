// What ants with a rule do to the world: they lay scents by name, and take and drop grains. It is
// applied after each turn, in the order of the ants.
#pragma once

#include "sim/world.h"

// With no pool, all of it is done on this thread.
void deeds_apply(World *world, Pool *pool);
// Puts down the grain that an ant holds, if any, on the nearest free cell.
void ant_let_go(World *world, const Colony *colony, int ant);
