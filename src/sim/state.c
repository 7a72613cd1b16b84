// One walk over everything in a world that its layout does not decide. The same walk hashes it,
// measures it, saves it and restores it, so none of them can miss what another has. A count is
// visited before the items that it counts. Entity ids are not hashed: a replay may number
// differently.
#include "base/memory.h"
#include "base/random.h"
#include "sim/world.h"

typedef enum { WALK_HASH, WALK_MEASURE, WALK_SAVE, WALK_RESTORE } Purpose;

typedef struct {
  Purpose purpose;
  uint64_t digest;
  char *state;
  size_t size;
} Walk;

static void visit(Walk *walk, void *bytes, size_t size) {
  if (!size) return;
  if (walk->purpose == WALK_HASH) walk->digest = digest_add(walk->digest, bytes, size);
  if (walk->purpose == WALK_SAVE) memcpy(walk->state + walk->size, bytes, size);
  if (walk->purpose == WALK_RESTORE) memcpy(bytes, walk->state + walk->size, size);
  walk->size += size;
}

// A value must have no padding in it.
#define VISIT(value) visit(walk, &(value), sizeof(value))
#define VISIT_ARRAY(items, count) visit(walk, items, sizeof *(items) * (size_t)(count))

#define AS_VISIT(type, name) VISIT_ARRAY(colony->name, colony->count);
static bool walk_colony(Walk *walk, Colony *colony) {
  VISIT(colony->count);
  // Births may have taken a colony past the size that its layout makes room for.
  if (walk->purpose == WALK_RESTORE &&
      !colony_reserve(colony, 0, &colony->params, colony->rule, colony->own_used))
    return false;
  VISIT(colony->out);
  VISIT(colony->wanted);
  VISIT(colony->releasing);
  VISIT(colony->turns);
  VISIT(colony->turn_owed);
  VISIT(colony->strides);
  VISIT(colony->picked_up);
  VISIT(colony->delivered);
  VISIT(colony->store);
  VISIT(colony->births);
  VISIT(colony->deaths);
  VISIT(colony->last_delivery);
  ANT_FIELDS(AS_VISIT)
  if (ants_are_mortal(&colony->params)) {
    MORTAL_FIELDS(AS_VISIT)
  }
  if (colony->rule) {
    RULED_FIELDS(AS_VISIT)
  }
  EACH_OWN_FIELD(n, colony) VISIT_ARRAY(colony->own[n], colony->count);
  return true;
}

static void walk_pile(Walk *walk, Pile *pile) {
  VISIT(pile->left);
  VISIT(pile->taken);
  VISIT(pile->growth);
  VISIT(pile->radius);
}

static void walk_markers(Walk *walk, Markers *markers) {
  VISIT(markers->oldest);
  VISIT(markers->count);
  VISIT(markers->now);
  VISIT(markers->lifetimes);
  int before_end = min_int(markers->count, markers->capacity - markers->oldest);
  VISIT_ARRAY(markers->ring + markers->oldest, before_end);
  VISIT_ARRAY(markers->ring, markers->count - before_end);
  if (walk->purpose != WALK_RESTORE) return;
  // Their grid follows from their order.
  int count = markers->count;
  for (markers->count = 0; markers->count < count;)
    markers_add(markers, *markers_nth(markers, markers->count));
}

static void walk_field(Walk *walk, const World *world) {
  const Field *field = &world->trails.field;
  for (int colony = 0; colony < world->colony_count; colony++)
    for (int scent = 0; scent < SCENT_KINDS; scent++)
      VISIT_ARRAY(field->levels + field->origin[colony][scent], terrain_cells(&world->terrain));
}

static bool walk_grains(Walk *walk, Grains *grains, Terrain *terrain) {
  const bool restores = walk->purpose == WALK_RESTORE;
  if (restores) grains_lift(grains, terrain);
  VISIT_ARRAY(grains->cells, terrain_cells(terrain));
  VISIT(grains->moved);
  VISIT(grains->dug);
  for (int i = 0; i < grains->batches.count; i++) {
    VISIT(grains->batches.items[i].unplaced);
    VISIT(grains->batches.items[i].unplaced_at);
  }
  VISIT(grains->swept_count);
  if (restores && !RESERVE(grains->swept, grains->swept_capacity, grains->swept_count))
    return false;
  VISIT_ARRAY(grains->swept, grains->swept_count);
  if (!restores) return true;
  grains_lower(grains, terrain);
  grains_recount(grains, terrain);
  return true;
}

static void walk_shoal(Walk *walk, Shoal *shoal) {
  VISIT(shoal->scare);
  VISIT(shoal->scared_until);
  VISIT(shoal->count);
  VISIT_ARRAY(shoal->fish, shoal->count);
  for (int i = 0; i < shoal->school_count; i++) {
    VISIT(shoal->schools[i].count);
    VISIT(shoal->schools[i].waypoint);
    VISIT(shoal->schools[i].target);
  }
  // The grid has the fish where they were when it was last made, up to five ticks ago.
  VISIT_ARRAY(shoal->grid.cells, shoal->grid.cols * shoal->grid.rows);
  VISIT_ARRAY(shoal->grid.links, shoal->count);
}

// Names and numbers are only labels, so the hash has just what absent members would come back with.
static void hash_roster(Walk *walk, Roster *roster) {
  for (int i = 0; i < roster->count; i++)
    if (roster->members[i].count) VISIT(roster->members[i].count);
  for (int i = 0; i < roster->shelved; i++) walk_pile(walk, &roster->shelf[i].pile);
}

static bool walk_roster(Walk *walk, Roster *roster) {
  if (walk->purpose == WALK_HASH) {
    hash_roster(walk, roster);
    return true;
  }
  VISIT(roster->count);
  VISIT(roster->shelved);
  VISIT(roster->of_kind);
  if (walk->purpose == WALK_RESTORE &&
      !(RESERVE(roster->members, roster->capacity, roster->count) &&
        RESERVE(roster->shelf, roster->shelf_capacity, roster->shelved)))
    return false;
  VISIT_ARRAY(roster->members, roster->count);
  VISIT_ARRAY(roster->shelf, roster->shelved);
  return true;
}

// Only restoring writes to the world, and only it can fail.
static bool walk_world(Walk *walk, World *world) {
  VISIT(world->tick);
  VISIT(world->delivered_by_gone);
  VISIT(world->next_ant_id);
  for (int i = 0; i < world->colony_count; i++)
    if (!walk_colony(walk, &world->colonies[i])) return false;
  for (int i = 0; i < world->food.count; i++) walk_pile(walk, &world->food.piles[i]);
  if (!walk_roster(walk, &world->roster)) return false;
  for (int i = 0; i < world->gates.count; i++) VISIT(world->gates.gates[i].crossings);
  if (world->trails.has_markers) walk_markers(walk, &world->trails.markers);
  if (world->trails.has_field) walk_field(walk, world);
  if (world->crowding.counts) VISIT_ARRAY(world->crowding.counts, terrain_cells(&world->terrain));
  for (int i = 0; i < world->scents.count; i++)
    VISIT_ARRAY(world->scents.planes[i], terrain_cells(&world->terrain));
  walk_shoal(walk, &world->shoal);
  return !world->grains.cells || walk_grains(walk, &world->grains, &world->terrain);
}

uint64_t world_hash(const World *world) {
  Walk walk = {.purpose = WALK_HASH};
  walk_world(&walk, (World *)world);
  return walk.digest;
}

size_t world_state_size(const World *world) {
  Walk walk = {.purpose = WALK_MEASURE};
  walk_world(&walk, (World *)world);
  return walk.size;
}

void world_save_state(const World *world, char *state) {
  walk_world(&(Walk){.purpose = WALK_SAVE, .state = state}, (World *)world);
}

bool world_restore(World *world, const Layout *layout, const char *state, Error *error) {
  World restored = world_empty();
  if (!world_sync(&restored, layout, error) ||
      !walk_world(&(Walk){.purpose = WALK_RESTORE, .state = (char *)state}, &restored)) {
    world_free(&restored);
    return fail_for_memory(error);
  }
  label_colonies(&restored);
  food_mark(&restored.food, 0, &restored.terrain);
  terrain_show_piles(&restored.terrain);
  restored.simd = world->simd;
  restored.lays_in_bands = world->lays_in_bands;
  world_free(world);
  *world = restored;
  return true;
}
