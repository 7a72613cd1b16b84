#include "sim/trails.h"

#include <stdlib.h>

#include "sim/world.h"

static int plane_size(const Terrain *terrain) {
  return terrain_cells(terrain) + terrain_margin(terrain);
}

bool trails_create(Trails *trails, const Terrain *terrain, int colonies, bool has_field,
                   int marker_capacity) {
  *trails =
      (Trails){.has_field = has_field, .has_markers = marker_capacity > 0, .colonies = colonies};
  Markers *markers = &trails->markers;
  if (trails->has_markers) {
    markers->capacity = marker_capacity;
    markers->ring = calloc((size_t)marker_capacity, sizeof(Marker));
    if (!markers->ring ||
        !grid_create(&markers->grid, (float)terrain->width, (float)terrain->height, MARKER_CELL,
                     colonies * SCENT_KINDS, marker_capacity))
      return false;
    for (int colony = 0; colony < colonies; colony++) markers->lifetimes[colony] = 1;
  }
  if (!has_field) return true;
  // Neighbouring planes share the margin between them, which stays zero.
  int32_t next = terrain_margin(terrain);
  for (int colony = 0; colony < colonies; colony++)
    for (int scent = 0; scent < SCENT_KINDS; scent++, next += plane_size(terrain))
      trails->field.origin[colony][scent] = next;
  trails->field.spare = next;
  trails->field.levels = calloc((size_t)next + (colonies ? plane_size(terrain) : 0), sizeof(float));
  return trails->field.levels;
}

void trails_free(Trails *trails) {
  free(trails->field.levels);
  free(trails->markers.ring);
  grid_free(&trails->markers.grid);
  *trails = (Trails){0};
}

void trails_inherit(Trails *to, const Trails *from, const Terrain *terrain, const int *source) {
  for (int n = 0; n < from->markers.count && to->has_markers; n++) {
    Marker marker = *markers_nth(&from->markers, n);
    for (int colony = 0; colony < to->colonies; colony++)
      if (source[colony] == marker.kind / SCENT_KINDS) {
        marker.kind = (unsigned)(colony * SCENT_KINDS + marker.kind % SCENT_KINDS);
        markers_add(&to->markers, marker);
        break;
      }
  }
  to->markers.now = from->markers.now;
  for (int colony = 0; colony < to->colonies && from->has_markers; colony++)
    if (source[colony] >= 0)
      to->markers.lifetimes[colony] = from->markers.lifetimes[source[colony]];
  for (int colony = 0; colony < to->colonies && to->has_field && from->has_field; colony++)
    for (int scent = 0; scent < SCENT_KINDS && source[colony] >= 0; scent++)
      memcpy(to->field.levels + to->field.origin[colony][scent],
             from->field.levels + from->field.origin[source[colony]][scent],
             sizeof(float) * (size_t)terrain_cells(terrain));
}

void trails_advance(World *world, Pool *pool) {
  if (world->trails.has_markers) markers_advance(world);
  if (world->trails.has_field) field_advance(world, pool);
}

void trails_copy_cells(const World *world, int colony, Scent scent, int width, float *cells) {
  const Trails *trails = &world->trails;
  const int rows = world->terrain.rows;
  if (!world->colonies[colony].gait.use_markers) {
    const float *plane = trails->field.levels + trails->field.origin[colony][scent];
    for (int row = 0; row < rows; row++)
      memcpy(cells + row * width, plane + row * world->terrain.cols, sizeof *cells * (size_t)width);
    return;
  }
  memset(cells, 0, sizeof *cells * (size_t)width * (size_t)rows);
  for (int n = 0; n < trails->markers.count; n++) {
    const Marker *marker = markers_nth(&trails->markers, n);
    if (marker->kind != colony * SCENT_KINDS + (int)scent) continue;
    int cell = (int)(marker->at.y / CELL) * width + (int)(marker->at.x / CELL);
    cells[cell] += marker->strength * marker_freshness(&trails->markers, marker);
  }
}
