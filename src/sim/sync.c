// world_sync, in two halves: first get every piece of memory that the change needs, leaving the
// world as it is; then make the change, which cannot fail. A layout that only adds to the last one,
// as a brush does, costs no more for all that is there already, and gives the same world.
#include <stdatomic.h>
#include <stdlib.h>

#include "base/random.h"
#include "sim/ants.h"
#include "sim/deeds.h"

// How a list of names differs between two sets.
typedef struct {
  bool is_any;
  int sources[MAX_SCENTS]; // where each name was in the old list, or -1
} Renaming;
static_assert(MAX_KEPT <= MAX_SCENTS && MAX_GRAIN_KINDS <= MAX_SCENTS,
              "scents are the longest list");

// The parts that are made ahead of the change, to be swapped into the world.
typedef struct {
  bool resized, new_trails, new_scents;
  int first_new; // the world already has the entities before this one; 0 if that is not known
  Layout fixtures;
  Terrain terrain;
  Roster roster;
  Food food;
  Gates gates;
  Trails trails;
  Scents scents;
  GrainPlan grains;
  Renaming kept;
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
  int sensor_cells;
  Colony founded[MAX_COLONIES];
} Prepared;

static void discard(Prepared *prepared) {
  terrain_free(&prepared->terrain);
  layout_free(&prepared->fixtures);
  roster_free(&prepared->roster);
  food_free(&prepared->food);
  gates_free(&prepared->gates);
  trails_free(&prepared->trails);
  scents_free(&prepared->scents);
  grain_plan_free(&prepared->grains);
  crowding_free(&prepared->counts);
  free(prepared->meeting);
  shoal_free(&prepared->shoal);
  for (int i = 0; i < MAX_COLONIES; i++) colony_free(&prepared->founded[i]);
}

static bool prepare_fixtures(Prepared *prepared, const World *world, const Layout *layout) {
  Layout known = prepared->first_new ? layout_copy(&world->fixtures) : layout_empty();
  rule_set_release(known.rule_set);
  prepared->fixtures = *layout;
  rule_set_share(layout->rule_set);
  prepared->fixtures.entities = known.entities;
  prepared->fixtures.count = known.count;
  prepared->fixtures.store = known.store;
  for (int i = prepared->first_new; i < layout->count; i++)
    if (entity_is_fixture(&layout->entities[i]) &&
        !layout_append(&prepared->fixtures, &layout->entities[i]))
      return false;
  return true;
}

// A rule may aim an ant's sensors as far as any can reach. A scene is refused if a rule names its
// colony's scents under `trails markers`, but a hand that overrules a timed `set` can lead there.
static Gait gait_with(const Params *params, const Rule *rule) {
  Gait gait = gait_of(params);
  if (rule_aims_sensors(rule)) gait.ray_samples = MAX_SENSE_DISTANCE / CELL;
  if (rule_names_colony_scents(rule)) gait.use_markers = false;
  return gait;
}

static Renaming find_renaming(const RuleSet *was, const RuleSet *is, NamedSort sort) {
  Renaming renaming = {0};
  for (int i = 0; i < MAX_SCENTS; i++) {
    const char *name = rule_set_name(is, sort, i);
    renaming.sources[i] = *name ? rule_set_find(was, sort, name) : -1;
    renaming.is_any |= strcmp(rule_set_name(was, sort, i), name) != 0;
  }
  return renaming;
}

static bool prepare_colony(Prepared *prepared, Colony *colony, const Params *params,
                           const Rule *rule) {
  Gait gait = gait_with(params, rule);
  int most = max_int((int)params->ants, params->birth_cost > 0 ? (int)params->birth_limit : 0);
  prepared->field |= !gait.use_markers;
  prepared->markers += trails_markers_needed(params, most);
  prepared->crowding |= params->crowding > 0 || rule_feels_crowd(rule);
  prepared->fights |= params->fights > 0;
  prepared->sensor_cells = max_int(prepared->sensor_cells, gait.ray_samples);
  return colony_reserve(colony, most, params, rule,
                        own_fields_for(rule, prepared->fixtures.rule_set));
}

static bool prepare_colonies(Prepared *prepared, World *world, const Layout *layout) {
  EACH_ENTITY(entity, layout)
    if (entity_is(entity, ENTITY_NEST)) prepared->nests[prepared->colony_count++] = entity;
  assert(prepared->colony_count <= MAX_COLONIES);
  prepared->new_trails = prepared->colony_count != world->colony_count;
  for (int i = 0; i < prepared->colony_count; i++) {
    prepared->source[i] = -1;
    for (int old = 0; old < world->colony_count; old++)
      if (world->colonies[old].nest_id == prepared->nests[i]->id) prepared->source[i] = old;
    prepared->new_trails |= prepared->source[i] != i;
    prepared->params[i] = nest_params(layout, prepared->nests[i]);
    Colony *colony =
        prepared->source[i] < 0 ? &prepared->founded[i] : &world->colonies[prepared->source[i]];
    if (!prepare_colony(prepared, colony, &prepared->params[i],
                        rule_set_rule(layout->rule_set, prepared->nests[i]->rule)))
      return false;
  }
  return true;
}

static bool prepare(Prepared *prepared, World *world, const Layout *layout) {
  prepared->resized =
      layout->width != world->terrain.width || layout->height != world->terrain.height;
  if (prepared->resized && !terrain_create(&prepared->terrain, layout->width, layout->height))
    return false;
  const Terrain *terrain = prepared->resized ? &prepared->terrain : &world->terrain;
  if (!prepared->resized && layout->seed == world->seed &&
      layout->params.ants == world->params.ants &&
      layout_common_start(layout, &world->layout) == world->layout.count)
    prepared->first_new = world->layout.count;
  if (!roster_copy(&prepared->roster, &world->roster) ||
      !roster_follow(&prepared->roster, layout, prepared->first_new) ||
      !absence_begin(&prepared->roster, world))
    return false;
  if (!prepare_fixtures(prepared, world, layout)) return false;
  if (!prepare_colonies(prepared, world, &prepared->fixtures)) return false;
  int markers = trails_marker_capacity(prepared->markers);
  prepared->new_trails |= prepared->resized || markers != world->trails.markers.capacity ||
                          prepared->field != world->trails.has_field;
  if (prepared->new_trails &&
      !trails_create(&prepared->trails, terrain, prepared->colony_count, prepared->field, markers))
    return false;
  const RuleSet *was = world->layout.rule_set, *is = layout->rule_set;
  prepared->kept = find_renaming(was, is, NAMED_KEPT);
  prepared->new_scents = prepared->resized || find_renaming(was, is, NAMED_SCENT).is_any;
  if (prepared->new_scents &&
      !scents_create(&prepared->scents, terrain, rule_set_count(is, NAMED_SCENT)))
    return false;
  if (!grains_prepare(&prepared->grains, world, layout, terrain, prepared->resized)) return false;
  if (prepared->grains.has_solid) prepared->sensor_cells = FEELS_EVERYWHERE;
  if (prepared->crowding && (prepared->resized || !world->crowding.counts) &&
      !crowding_create(&prepared->counts, terrain))
    return false;
  if (prepared->fights && prepared->colony_count > 1) {
    prepared->meeting = malloc(sizeof *prepared->meeting * (size_t)terrain_cells(terrain));
    if (!prepared->meeting) return false;
  }
  return food_reserve(prepared->first_new ? &world->food : &prepared->food, layout,
                      prepared->first_new) &&
         gates_create(&prepared->gates, &prepared->fixtures, terrain, &world->gates) &&
         shoal_create(&prepared->shoal, &prepared->fixtures);
}

// Adds the entities of some kinds to a digest, to tell whether work that depends on them must be
// redone.
static uint64_t digest_entities(const Layout *layout, int first, unsigned kinds, uint64_t digest) {
  for (int i = first; i < layout->count; i++) {
    const Entity *entity = &layout->entities[i];
    if (entity->hidden || !(kinds >> entity->kind & 1)) continue;
    digest = digest_add(digest + entity->kind, &entity->shape, sizeof entity->shape);
    const float rest[] = {
        entity->size,   (float)entity->pieces,     entity->pieces ? (float)entity->amount : 0,
        entity->locked, entity_stroke(entity) > 0, entity->no_hole};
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

static void close_colonies(World *world, const Prepared *prepared) {
  for (int old = 0; old < world->colony_count; old++) {
    bool stays = false;
    for (int i = 0; i < prepared->colony_count; i++) stays = stays || prepared->source[i] == old;
    if (stays) continue;
    Colony *colony = &world->colonies[old];
    while (colony->count) world_remove_ant(world, old, colony->count - 1);
    world->delivered_by_gone += colony->delivered;
    colony_free(colony);
  }
}

// Each kept number goes with its name, and one with a new name starts at 0.
static void carry_kept(Colony *colony, unsigned used_before, const Renaming *kept) {
  for (int ant = 0; ant < colony->count; ant++) {
    float before[MAX_KEPT];
    for (int n = 0; n < MAX_KEPT; n++)
      before[n] = used_before >> (OWN_KEPT + n) & 1 ? colony->own[OWN_KEPT + n][ant] : 0;
    for (int n = 0; n < MAX_KEPT; n++)
      if (colony->own_used >> (OWN_KEPT + n) & 1)
        colony->own[OWN_KEPT + n][ant] = kept->sources[n] < 0 ? 0 : before[kept->sources[n]];
  }
}

// Fields that come into use start afresh, whatever was left in them.
static void configure_colony(Colony *colony, const World *world, const Entity *nest,
                             const Params *params, const Renaming *kept) {
  const Rule *rule = rule_set_rule(world->layout.rule_set, nest->rule);
  const unsigned used_before = colony->own_used;
  colony->own_used = own_fields_for(rule, world->layout.rule_set);
  EACH_OWN_FIELD(n, colony)
  if (!(used_before >> n & 1)) memset(colony->own[n], 0, sizeof(float) * (size_t)colony->count);
  if (kept->is_any) carry_kept(colony, used_before, kept);
  bool newly_mortal = ants_are_mortal(params) && !ants_are_mortal(&colony->params);
  for (int ant = 0; newly_mortal && ant < colony->count; ant++)
    colony->born[ant] = colony->fed[ant] = world->tick;
  for (int ant = 0; rule && !colony->rule && ant < colony->count; ant++)
    colony->memory[ant] = colony->walked[ant] = colony->lay[ant] = 0;
  bool had_delays = ants_may_be_delayed(colony);
  colony->nest_id = nest->id;
  colony->nest = shape_centre(&nest->shape);
  colony->nest_radius = nest->shape.v[2];
  colony->starts_anywhere = nest->start == START_ANYWHERE;
  colony->params = *params;
  colony->has_hole = !nest->no_hole;
  colony->leaves_food = nest->leaves_food;
  colony->gait = gait_with(params, rule);
  // In a new colony the first cohort has just set out, as if after its turn.
  for (int i = 0; !colony->turns && i < COHORTS; i++) colony->strides[i] = colony->gait.stride;
  if (!colony->turns) colony->turns = 1;
  colony->rule = rule;
  for (int ant = 0; had_delays && !ants_may_be_delayed(colony) && ant < colony->count; ant++)
    colony->state[ant] &= ~ANT_DELAY;
}

static void reorder_colonies(World *world, Prepared *prepared) {
  Colony colonies[MAX_COLONIES] = {0};
  for (int i = 0; i < prepared->colony_count; i++) {
    Colony *from =
        prepared->source[i] < 0 ? &prepared->founded[i] : &world->colonies[prepared->source[i]];
    SWAP(Colony, colonies[i], *from);
    configure_colony(&colonies[i], world, prepared->nests[i], &prepared->params[i],
                     &prepared->kept);
  }
  memcpy(world->colonies, colonies, sizeof colonies);
  world->colony_count = prepared->colony_count;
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
      if (!(state & ANT_LADEN) || ant_pile(state) == NO_PILE) continue;
      colony->state[ant] =
          ant_with_pile(state, food_find_same(&world->food, &before->piles[ant_pile(state)]));
    }
  }
}

static void update_food(World *world, Prepared *prepared) {
  int first_pile = prepared->first_new ? world->food.count : 0;
  if (!prepared->first_new) SWAP(Food, world->food, prepared->food);
  food_add(&world->food, &world->layout, prepared->first_new, &prepared->food);
  absence_end_for_piles(world);
  renumber_morsels(world, &prepared->food);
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

// While the old ground and the old names still hold: ants that can hold no grain from now on put
// theirs down, and each scent and each count of grains is carried over by its name.
static void leave_old_layout(Prepared *prepared, World *world, const Layout *layout) {
  for (int old = 0; old < world->colony_count; old++) {
    const Colony *colony = &world->colonies[old];
    bool keeps_rule = false;
    for (int i = 0; i < prepared->colony_count; i++)
      keeps_rule |= prepared->source[i] == old && prepared->nests[i]->rule[0];
    for (int ant = 0; !keeps_rule && colony_may_hold_grains(colony) && ant < colony->count; ant++)
      ant_let_go(world, colony, ant);
  }
  const Renaming kinds = find_renaming(world->layout.rule_set, layout->rule_set, NAMED_GRAIN);
  const Grains old = world->grains;
  for (int kind = 0; kind < MAX_GRAIN_KINDS; kind++) {
    const int source = kinds.sources[kind];
    world->grains.moved[kind] = source < 0 ? 0 : old.moved[source];
    world->grains.dug[kind] = source < 0 ? 0 : old.dug[source];
  }
  if (!prepared->new_scents) return;
  if (!prepared->resized)
    scents_inherit(&prepared->scents, layout->rule_set, &world->scents, world->layout.rule_set,
                   &world->terrain);
  SWAP(Scents, world->scents, prepared->scents);
}

// Leaves in `prepared` the pieces that it replaced.
static void commit(Prepared *prepared, World *world, const Layout *layout) {
  static atomic_uint syncs;
  world->sync_number = ++syncs;
  leave_old_layout(prepared, world, layout);
  world->seed = layout->seed;
  world->params = layout->params;

  Layout kept = layout_copy(layout);
  layout_free(&world->layout);
  world->layout = kept;
  SWAP(Roster, world->roster, prepared->roster);
  SWAP(Layout, world->fixtures, prepared->fixtures);
  if (prepared->resized) SWAP(Terrain, world->terrain, prepared->terrain);

  // The piles come first, so that the ants of a nest that closes can put their morsels back.
  update_food(world, prepared);
  close_colonies(world, prepared);
  reorder_colonies(world, prepared);
  bool ground_changed = update_terrain(world, prepared->first_new, prepared->sensor_cells);
  ground_changed |= grains_commit(&prepared->grains, world, ground_changed);
  if (ground_changed) scents_clear_rock(world);
  if (prepared->new_trails) {
    if (!prepared->resized)
      trails_inherit(&prepared->trails, &world->trails, &world->terrain, prepared->source);
    SWAP(Trails, world->trails, prepared->trails);
  }
  if (prepared->counts.counts || !prepared->crowding)
    SWAP(Crowding, world->crowding, prepared->counts);
  SWAP(Gates, world->gates, prepared->gates);
  absence_end_for_counts(world);
  label_colonies(world);
  SWAP(int32_t *, world->meeting, prepared->meeting);
  SWAP(Shoal, world->shoal, prepared->shoal);
  for (int i = 0; i < world->colony_count; i++) {
    if (ground_changed) colony_rescue(&world->colonies[i], &world->terrain);
    populate(world, i);
  }
  grains_settle(&world->grains, &world->terrain);
  shoal_stock(&world->shoal, &prepared->shoal, &world->terrain, &world->params,
              world_random_key(world, STREAM_NEW_FISH, 0));
}

bool world_sync(World *world, const Layout *layout, Error *error) {
  Prepared prepared = {0};
  bool ok = prepare(&prepared, world, layout);
  if (ok) commit(&prepared, world, layout);
  discard(&prepared);
  return ok ||
         fail_as(error, FORMICARY_MEMORY,
                 "there is not enough memory for this world; try fewer ants or a smaller one");
}
