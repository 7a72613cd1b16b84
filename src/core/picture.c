// The camera, and the frame pipeline: one frame is composed while the other is rendered.
#include "core/session.h"

enum { MAX_PICTURE_SIDE = 8192 };
static const float WATCHING_ZOOM = 5; // CSS pixels per unit
static const float SENSOR_LABEL = 76; // CSS pixels kept beyond a sensor, for its reading

void session_go_home(Formicary *f) {
  f->at_home = true;
  f->view.watched.id = NO_ANT;
  f->shows_whole = f->script.live.exhibit || f->options.tool >= TOOL_SELECT;
  camera_go_home(&f->view.camera, session_layout(f), f->shows_whole);
  f->revision++;
}

void session_leave_home(Formicary *f) {
  f->revision += f->at_home;
  f->at_home = false;
}

void formicary_resize(Formicary *f, int width, int height, float density) {
  Camera *camera = &f->view.camera;
  density = clamp_float(density, 0.1f, 16);
  camera->width = clamp_int(width, 0, MAX_PICTURE_SIDE);
  camera->height = clamp_int(height, 0, MAX_PICTURE_SIDE);
  camera->zoom = clamp_float(camera->zoom * density / camera->density, 0.001f, 2000);
  camera->density = density;
  if (f->at_home) camera_go_home(camera, session_layout(f), f->shows_whole);
}

void formicary_look(Formicary *f, float dx, float dy, float x, float y, float factor) {
  if (!is_finite(dx + dy + x + y + factor)) return;
  session_leave_home(f);
  if (dx != 0 || dy != 0) f->view.watched.id = NO_ANT;
  camera_pan(&f->view.camera, session_layout(f), (Vec2){dx, dy});
  camera_zoom(&f->view.camera, session_layout(f), (Vec2){x, y}, factor);
}

static void follow_watched_ant(Formicary *f) {
  if (!world_find_ant(&f->world, &f->view.watched)) return;
  Camera *camera = &f->view.camera;
  Vec2 ant = ant_position(&f->world.colonies[f->view.watched.colony], f->view.watched.index);
  float pull = f->options.paused || f->options.rate > 1 ? 1 : 0.15f;
  camera->centre = vec_along(camera->centre, vec_sub(ant, camera->centre), pull);
  float room = (float)min_int(camera->width, camera->height) / 2 - SENSOR_LABEL * camera->density;
  float zoom = min_float(WATCHING_ZOOM * camera->density, room / f->world.params.sense_distance);
  if (camera->zoom < zoom * 0.5f) camera->zoom = zoom;
}

static void draw_brush(const Formicary *f, const Stage *stage) {
  if (!f->hovering || f->options.tool == TOOL_LOOK || f->options.tool >= TOOL_SELECT) return;
  draw_circle_outline(
      stage->frame, (Pen){with_alpha(stage->theme->ink, 0.8f), BLEND_ALPHA, LAYER_OVERLAY},
      f->drag.last, (float)f->options.brush * stage->camera->zoom, 1.5f * stage->camera->density);
}

static bool fail_to_draw(Formicary *f) {
  f->view.ground_digest = 0;
  return fail(&f->error, "there is not enough memory for a picture of %d x %d",
              f->view.camera.width, f->view.camera.height);
}

bool formicary_compose(Formicary *f) {
  double began = clock_ms();
  View *view = &f->view;
  Frame *frame = &f->frames[f->composing];
  // A frame that was composed and never rendered has not baked the ground it promised to.
  if (frame->count && !frame->target) view->ground_digest = 0;
  frame_begin(frame, view->camera.width, view->camera.height);
  frame->target = NULL;
  if (!frame_tiles(frame)) return true;
  if (!f->has_view && !textures_create(&view->textures, f->pool)) return fail_to_draw(f);
  f->has_view = true;
  frame->simd = f->options.simd;
  frame->batch = f->options.batch;
  frame->tint_by_worker = f->options.cells;
  view->theme = theme_of(f->options.theme, f->options.palette);
  view->show_grid = f->options.grid;
  view->show_sensors = f->options.sensors;
  view->in_motion = f->advanced == f->world.tick && f->world.tick - f->drawn_tick - 1 < 2 &&
                    f->drawn_revision == f->revision && !f->options.wireframe;
  f->drawn_tick = f->world.tick;
  f->drawn_revision = f->revision;
  follow_watched_ant(f);

  Stage stage = {view, &view->camera, &view->theme, &f->world, session_layout(f), frame, f->pool};
  if (f->script.live.exhibit)
    view_draw_exhibit(&stage);
  else
    view_draw_world(&stage);
  if (f->options.wireframe)
    draw_wireframe(frame, (Pen){with_alpha(view->theme.accent, 0.45f), BLEND_ALPHA, LAYER_OVERLAY});
  selection_draw(f, &stage);
  draw_brush(f, &stage);
  if (f->draw_panels) f->draw_panels(f->panels, frame);
  frame_prepare(frame, f->pool);
  smooth_timing(&f->timings.compose, clock_ms() - began);
  return !frame->failed || fail_to_draw(f);
}

static void note_timings(Timings *timings, const Frame *rendered, double render_ms) {
  smooth_timing(&timings->render, render_ms);
  timings->batching[rendered->batch].commands = rendered->count;
  timings->batching[rendered->batch].batches = rendered->batches;
  timings->batching[rendered->batch].ms = timings->compose + timings->render;
}

bool formicary_render(Formicary *f) {
  Frame *frame = &f->frames[f->composing];
  note_timings(&f->timings, &f->frames[!f->composing], background_finish(f->pool));
  if (frame->failed || !image_resize(&f->picture, frame->width, frame->height))
    return fail_to_draw(f);
  frame_start(frame, &f->picture, f->pool);
  f->composing = !f->composing;
  return true;
}

const uint32_t *formicary_pixels(Formicary *f) {
  background_finish(f->pool);
  return f->picture.pixels;
}
