// world_sync, in two halves: first get every piece of memory that the change needs, leaving the
// world as it is; then make the change, which cannot fail.
#include <stdlib.h>

#include "base/random.h"
#include "sim/ants.h"

typedef struct {
  bool resized, new_trails;
  Terrain terrain;
  Food food;
  Gates gates;
  Trails trails;
  int32_t *meeting;
  Shoal shoal;

  int colony_count;
  const Entity *nests[MAX_COLONIES];
  int source[MAX_COLONIES]; // each colony's number before, or -1 if it is new
  int wanted[MAX_COLONIES];
  Colony founded[MAX_COLONIES];
} Change;

static void discard(Change *change) {
  terrain_free(&change->terrain);
  free(change->food.piles);
  free(change->gates.gates);
  trails_free(&change->trails);
  free(change->meeting);
  shoal_free(&change->shoal);
  for (int i = 0; i < MAX_COLONIES; i++) colony_free(&change->founded[i]);
}

// Returns the most ants that the colonies can come to have, or -1.
static int prepare_colonies(Change *change, World *world, const Layout *layout) {
  const Params *params = &layout->params;
  EACH_ENTITY(entity, layout)
    if (entity_is(entity, ENTITY_NEST)) change->nests[change->colony_count++] = entity;
  int total = 0, count = change->colony_count, period = gait_of(params).period;
  change->new_trails = count != world->colony_count;
  for (int i = 0; i < count; i++) {
    change->source[i] = -1;
    for (int old = 0; old < world->colony_count; old++)
      if (world->colonies[old].id == change->nests[i]->id) change->source[i] = old;
    change->new_trails |= change->source[i] != i;
    change->wanted[i] = ((int)params->ants + count - 1 - i) / count;
    Colony *colony =
        change->source[i] < 0 ? &change->founded[i] : &world->colonies[change->source[i]];
    int most = max_int(change->wanted[i], params->birth_cost > 0 ? (int)params->birth_limit : 0);
    if (!colony_reserve(colony, most, period, ants_are_mortal(params))) return -1;
    total += most;
  }
  return total;
}

static bool prepare(Change *change, World *world, const Layout *layout) {
  change->resized =
      layout->width != world->terrain.width || layout->height != world->terrain.height;
  if (change->resized && !terrain_create(&change->terrain, layout->width, layout->height))
    return false;
  const Terrain *terrain = change->resized ? &change->terrain : &world->terrain;
  int ants = prepare_colonies(change, world, layout);
  if (ants < 0) return false;
  int markers = trails_marker_capacity(&layout->params, ants);
  change->new_trails |= change->resized || markers != world->trails.markers.capacity;
  if (change->new_trails && !trails_create(&change->trails, terrain, change->colony_count, markers))
    return false;
  if (layout->params.fights > 0 && change->colony_count > 1) {
    change->meeting = malloc(sizeof *change->meeting * (size_t)terrain_cells(terrain));
    if (!change->meeting) return false;
  }
  return food_create(&change->food, layout, &world->food) &&
         gates_create(&change->gates, layout, &world->gates) &&
         shoal_create(&change->shoal, layout);
}

#define SWAP(type, a, b)                                                                           \
  do {                                                                                             \
    type held = (a);                                                                               \
    (a) = (b);                                                                                     \
    (b) = held;                                                                                    \
  } while (0)

// A digest of the entities of some kinds, to tell whether work that depends on them must be redone.
static uint64_t digest_entities(const Layout *layout, unsigned kinds, uint64_t digest) {
  EACH_ENTITY(entity, layout) {
    if (entity->hidden != 0 || !(kinds >> entity->kind & 1)) continue;
    digest = digest_add(digest + entity->kind, &entity->shape, sizeof entity->shape);
    digest = digest_add(digest, &entity->size, sizeof entity->size);
  }
  return digest;
}

// Returns whether the ground has changed.
static bool update_terrain(World *world, const Layout *layout, bool resized) {
  bool caves = layout_count(layout, ENTITY_CAVES) > 0;
  unsigned painted = ~0u << ENTITY_WALL | 1 << ENTITY_NEST | (unsigned)caves << ENTITY_FOOD;
  uint64_t size = (uint64_t)layout->width << 48 | (uint64_t)layout->height << 32;
  uint64_t paint = digest_entities(layout, painted, size | (caves ? layout->seed : 0));
  uint64_t survey = digest_entities(layout, ~painted, paint + (uint64_t)world->gait.ray_samples);
  bool changed = resized || survey != world->survey_digest;
  if (resized || paint != world->paint_digest) terrain_paint(&world->terrain, layout);
  if (changed) terrain_survey(&world->terrain, layout);
  world->paint_digest = paint;
  world->survey_digest = survey;
  return changed;
}

static void close_colonies(World *world, const Change *change) {
  for (int old = 0; old < world->colony_count; old++) {
    bool stays = false;
    for (int i = 0; i < change->colony_count; i++) stays = stays || change->source[i] == old;
    if (stays) continue;
    Colony *colony = &world->colonies[old];
    while (colony->count) world_remove_ant(world, old, colony->count - 1);
    world->delivered_by_gone += colony->delivered;
    colony_free(colony);
  }
}

static void reorder_colonies(World *world, Change *change) {
  Colony colonies[MAX_COLONIES] = {0};
  int watched = world->watched_colony;
  for (int i = 0; i < change->colony_count; i++) {
    Colony *from =
        change->source[i] < 0 ? &change->founded[i] : &world->colonies[change->source[i]];
    SWAP(Colony, colonies[i], *from);
    colonies[i].id = change->nests[i]->id;
    colonies[i].nest = shape_centre(&change->nests[i]->shape);
    colonies[i].nest_radius = change->nests[i]->shape.v[2];
    if (change->source[i] == watched) world->watched_colony = i;
  }
  memcpy(world->colonies, colonies, sizeof colonies);
  world->colony_count = change->colony_count;
}

// Laden ants remember their pile by its index, which may have changed.
static void renumber_morsels(World *world, const Food *before) {
  bool same = before->count <= world->food.count;
  for (int i = 0; same && i < before->count; i++)
    same = before->piles[i].id == world->food.piles[i].id;
  for (int number = 0; number < world->colony_count && !same; number++) {
    Colony *colony = &world->colonies[number];
    for (int ant = 0; ant < colony->count; ant++) {
      int32_t state = colony->state[ant];
      if (!(state & ANT_LADEN) || ant_memory(state) == NO_PILE) continue;
      colony->state[ant] =
          ant_with_memory(state, food_find(&world->food, before->piles[ant_memory(state)].id));
    }
  }
}

static void populate(World *world, int number, int wanted, bool newly_mortal) {
  Colony *colony = &world->colonies[number];
  for (int ant = 0; newly_mortal && ant < colony->count; ant++)
    colony->born[ant] = colony->fed[ant] = world->tick;
  if (wanted == colony->wanted) return;
  colony->wanted = wanted;
  uint32_t key = random_key(random_key(world->seed, (uint32_t)number + 8), world->tick);
  while (colony->count > wanted) world_remove_ant(world, number, colony->count - 1);
  while (colony->count < wanted) colony_add(colony, &world->terrain, key, world->tick);
}

// Leaves in `change` the pieces that it replaced.
static void commit(Change *change, World *world, const Layout *layout) {
  bool newly_mortal = ants_are_mortal(&layout->params) && !ants_are_mortal(&world->params);
  world->seed = layout->seed;
  world->params = layout->params;
  world->gait = gait_of(&layout->params);

  close_colonies(world, change);
  reorder_colonies(world, change);
  if (change->resized) SWAP(Terrain, world->terrain, change->terrain);
  bool ground_changed = update_terrain(world, layout, change->resized);
  if (change->new_trails) {
    if (!change->resized)
      trails_inherit(&change->trails, &world->trails, &world->terrain, change->source);
    SWAP(Trails, world->trails, change->trails);
  }
  SWAP(Food, world->food, change->food);
  SWAP(Gates, world->gates, change->gates);
  SWAP(int32_t *, world->meeting, change->meeting);
  SWAP(Shoal, world->shoal, change->shoal);
  renumber_morsels(world, &change->food);
  food_mark(&world->food, &world->terrain);
  for (int i = 0; i < world->colony_count; i++) {
    if (ground_changed) colony_rescue(&world->colonies[i], &world->terrain);
    populate(world, i, change->wanted[i], newly_mortal);
  }
  shoal_stock(&world->shoal, &change->shoal, &world->terrain, &world->params,
              random_key(world->seed + 64, world->tick));
}

bool world_sync(World *world, const Layout *layout, Error *error) {
  Change change = {0};
  bool ok = prepare(&change, world, layout);
  if (ok) commit(&change, world, layout);
  discard(&change);
  return ok ||
         fail(error, "there is not enough memory for this world; try fewer ants or a smaller one");
}
