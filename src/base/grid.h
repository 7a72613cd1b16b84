// A spatial grid: square cells, each with a list of the items in it, newest first. Items are small
// integers that index the caller's own arrays. Adding and removing take constant time.
#pragma once

#include "base/maths.h"

enum { GRID_END = -1 };

typedef struct {
  int32_t first, count;
} GridCell;

typedef struct {
  int32_t next, previous;
} GridLink;

typedef struct {
  float cell_size, cells_per_unit;
  int cols, rows, kinds; // each kind of item has its own list in every cell
  GridCell *cells;
  GridLink *links;
} Grid;

bool grid_create(Grid *grid, float width, float height, float cell_size, int kinds, int items);
void grid_free(Grid *grid);
void grid_clear(Grid *grid);

// Points beyond the edge belong to the nearest cell.
static inline int grid_column(const Grid *grid, float x) {
  return (int)clamp_float(x * grid->cells_per_unit, 0, (float)(grid->cols - 1));
}
static inline int grid_row(const Grid *grid, float y) {
  return (int)clamp_float(y * grid->cells_per_unit, 0, (float)(grid->rows - 1));
}
static inline GridCell *grid_cell(const Grid *grid, int kind, int col, int row) {
  return &grid->cells[(kind * grid->rows + row) * grid->cols + col];
}
static inline GridCell *grid_cell_at(const Grid *grid, int kind, Vec2 point) {
  return grid_cell(grid, kind, grid_column(grid, point.x), grid_row(grid, point.y));
}
// The cells that a disc's bounding square overlaps.
static inline Box grid_cells_near(const Grid *grid, Vec2 centre, float radius) {
  return (Box){grid_column(grid, centre.x - radius), grid_row(grid, centre.y - radius),
               grid_column(grid, centre.x + radius) + 1, grid_row(grid, centre.y + radius) + 1};
}

static inline void grid_add(Grid *grid, GridCell *cell, int item) {
  grid->links[item] = (GridLink){.next = cell->first, .previous = GRID_END};
  if (cell->first != GRID_END) grid->links[cell->first].previous = item;
  cell->first = item;
  cell->count++;
}

static inline void grid_remove(Grid *grid, GridCell *cell, int item) {
  GridLink link = grid->links[item];
  if (link.next != GRID_END) grid->links[link.next].previous = link.previous;
  if (link.previous != GRID_END)
    grid->links[link.previous].next = link.next;
  else
    cell->first = link.next;
  cell->count--;
}
