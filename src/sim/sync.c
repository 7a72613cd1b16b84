// world_sync, in two halves: first get every piece of memory that the change needs, leaving the
// world as it is; then make the change, which cannot fail. A layout that only adds to the last one,
// as a brush does, costs no more for all that is there already, and gives the same world.
#include <stdlib.h>

#include "base/random.h"
#include "sim/ants.h"

typedef struct {
  bool resized, new_trails;
  int first_new; // the entities before this one are those that the world has; 0 if that is not
                 // known
  Layout fixtures;
  Terrain terrain;
  Food food;
  Gates gates;
  Trails trails;
  Crowding counts;
  int32_t *meeting;
  Shoal shoal;

  int colony_count;
  const Entity *nests[MAX_COLONIES];
  int source[MAX_COLONIES]; // each colony's number before, or -1 if it is new
  Params params[MAX_COLONIES];
  // What the colonies need between them.
  bool field, crowding, fights;
  double markers;
  float longest_step; // units
  int sensor_cells;
  Colony founded[MAX_COLONIES];
} Change;

static void discard(Change *change) {
  terrain_free(&change->terrain);
  layout_free(&change->fixtures);
  food_free(&change->food);
  gates_free(&change->gates);
  trails_free(&change->trails);
  crowding_free(&change->counts);
  free(change->meeting);
  shoal_free(&change->shoal);
  for (int i = 0; i < MAX_COLONIES; i++) colony_free(&change->founded[i]);
}

static bool prepare_fixtures(Change *change, const World *world, const Layout *layout) {
  Layout known = change->first_new ? layout_copy(&world->fixtures) : layout_empty();
  rule_set_release(known.rule_set);
  change->fixtures = *layout;
  rule_set_share(layout->rule_set);
  change->fixtures.entities = known.entities;
  change->fixtures.count = known.count;
  change->fixtures.store = known.store;
  for (int i = change->first_new; i < layout->count; i++)
    if (entity_is_fixture(&layout->entities[i]) &&
        !layout_append(&change->fixtures, &layout->entities[i]))
      return false;
  return true;
}

static bool prepare_colony(Change *change, Colony *colony, const Params *params, const Rule *rule) {
  Gait gait = gait_of(params);
  int most = max_int((int)params->ants, params->birth_cost > 0 ? (int)params->birth_limit : 0);
  change->field |= !gait.use_markers;
  change->markers += trails_markers_needed(params, most);
  change->crowding |= params->crowding > 0 || rule_feels_crowd(rule);
  change->fights |= params->fights > 0;
  change->longest_step = max_float(change->longest_step, gait.step / UNIT);
  change->sensor_cells = max_int(change->sensor_cells, gait.ray_samples);
  return colony_reserve(colony, most, params, rule);
}

static bool prepare_colonies(Change *change, World *world, const Layout *layout) {
  EACH_ENTITY(entity, layout)
    if (entity_is(entity, ENTITY_NEST)) change->nests[change->colony_count++] = entity;
  assert(change->colony_count <= MAX_COLONIES);
  change->new_trails = change->colony_count != world->colony_count;
  for (int i = 0; i < change->colony_count; i++) {
    change->source[i] = -1;
    for (int old = 0; old < world->colony_count; old++)
      if (world->colonies[old].nest_id == change->nests[i]->id) change->source[i] = old;
    change->new_trails |= change->source[i] != i;
    change->params[i] = nest_params(layout, change->nests[i]);
    Colony *colony =
        change->source[i] < 0 ? &change->founded[i] : &world->colonies[change->source[i]];
    if (!prepare_colony(change, colony, &change->params[i],
                        rule_set_rule(layout->rule_set, change->nests[i]->rule)))
      return false;
  }
  return true;
}

static bool prepare(Change *change, World *world, const Layout *layout) {
  change->resized =
      layout->width != world->terrain.width || layout->height != world->terrain.height;
  if (change->resized && !terrain_create(&change->terrain, layout->width, layout->height))
    return false;
  const Terrain *terrain = change->resized ? &change->terrain : &world->terrain;
  if (!change->resized && layout->seed == world->seed &&
      layout->params.ants == world->params.ants && layout_extends(layout, &world->layout))
    change->first_new = world->layout.count;
  if (!prepare_fixtures(change, world, layout)) return false;
  if (!prepare_colonies(change, world, &change->fixtures)) return false;
  int markers = trails_marker_capacity(change->markers);
  change->new_trails |= change->resized || markers != world->trails.markers.capacity ||
                        change->field != world->trails.has_field;
  if (change->new_trails &&
      !trails_create(&change->trails, terrain, change->colony_count, change->field, markers))
    return false;
  if (change->crowding && (change->resized || !world->crowding.counts) &&
      !crowding_create(&change->counts, terrain))
    return false;
  if (change->fights && change->colony_count > 1) {
    change->meeting = malloc(sizeof *change->meeting * (size_t)terrain_cells(terrain));
    if (!change->meeting) return false;
  }
  return food_reserve(change->first_new ? &world->food : &change->food, layout,
                      change->first_new) &&
         gates_create(&change->gates, &change->fixtures, terrain, change->longest_step,
                      &world->gates) &&
         shoal_create(&change->shoal, &change->fixtures);
}

#define SWAP(type, a, b)                                                                           \
  do {                                                                                             \
    type held = (a);                                                                               \
    (a) = (b);                                                                                     \
    (b) = held;                                                                                    \
  } while (0)

// Adds the entities of some kinds to a digest, to tell whether work that depends on them must be
// redone.
static uint64_t digest_entities(const Layout *layout, int first, unsigned kinds, uint64_t digest) {
  for (int i = first; i < layout->count; i++) {
    const Entity *entity = &layout->entities[i];
    if (entity->hidden || !(kinds >> entity->kind & 1)) continue;
    digest = digest_add(digest + entity->kind, &entity->shape, sizeof entity->shape);
    const float rest[] = {entity->size, (float)entity->pieces,
                          entity->pieces ? (float)entity->amount : 0, entity->locked,
                          entity_stroke(entity) > 0};
    digest = digest_add(digest, rest, sizeof rest);
  }
  return digest;
}

static void repaint(World *world, int first_new, uint64_t digest) {
  Terrain *terrain = &world->terrain;
  Box changed = {0};
  if (!first_new ||
      !terrain_paint_more(terrain, &world->layout, first_new, &world->fixtures, &changed)) {
    terrain_paint(terrain, &world->layout);
    changed = (Box){0, 0, MAX_WORLD, MAX_WORLD};
  }
  memmove(world->repaints + 1, world->repaints, sizeof(Repaint) * (RECENT_REPAINTS - 1));
  world->repaints[0] = (Repaint){world->paint_digest, changed};
  world->paint_digest = digest;
}

// Returns whether the ground has changed.
static bool update_terrain(World *world, int first_new, int sensor_cells) {
  const Layout *layout = &world->layout, *fixtures = &world->fixtures;
  if (!first_new) world->shapes_digest = world->piles_digest = 0;
  world->shapes_digest =
      digest_entities(layout, first_new, ~0u << ENTITY_WALL, world->shapes_digest);
  world->piles_digest = digest_entities(layout, first_new, 1 << ENTITY_FOOD | 1 << ENTITY_CRUMBS,
                                        world->piles_digest);

  bool caves = layout_count(fixtures, ENTITY_CAVES) > 0;
  const uint64_t painted[] = {(uint64_t)layout->width, (uint64_t)layout->height,
                              world->shapes_digest,
                              digest_entities(fixtures, 0, 1 << ENTITY_NEST, 0),
                              caves ? world->piles_digest + layout->seed : 0};
  uint64_t paint = digest_add(0, painted, sizeof painted);
  if (paint != world->paint_digest) repaint(world, first_new, paint);

  const uint64_t surveyed[] = {paint, world->piles_digest, (uint64_t)sensor_cells, layout->seed,
                               digest_entities(fixtures, 0, 1 << ENTITY_GATE, 0)};
  uint64_t survey = digest_add(0, surveyed, sizeof surveyed);
  bool changed = survey != world->survey_digest;
  if (changed) terrain_survey(&world->terrain, fixtures, sensor_cells);
  world->survey_digest = survey;
  terrain_show_piles(&world->terrain);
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

// Fields that come into use start afresh, whatever was left in them.
static void configure_colony(Colony *colony, const World *world, const Entity *nest,
                             const Params *params) {
  const Rule *rule = rule_set_rule(world->layout.rule_set, nest->rule);
  bool newly_mortal = ants_are_mortal(params) && !ants_are_mortal(&colony->params);
  for (int ant = 0; newly_mortal && ant < colony->count; ant++)
    colony->born[ant] = colony->fed[ant] = world->tick;
  for (int ant = 0; rule && !colony->rule && ant < colony->count; ant++)
    colony->memory[ant] = colony->walked[ant] = colony->lay[ant] = 0;
  colony->nest_id = nest->id;
  colony->nest = shape_centre(&nest->shape);
  colony->nest_radius = nest->shape.v[2];
  colony->starts_anywhere = nest->start == START_ANYWHERE;
  colony->params = *params;
  colony->gait = gait_of(params);
  colony->rule = rule;
}

static void reorder_colonies(World *world, Change *change) {
  Colony colonies[MAX_COLONIES] = {0};
  for (int i = 0; i < change->colony_count; i++) {
    Colony *from =
        change->source[i] < 0 ? &change->founded[i] : &world->colonies[change->source[i]];
    SWAP(Colony, colonies[i], *from);
    configure_colony(&colonies[i], world, change->nests[i], &change->params[i]);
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
          ant_with_memory(state, food_find_same(&world->food, &before->piles[ant_memory(state)]));
    }
  }
}

static void update_food(World *world, Change *change) {
  int first_pile = change->first_new ? world->food.count : 0;
  if (!change->first_new) SWAP(Food, world->food, change->food);
  food_add(&world->food, &world->layout, change->first_new, &change->food);
  renumber_morsels(world, &change->food);
  food_mark(&world->food, first_pile, &world->terrain);
}

static void populate(World *world, int number) {
  Colony *colony = &world->colonies[number];
  int wanted = (int)colony->params.ants;
  if (wanted == colony->wanted) return;
  colony->wanted = wanted;
  uint32_t key = world_random_key(world, STREAM_NEW_ANTS, number);
  while (colony->count > wanted) world_remove_ant(world, number, colony->count - 1);
  while (colony->count < wanted) world_add_ant(world, number, key);
}

// Leaves in `change` the pieces that it replaced.
static void commit(Change *change, World *world, const Layout *layout) {
  world->seed = layout->seed;
  world->params = layout->params;

  Layout kept = layout_copy(layout);
  layout_free(&world->layout);
  world->layout = kept;
  SWAP(Layout, world->fixtures, change->fixtures);
  if (change->resized) SWAP(Terrain, world->terrain, change->terrain);

  // The piles come first, so that the ants of a nest that closes can put their morsels back.
  update_food(world, change);
  close_colonies(world, change);
  reorder_colonies(world, change);
  bool ground_changed = update_terrain(world, change->first_new, change->sensor_cells);
  if (change->new_trails) {
    if (!change->resized)
      trails_inherit(&change->trails, &world->trails, &world->terrain, change->source);
    SWAP(Trails, world->trails, change->trails);
  }
  if (change->counts.counts || !change->crowding) SWAP(Crowding, world->crowding, change->counts);
  SWAP(Gates, world->gates, change->gates);
  SWAP(int32_t *, world->meeting, change->meeting);
  SWAP(Shoal, world->shoal, change->shoal);
  for (int i = 0; i < world->colony_count; i++) {
    if (ground_changed) colony_rescue(&world->colonies[i], &world->terrain);
    populate(world, i);
  }
  shoal_stock(&world->shoal, &change->shoal, &world->terrain, &world->params,
              world_random_key(world, STREAM_NEW_FISH, 0));
}

bool world_sync(World *world, const Layout *layout, Error *error) {
  Change change = {0};
  bool ok = prepare(&change, world, layout);
  if (ok) commit(&change, world, layout);
  discard(&change);
  return ok ||
         fail_as(error, FORMICARY_MEMORY,
                 "there is not enough memory for this world; try fewer ants or a smaller one");
}
