// A scene's own scents, which all colonies share: a plane of cells for each.
//
// Unlike a trail, such a scent is not lost to the walls beside it, so it can fill a long tunnel. It
// does not spread into solid grains, but what is sprayed on them stays there and seeps out.
#pragma once

#include "base/parallel.h"
#include "sim/terrain.h"

typedef struct {
  float *store; // all the planes and a spare, with the terrain's margin round each
  float *planes[MAX_SCENTS], *spare;
  int count;
} Scents;

struct World;

bool scents_create(Scents *scents, const Terrain *terrain, int count);
void scents_free(Scents *scents);
// Copies the planes of the scents that both sets name.
void scents_inherit(Scents *to, const RuleSet *to_set, const Scents *from, const RuleSet *from_set,
                    const Terrain *terrain);
// Adds the amount to each cell of a shape, except for rock and water.
void scents_add(struct World *world, int scent, const Shape *shape, float amount);
// Takes the scent from under new rock and water, which would otherwise go on giving it off.
void scents_clear_rock(struct World *world);
// Ends a tick: sources give off scent, which spreads and fades.
void scents_advance(struct World *world, Pool *pool);
double scents_total(const Scents *scents, const Terrain *terrain, int scent);
