// The marker model: each ant drops a marker on a timer, and a sensor adds up those within reach.
#include "sim/ants.h"

// A crowded cell is judged by its newest markers, which bounds the cost of a reading.
enum { MARKERS_READ_PER_CELL = 6 };

static int lifetime_ticks(const Params *params) {
  return ceil_int(params->half_life * TICKS_PER_SECOND * 5 / 3);
}

static int interval_ticks(const Params *params) {
  return round_int(params->drop_interval * TICKS_PER_SECOND);
}

double trails_markers_needed(const Params *params, int ants) {
  if (params->trails == 0) return 0;
  return max_int(ants, 1) * ((double)lifetime_ticks(params) / interval_ticks(params) + 1);
}

int trails_marker_capacity(double needed) {
  if (needed == 0) return 0;
  int capacity = 1024;
  while (capacity < needed && capacity < MAX_MARKERS) capacity *= 2;
  return capacity;
}

static void remove_oldest(Markers *markers) {
  const Marker *marker = markers_nth(markers, 0);
  Grid *grid = &markers->grid;
  grid_remove(grid, grid_cell_at(grid, marker->kind, marker->at), markers->oldest);
  markers->oldest = (int)(markers_nth(markers, 1) - markers->ring);
  markers->count--;
}

void markers_add(Markers *markers, Marker marker) {
  if (markers->count == markers->capacity) remove_oldest(markers);
  Marker *slot = markers_nth(markers, markers->count++);
  *slot = marker;
  Grid *grid = &markers->grid;
  grid_add(grid, grid_cell_at(grid, marker.kind, marker.at), (int)(slot - markers->ring));
}

void markers_advance(World *world) {
  Markers *markers = &world->trails.markers;
  markers->now = world->tick;
  for (int number = 0; number < world->colony_count; number++)
    markers->lifetimes[number] = (uint32_t)lifetime_ticks(&world->colonies[number].params);
  while (markers->count && marker_freshness(markers, markers_nth(markers, 0)) <= 0)
    remove_oldest(markers);
  for (int number = 0; number < world->colony_count; number++) {
    const Colony *colony = &world->colonies[number];
    int interval = interval_ticks(&colony->params);
    if (!colony->gait.use_markers) continue;
    for (int ant = (int)(world->tick % (uint32_t)interval); ant < colony->out; ant += interval) {
      if (colony->state[ant] & ANT_HOMING) continue;
      bool to_food = colony->state[ant] & ANT_LADEN && !colony->gait.one_scent;
      markers_add(markers,
                  (Marker){.at = ant_place(world, colony, ant, 0).at,
                           .strength = colony->charge[ant] * (colony->rule ? colony->lay[ant] : 1),
                           .tick = world->tick,
                           .kind = (unsigned)(number * SCENT_KINDS + to_food)});
    }
  }
}

static float read_cell(const Markers *markers, const GridCell *cell, Vec2 sensor, float radius) {
  float sum = 0;
  int read = 0;
  for (int i = cell->first; i != GRID_END && read < MARKERS_READ_PER_CELL;
       i = markers->grid.links[i].next, read++) {
    const Marker *marker = &markers->ring[i];
    Vec2 away = vec_sub(marker->at, sensor);
    float nearness = max_float(0, radius * radius - vec_dot(away, away));
    sum += nearness * marker->strength * marker_freshness(markers, marker);
  }
  return read ? sum * (float)cell->count / (float)read : 0;
}

float markers_read(const Markers *markers, int kind, Vec2 sensor, float radius) {
  Box cells = grid_cells_near(&markers->grid, sensor, radius);
  float sum = 0;
  for (int row = cells.y0; row < cells.y1; row++)
    for (int col = cells.x0; col < cells.x1; col++)
      sum += read_cell(markers, grid_cell(&markers->grid, kind, col, row), sensor, radius);
  return sum / (radius * radius);
}
