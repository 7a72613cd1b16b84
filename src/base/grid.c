#include "base/grid.h"

#include <stdlib.h>

bool grid_create(Grid *grid, float width, float height, float cell_size, int kinds, int items) {
  *grid = (Grid){.cell_size = cell_size,
                 .cells_per_unit = 1 / cell_size,
                 .cols = max_int(1, ceil_int(width / cell_size)),
                 .rows = max_int(1, ceil_int(height / cell_size)),
                 .kinds = kinds};
  grid->cells = calloc((size_t)grid->cols * grid->rows * kinds + 1, sizeof *grid->cells);
  grid->links = calloc((size_t)items + 1, sizeof *grid->links);
  if (!grid->cells || !grid->links) {
    grid_free(grid);
    return false;
  }
  grid_clear(grid);
  return true;
}

void grid_free(Grid *grid) {
  free(grid->cells);
  free(grid->links);
  *grid = (Grid){0};
}

void grid_clear(Grid *grid) {
  int count = grid->cols * grid->rows * grid->kinds;
  for (int i = 0; i < count; i++) grid->cells[i] = (GridCell){.first = GRID_END};
}
