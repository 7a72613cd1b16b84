// Turns a world into draw commands. The view keeps what is slow to make (textures, the baked
// ground, sheets of ants) from frame to frame; it never changes the world.
//
// The frame before may still be rendering from those caches, so whatever changes one calls
// background_finish first.
#pragma once

#include "render/draw.h"
#include "sim/ants.h"
#include "view/backdrop.h"
#include "view/camera.h"
#include "view/ground_cache.h"
#include "view/light.h"
#include "view/sand.h"
#include "view/sheet.h"

enum { RIPPLES = 2 };

typedef struct {
  Vec2 from; // unit vector from the nest's middle
  double began;
} Ripple;

typedef struct {
  Ripple ripples[RIPPLES]; // newest first
  int64_t delivered;
} Dome;

typedef struct {
  Image grain, mound, seed, hexagons;
} Textures;

// A name as the host has drawn it, for scripts that the built-in font lacks.
enum { MAX_LABELS = 16 };
typedef struct {
  char text[NAME_SIZE];
  Image image;
} Label;

typedef struct {
  bool ground, ants, scent[SCENT_KINDS], own_scent, sensors, gates, ripples, grid;
} Shown;

typedef struct {
  Camera camera;
  Theme theme;
  double seconds; // the clock of ripples and sunlight, which fast-forward does not hurry
  Shown shown;
  TrackedAnt watched; // the ant that the camera follows, kept up to date before each frame
  bool in_motion; // the frame follows the last by a few ticks at most, so the backdrop may be kept

  bool draft;      // the frame is one of many, and may cut corners that the next ones make good
  bool unfinished; // it has, so another is wanted
  float lead;      // the ticks, or part of one, by which things are drawn ahead of their places

  Textures textures;
  Image relief;
  Backdrop backdrop;
  Sand sand;
  Film film;
  Image scent_shown; // a texel for each cell: the scent as the backdrop has it
  GroundCache sharp, coarse;
  const struct Ground *ground; // in the frame that is being composed
  float last_zoom;
  int steady_frames; // since the zoom changed
  Label labels[MAX_LABELS];
  uint64_t relief_digest, ground_digest;
  Sheet ants[MAX_COLONIES], fish, markers;
  float ants_in_sight; // as a share, held steady so that ants do not flicker between styles
  Dome domes[MAX_COLONIES];
} View;

// What each part of the view draws from and into.
typedef struct Drawing {
  View *view;
  const Camera *camera;
  const Theme *theme;
  const World *world;
  const Layout *layout;
  Frame *frame;
  Pool *pool;
} Drawing;

void view_free(View *view);
void view_draw_world(const Drawing *drawing);
// The renderer's test card (exhibit.c).
void view_draw_exhibit(const Drawing *drawing);

// Frame layers. Each entity layer has a few of its own; ants walk on top of entity layer 0.
enum { LAYER_GROUND, LAYER_SCENT, LAYER_OVERLAY = FRAME_LAYERS - 8, LAYER_PANELS };
typedef enum { SLOT_TERRAIN, SLOT_PROP, SLOT_BACKDROP, SLOT_CREATURE, SLOT_ABOVE, SLOTS } Slot;
static inline int layer_of(int entity_layer, Slot slot) {
  return FRAME_LAYERS / 2 + entity_layer * SLOTS + (int)slot;
}

// How much light a surface gets that faces this way. It comes from the top left everywhere.
static inline float lit(Vec2 slope) { return -0.6f * slope.x - 0.8f * slope.y; }

// The parts, each in the file of its name.
bool textures_create(Textures *textures, Pool *pool);
void ground_update(const Drawing *drawing);
void ground_draw(const Drawing *drawing);
// Rock and water again, over what has been drawn on the ground.
void ground_draw_solids(const Drawing *drawing);
void ground_draw_sunlight(const Drawing *drawing, int layer);
void sand_update(const Drawing *drawing);
void sand_draw(const Drawing *drawing);
void pebbles_draw(const Drawing *drawing);
// `scale` is that of the ants, in pixels per unit.
void pebbles_draw_held(const Drawing *drawing, const Colony *colony, float scale);
void scent_draw(const Drawing *drawing);
void props_note(const Drawing *drawing);
void props_draw(const Drawing *drawing);
void dome_draw(const Drawing *drawing, int colony, int layer);
void swarm_draw(const Drawing *drawing);
void light_draw(const Drawing *drawing);
void school_draw(const Drawing *drawing, int layer);
void overlays_draw(const Drawing *drawing);
// Text on a plate, centred on `at`.
void overlay_label(const Drawing *drawing, Vec2 at, const char *text);
void overlay_shape(const Drawing *drawing, Pen pen, const Shape *shape, float width);
