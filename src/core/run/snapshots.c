#include "core/run/snapshots.h"

#include <stdlib.h>

// A gap counts for half as much once it is this old.
enum { RECENT_TICKS = 300 * TICKS_PER_SECOND };

static void drop(Snapshots *snapshots, int index) {
  assert(index < snapshots->count);
  Snapshot *snapshot = snapshots->items[index];
  snapshots->bytes -= snapshot->bytes;
  present_free(&snapshot->present);
  free(snapshot);
  for (snapshots->count--; index < snapshots->count; index++)
    snapshots->items[index] = snapshots->items[index + 1];
}

// The one whose going leaves the smallest gap for its age.
static int least_missed(const Snapshots *snapshots, uint32_t now) {
  int least = 0;
  float least_gap = 1e30f;
  for (int i = 0; i < snapshots->count; i++) {
    uint32_t before = i > 0 ? snapshots->items[i - 1]->tick : 0;
    uint32_t after = i + 1 < snapshots->count ? snapshots->items[i + 1]->tick : now;
    float gap = (float)(after - before) / (float)(now - snapshots->items[i]->tick + RECENT_TICKS);
    if (gap >= least_gap) continue;
    least = i;
    least_gap = gap;
  }
  return least;
}

void snapshots_keep(Snapshots *snapshots, const World *world, const Present *present, int changes) {
  if (world->tick % SNAPSHOT_TICKS) return;
  const Snapshot *last = snapshots->count ? snapshots->items[snapshots->count - 1] : NULL;
  if (last && last->tick >= world->tick) return;
  size_t size = sizeof(Snapshot) + world_state_size(world), bytes = size;
  Scene nothing = scene_empty();
  bytes += scene_bytes_beyond(&present->shown, last ? &last->present.shown : &nothing);
  if (bytes > SNAPSHOT_BYTES / 2) return;
  while (snapshots->bytes + bytes > SNAPSHOT_BYTES || snapshots->count == MAX_SNAPSHOTS)
    drop(snapshots, least_missed(snapshots, world->tick));
  Snapshot *snapshot = malloc(size);
  if (!snapshot) return;
  *snapshot = (Snapshot){
      .tick = world->tick, .changes = changes, .present = present_copy(present), .bytes = bytes};
  world_save_state(world, snapshot->state);
  snapshots->items[snapshots->count++] = snapshot;
  snapshots->bytes += bytes;
}

const Snapshot *snapshots_find(const Snapshots *snapshots, uint32_t tick) {
  for (int i = snapshots->count - 1; i >= 0; i--)
    if (snapshots->items[i]->tick <= tick) return snapshots->items[i];
  return NULL;
}

void snapshots_cut(Snapshots *snapshots, uint32_t tick) {
  while (snapshots->count && snapshots->items[snapshots->count - 1]->tick >= tick)
    drop(snapshots, snapshots->count - 1);
}
