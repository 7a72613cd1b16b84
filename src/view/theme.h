// The colours of everything in the picture.
#pragma once

#include "base/look.h"
#include "render/image.h"
#include "sim/colony.h"

typedef struct {
  Pixel scent[SCENT_KINDS], ant;
} ColonyColours;

typedef struct {
  Pixel soil, moss, mud, rock, shallows, deep, mound;
  Pixel food, rich_food, laden, dense, ink, paper, accent;
  Pixel sky;  // at the top of a side view
  Pixel tint; // that a rule's `tint` leads to; 0 unless the scene gives one
  float glow; // 1 where light adds up, as in the dark; 0 where colour is laid on like ink
  ColonyColours colonies[MAX_COLONIES];
  AntStyle style;
} Theme;

static inline bool ants_are_light(const Theme *theme) { return theme->style.exposure > 0; }

// The safe palette keeps scents and colonies apart for red-green and blue-yellow colour blindness.
Theme theme_of(bool light, bool safe);

// The colour of a busy trail, where a colony's two scents lie together.
Pixel theme_both_scents(const Theme *theme, int colony);

// In the order of PICTURE_COLOURS.
Pixel *theme_colour(Theme *theme, int index);
