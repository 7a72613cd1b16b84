// Brings the grains into line with a layout. A batch that is new is placed, and one that has gone
// takes its grains with it, wherever they are by now. One that has changed does both.
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "sim/world.h"

void grain_plan_free(GrainPlan *plan) {
  grains_free(&plan->fresh);
  free(plan->batches.items);
  free(plan->clearings.items);
  free(plan->batch_places);
  free(plan->clearing_places);
}

static Grain grain_of_batch(const Layout *layout, const Deposits *batches, int batch) {
  const Deposit *deposit = &batches->items[batch];
  const bool is_solid = layout->entities[deposit->place].solid;
  assert(deposit->kind >= 0);
  return (Grain)(batch | grain_of_kind(deposit->kind) | (is_solid ? GRAIN_SOLID : 0));
}

Pixel grain_kind_colour(const Layout *layout, int kind) {
  static const Pixel STANDARD[MAX_GRAIN_KINDS] = {RGB(0xD9B475), RGB(0xFFF1CC), RGB(0xB5543C),
                                                  RGB(0x6F8FA8)};
  const char *name = rule_set_name(layout->rule_set, NAMED_GRAIN, kind);
  EACH_ENTITY(entity, layout)
    if (entity->kind == ENTITY_GRAINS && entity->colour && !strcmp(entity->material, name))
      return entity->colour;
  return STANDARD[kind];
}

static bool list_deposit(Deposits *list, const Layout *layout, const Entity *entity,
                         const Pixel *kind_colours) {
  const int kind = rule_set_find(layout->rule_set, NAMED_GRAIN, entity->material);
  const bool is_drawn_by_lot = entity->kind == ENTITY_GRAINS && entity->amount != FULL;
  int32_t facts[] = {entity->amount, entity->solid, kind,
                     is_drawn_by_lot ? (int32_t)layout->seed : 0};
  const uint64_t of_shape = digest_add(1, &entity->shape, sizeof entity->shape);
  const uint32_t key = (uint32_t)digest_add(of_shape, facts, sizeof facts);
  // A kind's number changes when one before it is forgotten, so a batch is known by the name.
  facts[2] = 0;
  const uint64_t digest = digest_add(digest_add(of_shape, facts, sizeof facts), entity->material,
                                     strlen(entity->material));
  if (!RESERVE(list->items, list->capacity, list->count + 1)) return false;
  list->items[list->count++] =
      (Deposit){.id = entity->id,
                .digest = digest,
                .key = key,
                .place = (int)(entity - layout->entities),
                .kind = kind,
                .is_new = true,
                .colour = entity->colour || kind < 0 ? entity->colour : kind_colours[kind]};
  return true;
}

// The deposit of the entity at that place in the layout, or -1.
static int find_deposit(const Deposits *list, int place) {
  int low = 0, high = list->count;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (list->items[middle].place < place)
      low = middle + 1;
    else
      high = middle;
  }
  return low < list->count && list->items[low].place == place ? low : -1;
}

// Gives each old deposit's place among the new, which are then no longer new. A brush only adds to
// them, and then needs no index.
static int *match(const Deposits *old, Deposits *now, const Layout *layout, bool *keeps_places) {
  int same = 0;
  while (same < min_int(old->count, now->count) && old->items[same].id == now->items[same].id)
    same++;
  EntityIndex index = {0};
  if (same < old->count && !entity_index_create(&index, layout)) return NULL;
  int *places = malloc(sizeof *places * ((size_t)old->count + 1));
  for (int i = 0; places && i < old->count; i++) {
    const int place = i < same ? i : find_deposit(now, entity_index_find(&index, old->items[i].id));
    places[i] = place >= 0 && now->items[place].digest == old->items[i].digest ? place : -1;
    if (places[i] >= 0) now->items[place].is_new = false;
    *keeps_places &= places[i] == i && now->items[i].colour == old->items[i].colour &&
                     now->items[i].kind == old->items[i].kind;
  }
  entity_index_free(&index);
  return places;
}

static int64_t cells_of(const Layout *layout, const Deposits *list) {
  int64_t cells = 0;
  for (int i = 0; i < list->count; i++) {
    const Box box =
        shape_box(&layout->entities[list->items[i].place].shape, layout->width, layout->height);
    cells += (int64_t)((box.x1 - box.x0) / CELL + 2) * ((box.y1 - box.y0) / CELL + 2);
  }
  return cells;
}

bool grains_prepare(GrainPlan *plan, World *world, const Layout *layout, const Terrain *terrain,
                    bool resized) {
  if (!rule_set_count(layout->rule_set, NAMED_GRAIN)) return true;
  const bool is_fresh = resized || !world->grains.cells;
  if (is_fresh && !grains_create(&plan->fresh, terrain)) return false;
  Grains *grains = is_fresh ? &plan->fresh : &world->grains;
  Pixel colours[MAX_GRAIN_KINDS];
  for (int kind = 0; kind < MAX_GRAIN_KINDS; kind++)
    colours[kind] = grain_kind_colour(layout, kind);
  EACH_ENTITY(entity, layout) {
    const bool is_batch = entity_is(entity, ENTITY_GRAINS);
    plan->has_solid |= is_batch && entity->solid;
    if (!is_batch && !(entity_is(entity, ENTITY_CLEAR) && plan->batches.count)) continue;
    if (!list_deposit(is_batch ? &plan->batches : &plan->clearings, layout, entity, colours))
      return false;
  }
  plan->keeps_places = true;
  plan->batch_places = match(&grains->batches, &plan->batches, layout, &plan->keeps_places);
  plan->clearing_places = match(&grains->clearings, &plan->clearings, layout, &plan->keeps_places);
  // No more can be swept than there are, nor than the clearings have cells.
  const int64_t placed = cells_of(layout, &plan->batches);
  const int64_t cleared = cells_of(layout, &plan->clearings);
  const int most_swept = (int)(placed < cleared ? placed : cleared);
  return plan->batch_places && plan->clearing_places &&
         RESERVE(grains->swept, grains->swept_capacity, grains->swept_count + most_swept);
}

// 0 if its batch has gone. `grains` has the new batches.
static Grain renumbered(const GrainPlan *plan, const Grains *grains, Grain grain) {
  const int batch = grain ? plan->batch_places[grain & GRAIN_BATCH] : -1;
  if (batch < 0) return 0;
  return (grain & ~(Grain)(GRAIN_BATCH | GRAIN_KIND)) |
         (Grain)(batch | grain_of_kind(grains->batches.items[batch].kind));
}

static void renumber_held(const GrainPlan *plan, const World *world, bool is_fresh) {
  for (const Colony *colony = world->colonies; colony < world->colonies + world->colony_count;
       colony++)
    for (int ant = 0; colony_may_hold_grains(colony) && ant < colony->count; ant++)
      colony->own[OWN_HELD][ant] =
          is_fresh ? 0 : (float)renumbered(plan, &world->grains, ant_held_grain(colony, ant));
}

static void put_back(Grains *grains, Terrain *terrain, Swept swept) {
  if (cell_is_free(grains, terrain, swept.cell))
    grains_set(grains, terrain, swept.cell, swept.grain);
  else
    grains_spill(grains, terrain, swept.cell, swept.grain, 1);
}

static void renumber(const GrainPlan *plan, World *world) {
  Grains *grains = &world->grains;
  Terrain *terrain = &world->terrain;
  grains_lift(grains, terrain);
  for (int cell = 0; cell < terrain_cells(terrain); cell++) {
    grains->cells[cell] = renumbered(plan, grains, grains->cells[cell]);
    grains->beds[cell] = 0;
  }
  grains_lower(grains, terrain);
  grains_recount(grains, terrain);
  int kept = 0;
  for (int i = 0; i < grains->swept_count; i++) {
    Swept swept = grains->swept[i];
    swept.clearing = plan->clearing_places[swept.clearing];
    swept.grain = renumbered(plan, grains, swept.grain);
    if (swept.grain && swept.clearing >= 0) grains->swept[kept++] = swept;
    if (swept.grain && swept.clearing < 0) put_back(grains, terrain, swept);
  }
  grains->swept_count = kept;
}

// Each free cell of the shape is as likely as any other to get one. Those that the shape has no
// room for lie loose round it.
static void place(World *world, const Entity *entity, Grain grain, uint32_t key) {
  Grains *grains = &world->grains;
  Terrain *terrain = &world->terrain;
  int room = 0, last = -1;
  for (CellRun run = {0}; terrain_next_run(terrain, &entity->shape, &run); last = run.first)
    for (int cell = run.first; cell < run.end; cell++) room += cell_is_free(grains, terrain, cell);
  int left = entity->amount == FULL ? room : entity->amount;
  for (CellRun run = {0}; terrain_next_run(terrain, &entity->shape, &run);)
    for (int cell = run.first; cell < run.end && room > 0; cell++) {
      if (!cell_is_free(grains, terrain, cell)) continue;
      if ((int)(random_key(key, (uint32_t)cell) % (uint32_t)room--) >= left) continue;
      grains_set(grains, terrain, cell, grain);
      left--;
    }
  if (last < 0) return;
  const Vec2 centre = shape_centre(&entity->shape);
  const int col = clamp_int(floor_int(centre.x / CELL), 0, terrain->cols - 1);
  const int row = clamp_int(floor_int(centre.y / CELL), 0, terrain->rows - 1);
  grains_spill(grains, terrain, row * terrain->cols + col, grain, left);
}

static void mark_bed(World *world, const Shape *shape, Grain grain) {
  for (CellRun run = {0}; terrain_next_run(&world->terrain, shape, &run);)
    for (int cell = run.first; cell < run.end; cell++) {
      if (world->grains.beds[cell]) continue;
      world->grains.beds[cell] = grain;
      grains_touch(&world->grains, &world->terrain, cell);
    }
}

// A clearing that is not new sweeps only the batches that are. A brush leaves locked ones alone.
static void sweep(World *world, int number) {
  Grains *grains = &world->grains;
  assert(grains->batches.items); // a clearing is listed only after a batch
  const Deposit *clearing = &grains->clearings.items[number];
  const Entity *entity = &world->layout.entities[clearing->place];
  for (CellRun run = {0}; terrain_next_run(&world->terrain, &entity->shape, &run);)
    for (int cell = run.first; cell < run.end; cell++) {
      const Grain grain = grains->cells[cell];
      if (!grain || grain & GRAIN_BURIED || grains->swept_count == grains->swept_capacity) continue;
      const Deposit *batch = &grains->batches.items[grain & GRAIN_BATCH];
      if (batch->place > clearing->place || !(batch->is_new || clearing->is_new)) continue;
      if (entity_stroke(entity) && world->layout.entities[batch->place].locked) continue;
      grains->swept[grains->swept_count++] = (Swept){number, cell, grain};
      grains_set(grains, &world->terrain, cell, 0);
    }
}

// In the layout's order. Returns whether any of it was new.
static bool apply_deposits(World *world, bool marks_all_beds) {
  const Grains *grains = &world->grains;
  const Deposits *batches = &grains->batches, *clearings = &grains->clearings;
  bool has_placed = false;
  for (int batch = 0, clearing = 0; batch <= batches->count; batch++) {
    const Deposit *next = batch < batches->count ? &batches->items[batch] : NULL;
    for (; clearing < clearings->count && (!next || clearings->items[clearing].place < next->place);
         clearing++)
      if (has_placed || clearings->items[clearing].is_new) sweep(world, clearing);
    if (!next) break;
    const Entity *entity = &world->layout.entities[next->place];
    const Grain grain = grain_of_batch(&world->layout, batches, batch);
    if (entity->solid && entity->amount == FULL && (next->is_new || marks_all_beds))
      mark_bed(world, &entity->shape, grain);
    if (next->is_new) place(world, entity, grain, next->key);
    has_placed |= next->is_new;
  }
  return has_placed;
}

// Ants come out of a nest, and are sent back to it, so no grain there is solid.
static void loosen_nests(World *world) {
  for (const Colony *colony = world->colonies; colony < world->colonies + world->colony_count;
       colony++) {
    const float radius = max_float(colony->has_hole ? colony->nest_radius : 0, 2 * CELL);
    const Shape open = {SHAPE_CIRCLE, {colony->nest.x, colony->nest.y, radius}};
    for (CellRun run = {0}; terrain_next_run(&world->terrain, &open, &run);)
      for (int cell = run.first; cell < run.end; cell++) {
        const Grain grain = world->grains.cells[cell];
        if (grain & GRAIN_SOLID)
          grains_set(&world->grains, &world->terrain, cell, grain & ~(Grain)GRAIN_SOLID);
      }
  }
}

static void carry_unplaced(GrainPlan *plan, const Deposits *old) {
  for (int i = 0; i < old->count; i++) {
    if (plan->batch_places[i] < 0) continue;
    Deposit *batch = &plan->batches.items[plan->batch_places[i]];
    batch->unplaced = old->items[i].unplaced;
    batch->unplaced_at = old->items[i].unplaced_at;
  }
}

bool grains_commit(GrainPlan *plan, World *world, bool surveyed) {
  Grains *grains = &world->grains;
  const bool has_kinds = plan->batch_places, is_fresh = plan->fresh.cells;
  if (!has_kinds || is_fresh) {
    if (!surveyed) grains_lift(grains, &world->terrain);
    const Grains old = *grains;
    *grains = plan->fresh;
    plan->fresh = old;
  }
  if (!has_kinds) return false;
  grains->falls = world->params.gravity > 0;
  if (surveyed) grains_lower(grains, &world->terrain);
  carry_unplaced(plan, &grains->batches);
  SWAP(Deposits, grains->batches, plan->batches);
  SWAP(Deposits, grains->clearings, plan->clearings);
  if (is_fresh || !plan->keeps_places) renumber_held(plan, world, is_fresh);
  if (!plan->keeps_places) renumber(plan, world);
  const bool has_placed = apply_deposits(world, !plan->keeps_places);
  loosen_nests(world);
  grains_disturb_all(grains, &world->terrain);
  return plan->has_solid && (has_placed || !plan->keeps_places);
}
