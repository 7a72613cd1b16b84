// Creatures are drawn from capsules. Close up that is done for each one; farther off, once for each
// way it can look, into a sheet of cells that a crowd is stamped from.
#pragma once

#include "render/draw.h"
#include "view/theme.h"

typedef struct {
  Frame *frame;
  const Theme *theme;
  int layer, colony, kind;
  Vec2 at, heading;
  float scale; // pixels per unit
  float phase; // of its stride or tail beat, from 0 to 1
} Pose;

typedef struct {
  void (*draw)(const Pose *pose);
  float radius; // units
  int kinds, turns, phases;
} Figure;

// figures.c. An ant's kind is whether it is laden; a marker's is its scent, and its phase its age.
extern const Figure ANT_FIGURE, FISH_FIGURE, MARKER_FIGURE;

typedef struct {
  Image cells;
  uint64_t digest;
  int turns, phases;
  int places; // 2 where a cell comes in half-pixel steps across and down, else 1
} Sheet;

// Repaints the sheet if it is not of this figure at about this scale. A figure too large for a
// cell is painted as large as fits.
bool sheet_update(Sheet *sheet, const Figure *figure, Pose pose, Pool *pool);

// Headings are numbered round a diamond, which takes a division where an angle would take an
// arctangent. `heading` need not be of unit length.
static inline int sheet_turn(const Sheet *sheet, Vec2 heading) {
  float up = heading.y / (abs_float(heading.x) + abs_float(heading.y) + 1e-9f);
  float quarters = heading.x < 0 ? 2 - up : 4 + up;
  return (int)(quarters * (float)sheet->turns / 4 + 0.5f) & (sheet->turns - 1);
}

// Writes the stamp of a figure at a place in pixels, and returns 1 if it can be seen, else 0.
// `phase` runs from 0 to 255.
static inline int sheet_stamp(const Sheet *sheet, Vec2 picture, Vec2 at, int turn, int kind,
                              int phase, Stamp *out) {
  float size = (float)sheet->cells.width, places = (float)sheet->places;
  if (!(at.x > -size && at.y > -size && at.x < picture.x + size && at.y < picture.y + size))
    return 0;
  // Counted from two cells outside the picture, so that rounding is toward the top left throughout.
  int x = (int)((at.x + 1.5f * size) * places + 0.5f),
      y = (int)((at.y + 1.5f * size) * places + 0.5f);
  int half = sheet->places - 1, look = kind * sheet->phases + (phase * sheet->phases >> 8);
  int cell = (((look << half | (y & half)) << half) | (x & half)) * sheet->turns + turn;
  *out = (Stamp){(int16_t)((x >> half) - 2 * sheet->cells.width),
                 (int16_t)((y >> half) - 2 * sheet->cells.width), (uint32_t)cell};
  return 1;
}
