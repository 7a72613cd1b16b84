// What part of the world the picture shows.
#pragma once

#include "sim/layout.h"

typedef struct {
  Vec2 centre;
  float zoom;        // pixels per unit
  int width, height; // pixels
  float density;     // pixels per CSS pixel, which sizes lines and labels
  float covered;     // pixels at the right that a panel hides
} Camera;

static inline Vec2 camera_middle(const Camera *camera) {
  return (Vec2){(float)camera->width / 2, (float)camera->height / 2};
}
static inline Vec2 to_screen(const Camera *camera, Vec2 world) {
  return vec_along(camera_middle(camera), vec_sub(world, camera->centre), camera->zoom);
}
static inline Vec2 to_world(const Camera *camera, Vec2 screen) {
  return vec_along(camera->centre, vec_sub(screen, camera_middle(camera)), 1 / camera->zoom);
}
// Whether any of a disc in the world may be in the picture.
static inline bool camera_sees(const Camera *camera, Vec2 world, float radius) {
  Vec2 away = vec_sub(world, camera->centre),
       half = vec_scale(camera_middle(camera), 1 / camera->zoom);
  return abs_float(away.x) < half.x + radius && abs_float(away.y) < half.y + radius;
}

// Shows the whole world, or else fills the picture as far as that keeps what matters in sight.
void camera_go_home(Camera *camera, const Layout *layout, bool whole);
// Moved by less than a pixel, so that baked ground can be copied as it is.
Camera camera_on_whole_pixels(const Camera *camera);
// Shows all of an extent, as large as it can.
void camera_frame(Camera *camera, Extent extent);
// Both keep the world in sight. `by` and `about` are in pixels.
void camera_pan(Camera *camera, const Layout *layout, Vec2 by);
void camera_zoom(Camera *camera, const Layout *layout, Vec2 about, float factor);
