#include "sim/scents.h"

#include <stdlib.h>

#include "sim/world.h"

bool scents_create(Scents *scents, const Terrain *terrain, int count) {
  *scents = (Scents){0};
  if (!count) return true;
  const size_t margin = (size_t)terrain_margin(terrain);
  const size_t plane = (size_t)terrain_cells(terrain) + margin;
  scents->store = calloc(margin + plane * (size_t)(count + 1), sizeof(float));
  if (!scents->store) return false;
  for (; scents->count < count; scents->count++)
    scents->planes[scents->count] = scents->store + margin + plane * (size_t)scents->count;
  scents->spare = scents->store + margin + plane * (size_t)count;
  return true;
}

void scents_free(Scents *scents) {
  free(scents->store);
  *scents = (Scents){0};
}

void scents_inherit(Scents *to, const RuleSet *to_set, const Scents *from, const RuleSet *from_set,
                    const Terrain *terrain) {
  for (int i = 0; i < to->count; i++) {
    const int old = rule_set_find(from_set, NAMED_SCENT, rule_set_name(to_set, NAMED_SCENT, i));
    if (old >= 0)
      memcpy(to->planes[i], from->planes[old], sizeof(float) * (size_t)terrain_cells(terrain));
  }
}

void scents_add(World *world, int scent, const Shape *shape, float amount) {
  const Terrain *terrain = &world->terrain;
  float *plane = world->scents.planes[scent];
  for (CellRun run = {0}; terrain_next_run(terrain, shape, &run);)
    for (int cell = run.first; cell < run.end; cell++)
      if (!cell_is_rock(&world->grains, terrain, cell)) plane[cell] += amount;
}

void scents_clear_rock(World *world) {
  const Scents *scents = &world->scents;
  for (int cell = 0; scents->count && cell < terrain_cells(&world->terrain); cell++) {
    if (!cell_is_rock(&world->grains, &world->terrain, cell)) continue;
    for (int scent = 0; scent < scents->count; scent++) scents->planes[scent][cell] = 0;
  }
}

static void advance(World *world, Pool *pool, int scent) {
  const RuleSet *rule_set = world->layout.rule_set;
  assert(rule_set);
  const float seconds = (float)SPREAD_TICKS / TICKS_PER_SECOND;
  EACH_ENTITY(source, &world->fixtures)
    if (source->kind == ENTITY_SOURCE &&
        !strcmp(source->material, rule_set_name(rule_set, NAMED_SCENT, scent)))
      scents_add(world, scent, &source->shape, source->rate * seconds);
  const Setting *settings = rule_set->scents[scent].settings;
  const float half_life = setting_value(settings[TRAIT_HALF_LIFE], &world->params);
  Scents *scents = &world->scents;
  Spread spread = {.from = scents->planes[scent],
                   .to = scents->spare,
                   .ground = world->terrain.ground,
                   .cols = world->terrain.cols,
                   .cells = terrain_cells(&world->terrain),
                   .keep = (float)power_of_two(-(double)seconds / half_life),
                   .share = setting_value(settings[TRAIT_DIFFUSION], &world->params) / 4};
  parallel_for(pool, PICK_KERNEL(world->simd, field_seep_band), &spread,
               divide_up(spread.cells, SPREAD_BAND));
  scents->spare = scents->planes[scent];
  scents->planes[scent] = spread.to;
}

void scents_advance(World *world, Pool *pool) {
  for (int scent = 0; scent < world->scents.count; scent++)
    if ((world->tick + (uint32_t)scent) % SPREAD_TICKS == 1) advance(world, pool, scent);
}

double scents_total(const Scents *scents, const Terrain *terrain, int scent) {
  double total = 0;
  for (int cell = 0; cell < terrain_cells(terrain); cell++) total += scents->planes[scent][cell];
  return total;
}
