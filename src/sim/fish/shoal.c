// Keeps the fish: stocking ponds, and finding neighbours. boids.c moves them.
#include <stdlib.h>

#include "base/random.h"
#include "sim/fish/fish.h"

enum { PLACING_TRIES = 24, SCARE_TICKS = 20 };

bool shoal_create(Shoal *shoal, const Layout *layout) {
  *shoal =
      (Shoal){.schools = calloc((size_t)layout_count(layout, ENTITY_POND) + 1, sizeof(School))};
  if (!shoal->schools) return false;
  int fish = 0;
  EACH_ENTITY(entity, layout) {
    if (entity_is(entity, ENTITY_WAYPOINT))
      shoal->waypoints[shoal->waypoint_count++] = shape_centre(&entity->shape);
    if (!entity_is(entity, ENTITY_POND) || entity->amount == 0) continue;
    shoal->schools[shoal->school_count++] = (School){.id = entity->id,
                                                     .pond = entity->shape,
                                                     .wanted = entity->amount,
                                                     .lead = (Lead)entity->lead};
    fish += entity->amount;
  }
  if (!fish) return true;
  const Params *params = &layout->params;
  float radius = max_float(max_float(params->cohesion_radius, params->alignment_radius),
                           max_float(params->separation_radius, 16));
  shoal->fish = calloc((size_t)fish, sizeof(Fish));
  shoal->sorting = calloc((size_t)fish, sizeof(Fish));
  return shoal->fish && shoal->sorting &&
         grid_create(&shoal->grid, (float)layout->width, (float)layout->height, radius, 1, fish);
}

void shoal_free(Shoal *shoal) {
  free(shoal->fish);
  free(shoal->sorting);
  free(shoal->schools);
  grid_free(&shoal->grid);
  *shoal = (Shoal){0};
}

static bool find_water(const School *school, const Terrain *terrain, uint32_t key, Vec2 *at) {
  Box box = shape_box(&school->pond, terrain->width, terrain->height);
  for (uint32_t attempt = 0; attempt < PLACING_TRIES; attempt++) {
    float left, right, y = mix((float)box.y0, (float)box.y1, random_unit(key, 2 * attempt));
    if (!shape_span(&school->pond, y, &left, &right)) continue;
    left = max_float(left, (float)box.x0);
    right = min_float(right, (float)box.x1);
    Vec2 place = {mix(left, right, random_unit(key, 2 * attempt + 1)), y};
    if (!can_swim(terrain, place)) continue;
    *at = place;
    return true;
  }
  return false;
}

// Schools mostly keep their numbers, hence `guess`.
static School *find_school(const Shoal *shoal, uint32_t id, int guess) {
  for (int i = 0; i < shoal->school_count; i++) {
    School *school = &shoal->schools[(guess + i) % shoal->school_count];
    if (school->id == id) return school;
  }
  return NULL;
}

// A fish whose water has gone is put back elsewhere in its pond.
static void keep_fish(Shoal *shoal, const Shoal *before, const Terrain *terrain, uint32_t key) {
  for (int number = 0, guess = 0; number < before->school_count; number++) {
    School *school = find_school(shoal, before->schools[number].id, guess);
    before->schools[number].successor = school;
    if (school) guess = (int)(school - shoal->schools);
  }
  for (int i = 0; i < before->count; i++) {
    Fish fish = before->fish[i];
    const School *old = &before->schools[fish.school];
    School *school = old->successor;
    if (!school || fish.number >= (uint32_t)school->wanted || school->count == school->wanted)
      continue;
    if (!can_swim(terrain, fish.at) &&
        !find_water(school, terrain, random_key(~key, (uint32_t)i), &fish.at))
      continue;
    fish.school = (int32_t)(school - shoal->schools);
    school->waypoint = old->waypoint;
    school->target = old->target;
    school->count++;
    shoal->fish[shoal->count++] = fish;
  }
}

void shoal_stock(Shoal *shoal, const Shoal *before, const Terrain *terrain, const Params *params,
                 uint32_t key) {
  shoal->scare = before->scare;
  shoal->scared_until = before->scared_until;
  if (!shoal->school_count) return;
  keep_fish(shoal, before, terrain, key);
  float speed = min_float(params->fish_min_speed, params->fish_max_speed);
  for (int number = 0; number < shoal->school_count; number++) {
    School *school = &shoal->schools[number];
    Vec2 at = {0};
    // Once one place is found, it also serves any fish that finds none of its own.
    for (bool found = false; school->count < school->wanted; school->count++) {
      uint32_t own = random_key(key, (uint32_t)shoal->count);
      found = find_water(school, terrain, own, &at) || found;
      if (!found) break;
      shoal->fish[shoal->count++] =
          (Fish){.at = at,
                 .velocity = vec_scale(vec_of_turns(random_unit(own, 2 * PLACING_TRIES)), speed),
                 .number = (uint32_t)school->count,
                 .school = number};
    }
  }
  shoal_index(shoal, false);
}

void shoal_index(Shoal *shoal, bool backward) {
  // A counting sort by cell, which borrows the cells' own fields for its sums.
  Grid *grid = &shoal->grid;
  grid_clear(grid);
  for (int i = 0; i < shoal->count; i++) grid_cell_at(grid, 0, shoal->fish[i].at)->count++;
  for (int cell = 0, first = 0; cell < grid->cols * grid->rows; cell++) {
    grid->cells[cell].first = first;
    first += grid->cells[cell].count;
  }
  Fish *sorted = shoal->sorting;
  for (int i = 0; i < shoal->count; i++)
    sorted[grid_cell_at(grid, 0, shoal->fish[i].at)->first++] = shoal->fish[i];
  shoal->sorting = shoal->fish;
  shoal->fish = sorted;
  grid_clear(grid);
  for (int n = 0; n < shoal->count; n++) {
    int i = backward ? shoal->count - 1 - n : n;
    grid_add(grid, grid_cell_at(grid, 0, sorted[i].at), i);
  }
}

int shoal_neighbours(const Shoal *shoal, int fish, float radius, int looks, int most, int *found) {
  const Grid *grid = &shoal->grid;
  Vec2 at = shoal->fish[fish].at;
  Box near = grid_cells_near(grid, at, radius);
  // One look into each cell in turn, and every second fish takes the cells in reverse, so that
  // stopping early favours no direction.
  int next[16], cells = 0, count = 0;
  for (int row = near.y0; row < near.y1; row++)
    for (int col = near.x0; col < near.x1; col++) {
      next[cells] = grid_cell(grid, 0, col, row)->first;
      cells += next[cells] != GRID_END;
    }
  for (int i = 0; fish % 2 && i < cells / 2; i++) {
    int held = next[i];
    next[i] = next[cells - 1 - i];
    next[cells - 1 - i] = held;
  }
  while (cells > 0 && looks > 0 && count < most) {
    int kept = 0;
    for (int cell = 0; cell < cells && count < most; cell++, looks--) {
      int other = next[cell];
      Vec2 away = vec_sub(shoal->fish[other].at, at);
      found[count] = other;
      count += (vec_dot(away, away) < radius * radius) & (other != fish);
      next[kept] = grid->links[other].next;
      kept += next[kept] != GRID_END;
    }
    cells = kept;
  }
  return count;
}

void shoal_scare(Shoal *shoal, Vec2 at, uint32_t tick) {
  shoal->scare = at;
  shoal->scared_until = tick + SCARE_TICKS;
}
