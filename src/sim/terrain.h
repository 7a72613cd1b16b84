// The ground. Shapes are painted, in order, into bitmaps with one bit per square unit. Those are
// summed up into one byte per 4 x 4 cell, which is all that an ant ever looks at. A cell with any
// rock or water in it is solid, so an ant is never inside a shape and no wall is too thin to count.
#pragma once

#include "sim/layout.h"

enum {
  CELL = 4,
  // Positions are 16.16 fixed point, so a cell number is a shift away.
  UNIT = 1 << 16,
  CELL_SHIFT = 18,
  // Solid rows above and below the world, so that no sensor reads outside an array. Rows end in at
  // least one solid column, which is also what lies left of the next row.
  MARGIN_ROWS = MAX_SENSE_DISTANCE / CELL + 3,
};

// A cell's byte:
//
//   +---+---+---+------+-----+------+------+-------+
//   | 7 | 6 | 5 |  4   |  3  |  2   |  1   |   0   |
//   +---+---+---+------+-----+------+------+-------+
//   |   NEST    | NEAR | MUD | GATE | FOOD | SOLID |
//   +---+---+---+------+-----+------+------+-------+
//
// The three NEST bits are one number:
//
//   1 to 4   the cell is part of that nest
//   5        BY_NEST: it is outside the nests, and a sensor may touch a nest but no food or solid
//   6        BY_FOOD: it is outside the nests, and a sensor may touch food but no nest or solid
//   0        none of those
enum {
  GROUND_SOLID = 1,
  GROUND_FOOD = 2,
  GROUND_GATE = 4,  // a step that ends here may have crossed a gate
  GROUND_MUD = 8,   // slows ants
  GROUND_NEAR = 16, // from here a sensor may touch something solid, or both food and a nest
  GROUND_NEST = 7 << 5,
  GROUND_BY_NEST = 5 << 5,
  GROUND_BY_FOOD = 6 << 5,
};
static inline int ground_of_nest(int colony) { return (colony + 1) << 5; }

enum { NO_PILE = MAX_PILES };

typedef enum { LAYER_ROCK, LAYER_WATER, LAYER_MUD, LAYER_LOCKED, TERRAIN_LAYERS } TerrainLayer;

typedef struct {
  int width, height;
  int words; // per row of a bitmap
  uint64_t *bits[TERRAIN_LAYERS];
  int cols, rows;      // cells; `cols` is a multiple of 4, `rows` leaves out the margins
  uint8_t *ground;     // at cell (0, 0), with the margins before and after
  uint16_t *pile_at;   // the pile that lies on each cell now, even under rock, or NO_PILE
  uint8_t *food_place; // 1 where a pile lies when it is whole
  uint8_t *scratch;    // two bytes a cell
  uint8_t *depth;      // of cells wholly water: thirds of a cell to the bank. Else 0
  bool has_mud, has_water;
} Terrain;

static inline int terrain_margin(const Terrain *terrain) { return MARGIN_ROWS * terrain->cols; }
static inline int terrain_cells(const Terrain *terrain) { return terrain->cols * terrain->rows; }
static inline int terrain_cell(const Terrain *terrain, int32_t x, int32_t y) {
  return (y >> CELL_SHIFT) * terrain->cols + (x >> CELL_SHIFT);
}
static inline Vec2 vec_of_fixed(int32_t x, int32_t y) {
  return (Vec2){(float)x * (1.0f / UNIT), (float)y * (1.0f / UNIT)};
}
static inline bool terrain_bit(const Terrain *terrain, TerrainLayer layer, int x, int y) {
  return terrain->bits[layer][y * terrain->words + (x >> 6)] >> (x & 63) & 1;
}

bool terrain_create(Terrain *terrain, int width, int height);
void terrain_free(Terrain *terrain);
// Paints the bitmaps (paint.c).
void terrain_paint(Terrain *terrain, const Layout *layout);
// Paints the entities from `first` on over what is there, and widens `changed` to hold them. False,
// with nothing painted, if that might not give what terrain_paint does. `fixtures` are as in World.
bool terrain_paint_more(Terrain *terrain, const Layout *layout, int first, const Layout *fixtures,
                        Box *changed);

// Each of these takes the cells whose middles are in the disc, and the one under its centre.
void terrain_mark_food_place(Terrain *terrain, Vec2 centre, float radius);
void terrain_mark_pile(Terrain *terrain, Vec2 centre, float radius, int pile);
// Works out the cells from the bitmaps, the food's places and the nests and gates among `fixtures`.
// terrain_show_piles must follow. Where ground can be dug, `sensor_cells` is FEELS_EVERYWHERE.
enum { FEELS_EVERYWHERE = -1 };
void terrain_survey(Terrain *terrain, const Layout *fixtures, int sensor_cells);
// Sets GROUND_FOOD on just the open cells that have a pile.
void terrain_show_piles(Terrain *terrain);
// The cells of a row whose middles are in the shape; false if there is none.
bool terrain_row_span(const Terrain *terrain, const Shape *shape, int row, int *first, int *end);

// Walks a shape's cells, a row at a time; start with all zeros. A shape that is too small to hold
// the middle of any cell has the one under its own.
typedef struct {
  int first, end; // cells
  int next_row, runs;
} CellRun;
bool terrain_next_run(const Terrain *terrain, const Shape *shape, CellRun *run);
