// The colours of everything in the picture.
#pragma once

#include "render/image.h"
#include "sim/colony.h"

typedef struct {
  Pixel scent[SCENT_KINDS], ant;
} ColonyColours;

typedef struct {
  Pixel soil, moss, mud, rock, shallows, deep, mound;
  Pixel food, rich_food, laden, dense, ink, paper, accent;
  float glow; // 1 where light adds up, as in the dark; 0 where colour is laid on like ink
  ColonyColours colonies[MAX_COLONIES];
} Theme;

// The safe palette keeps scents and colonies apart for red-green and blue-yellow colour blindness.
Theme theme_of(bool light, bool safe);

// The colours that a host may read and replace, by name.
enum { THEME_COLOURS = 13 + 3 * MAX_COLONIES };
const char *theme_colour_name(int index);
Pixel *theme_colour(Theme *theme, int index);
