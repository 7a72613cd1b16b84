// The viewer shows a run, and only reads it: the camera, and the frame pipeline.
#pragma once

#include "view/view.h"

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
  View view;
  Framing framing;
  Extent extent;
  bool at_home;
  Glide glide;
  float catching_up;            // the share of the way to a followed ant that this frame goes
  Pixel colours[THEME_COLOURS]; // that replace the theme's; 0 for none

  bool has_textures, drafts;
  unsigned labels_given;
  const FormicaryPanelItem *panels;
  int panel_count;
  Frame frames[2];
  int composing;
  uint32_t advanced; // the tick that formicary_advance last reached
  uint32_t drawn_tick, drawn_revision;
  Image picture;
  Timings timings;
} Viewer;

void viewer_free(Viewer *viewer);
Theme viewer_theme(const Formicary *f);
void viewer_draw_panels(const Formicary *f, Frame *frame);

// framing.c
// For a scene that has just been loaded.
void viewer_frame_scene(Formicary *f);
void viewer_go_home(Formicary *f, bool glide);
// Puts the camera where its framing, its glide or the ant that it follows want it.
void viewer_aim(Formicary *f);
void viewer_glide_on(Viewer *viewer, double elapsed_ms);

static inline void smooth_timing(float *average, double ms) {
  *average = *average > 0 ? mix(*average, (float)ms, 0.06f) : (float)ms;
}
