// The viewer shows a run, and only reads it: the camera, and the frame pipeline. A function that
// formicary.h passes on to a host is described there.
#pragma once

#include "core/options.h"
#include "core/run/run.h"
#include "render/changes.h"
#include "view/view.h"

enum { MAX_PICTURE_SIDE = 8192 };

// What the camera shows until someone moves it, whatever the picture's size.
typedef enum { FRAME_WHAT_MATTERS, FRAME_WHOLE, FRAME_EXTENT } Framing;

typedef struct {
  Vec2 from;
  float from_zoom;
  float share;   // of the way that is done; 1 when the camera is not gliding
  bool arriving; // the camera has yet to be put at its goal
} Glide;

// Milliseconds a frame, smoothed.
typedef struct {
  float simulate, compose, render;
  struct {
    int commands, batches;
    float ms;
  } batching[2]; // off, on
  double window_ms;
  int window_ticks, window_frames;
  float rate, frames_per_second;
} Timings;

typedef struct {
  const Options *options;
  uint32_t revision; // counts the changes to what a host's controls show of the viewer

  View view;
  Framing framing;
  Extent extent;
  bool at_home;
  Glide glide;
  float catching_up;            // the share of the way to a followed ant that this frame goes
  Pixel colours[THEME_COLOURS]; // that replace the theme's; 0 for none

  bool has_textures;
  unsigned labels_given;
  const FormicaryPanelItem *panels;
  int panel_count;
  Frame frames[2];
  int composing;
  uint32_t advanced; // the tick that formicary_advance last reached
  uint32_t drawn_tick, drawn_revision;
  Image picture;
  Changes changes;
  Timings timings;
} Viewer;

// What a frame depends on besides the run and the viewer.
typedef struct {
  bool draft;        // as in formicary_compose_draft
  uint32_t revision; // differs from the last frame's if anything but time has changed
  double ticks_owed; // how far the clock is ahead of the world
  void (*draw_tool)(const void *tool,
                    const Drawing *drawing); // over the world, and under the panels
  const void *tool;
} FrameRequest;

// picture.c
void viewer_free(Viewer *viewer);
bool viewer_compose(Viewer *viewer, const Run *run, const FrameRequest *request, Pool *pool,
                    Error *error);
bool viewer_render(Viewer *viewer, Pool *pool, Error *error);
const uint32_t *viewer_pixels(Viewer *viewer, Pool *pool);
const FormicaryBox *viewer_take_changes(Viewer *viewer, Pool *pool, int *count);
bool viewer_label(Viewer *viewer, const char *name, int width, const uint8_t *pixels, size_t size,
                  Pool *pool, Error *error);
FormicaryTimings viewer_timings(const Viewer *viewer);

// colours.c
uint32_t viewer_colour(const Viewer *viewer, const Run *run, const char *name);
bool viewer_set_colour(Viewer *viewer, const char *name, uint32_t colour, Error *error);
Theme viewer_theme(const Viewer *viewer, const Run *run);

// panels.c
void viewer_panels(Viewer *viewer, const FormicaryPanelItem *items, int count);
void viewer_draw_panels(const Viewer *viewer, Frame *frame);

// framing.c
void viewer_resize(Viewer *viewer, const Run *run, int width, int height, float density);
void viewer_cover(Viewer *viewer, float pixels);
void viewer_look(Viewer *viewer, const Run *run, float dx, float dy, float x, float y,
                 float factor);
void viewer_camera(const Viewer *viewer, FormicaryCamera *out);
bool viewer_view(Viewer *viewer, const Run *run, const char *view, bool glide, Error *error);
bool viewer_locate(const Run *run, const char *place, float xy[2], Error *error);
bool viewer_watch(Viewer *viewer, const Run *run, int32_t id, bool glide, Error *error);
// For a scene that has just been loaded.
void viewer_frame_scene(Viewer *viewer, const Run *run);
void viewer_go_home(Viewer *viewer, const Run *run, bool glide);
// Puts the camera where its framing, its glide or the ant that it follows want it.
void viewer_aim(Viewer *viewer, const Run *run);
void viewer_glide_on(Viewer *viewer, double elapsed_ms);

static inline void smooth_timing(float *average, double ms) {
  *average = *average > 0 ? mix(*average, (float)ms, 0.06f) : (float)ms;
}
