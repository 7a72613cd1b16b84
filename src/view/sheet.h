// Creatures are drawn from capsules. Close up that is done for each one; farther off, once for each
// way it can look, into a sheet of cells that a crowd is stamped from.
#pragma once

#include "render/draw.h"
#include "sim/ants.h"
#include "view/camera.h"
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

// figures.c. An ant's kind is whether it is laden, plus twice its step of tint; a marker's is its
// scent, and its phase its age.
enum { TINT_STEPS = 4 };
extern const Figure ANT_FIGURE, TINTED_ANT_FIGURE, FISH_FIGURE, MARKER_FIGURE;

typedef struct {
  Image cells;
  uint64_t digest;
  bool simd; // that of the frame that it was last updated for
  int turns, phases;
  int places; // 2 where a cell comes in half-pixel steps across and down, else 1
} Sheet;

// Repaints the sheet if it is not of this figure at about this scale. A figure too large for a
// cell is painted as large as fits.
bool sheet_update(Sheet *sheet, const Figure *figure, Pose pose, Pool *pool);

// Some figures that are about to be stamped. A heading need not be of unit length.
typedef struct {
  int count;
  Places places;
  int32_t kind[BLOCK];
  int32_t phase[BLOCK]; // from 0 to 255
} Figures;

static inline void figures_add(Figures *figures, Vec2 at, Vec2 heading, int kind, int phase) {
  int i = figures->count++;
  places_set(&figures->places, i, at, heading);
  figures->kind[i] = kind;
  figures->phase[i] = phase;
}

// Writes the stamps of those that can be seen, and returns how many.
DECLARE_KERNEL(int, sheet_stamps,
               (const Sheet *sheet, const Camera *camera, const Figures *figures, Stamp *out));
