// Copies of a run's state, which make going back quick. They are not a stored format. When they
// would pass their cap, the one that is least missed goes, so they thin out with age.
#pragma once

#include "core/run/present.h"
#include "sim/world.h"

enum { SNAPSHOT_TICKS = 5 * TICKS_PER_SECOND, SNAPSHOT_BYTES = 48 << 20, MAX_SNAPSHOTS = 256 };

typedef struct {
  uint32_t tick;
  int changes; // how many of the journal's are in it
  Present present;
  size_t bytes;
  char state[];
} Snapshot;

typedef struct {
  Snapshot *items[MAX_SNAPSHOTS]; // oldest first
  int count;
  size_t bytes;
} Snapshots;

// Takes one if it is time to, and there is memory for it.
void snapshots_keep(Snapshots *snapshots, const World *world, const Present *present, int changes);
// The latest that is not after this tick, or NULL.
const Snapshot *snapshots_find(const Snapshots *snapshots, uint32_t tick);
// Drops those from this tick on.
void snapshots_cut(Snapshots *snapshots, uint32_t tick);
