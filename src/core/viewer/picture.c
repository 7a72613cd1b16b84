// The frame pipeline: one frame is composed while the other is rendered.
#include "core/session.h"

void viewer_free(Viewer *viewer) {
  view_free(&viewer->view);
  for (int i = 0; i < COUNT_OF(viewer->frames); i++) frame_free(&viewer->frames[i]);
  image_free(&viewer->picture);
}

static void draw_tool(const Formicary *f, const Stage *stage) {
  const Editor *editor = &f->editor;
  if (f->options.tool >= TOOL_SELECT) {
    selector_draw(f, stage);
  } else if (f->options.tool != TOOL_LOOK && (editor->hovering || editor->pen_down)) {
    Pen pen = {with_alpha(stage->theme->ink, 0.8f), BLEND_ALPHA, LAYER_OVERLAY};
    Vec2 at = editor->pen_down ? camera_middle(stage->camera) : editor->drag.last;
    draw_circle_outline(stage->frame, pen, at, brush_radius(f) * stage->camera->zoom,
                        1.5f * stage->camera->density);
  }
}

static bool fail_to_draw(Formicary *f) {
  View *view = &f->viewer.view;
  view->picture_digest = 0;
  return fail_as(&f->error, FORMICARY_MEMORY, "there is not enough memory for a picture of %d x %d",
                 view->camera.width, view->camera.height);
}

static void configure(Formicary *f, Frame *frame) {
  Viewer *viewer = &f->viewer;
  const Options *options = &f->options;
  uint32_t tick = formicary_tick(f), ticks_since = tick - viewer->drawn_tick;
  frame->simd = options->simd;
  frame->batch = options->batch;
  frame->tint_by_worker = options->cells;
  viewer->view.theme = viewer_theme(f);
  viewer->view.shown = (Shown){.ground = options->ground,
                               .ants = options->ants,
                               .scent = {options->home_scent, options->food_scent},
                               .sensors = options->sensors,
                               .gates = options->gates,
                               .ripples = options->ripples,
                               .grid = options->grid};
  bool is_painting = viewer->drafts && f->editor.gesture_has_step &&
                     (options->tool == TOOL_WALL || options->tool == TOOL_MUD);
  bool is_unedited = viewer->drawn_revision == formicary_revision(f);
  viewer->view.in_motion = viewer->advanced == tick && ticks_since <= 3 &&
                           (ticks_since || viewer->drafts) && !options->paused &&
                           (is_unedited || is_painting) && !options->wireframe;
  viewer->view.draft = viewer->drafts;
  bool is_smooth =
      viewer->drafts && !options->paused && options->rate == 1 && viewer->advanced == tick;
  viewer->view.lead = is_smooth ? (float)f->ticks_owed : 0;
  viewer->drawn_tick = tick;
  viewer->drawn_revision = formicary_revision(f);
}

static bool compose(Formicary *f) {
  double began = clock_ms();
  Viewer *viewer = &f->viewer;
  View *view = &viewer->view;
  Frame *frame = &viewer->frames[viewer->composing];
  // A frame that was composed and never rendered has not kept the backdrop that it promised to.
  if (frame->count && !frame->target) view->picture_digest = 0;
  frame_begin(frame, view->camera.width, view->camera.height);
  frame->target = NULL;
  if (!frame_tiles(frame)) return true;
  if (!viewer->has_textures && !textures_create(&view->textures, f->pool)) return fail_to_draw(f);
  viewer->has_textures = true;
  configure(f, frame);
  viewer_aim(f);

  Camera camera = camera_on_whole_pixels(&view->camera);
  Stage stage = {view, &camera, &view->theme, &f->run.world, run_layout(&f->run), frame, f->pool};
  if (f->run.present.shown.exhibit)
    view_draw_exhibit(&stage);
  else
    view_draw_world(&stage);
  if (f->options.wireframe)
    draw_wireframe(frame, (Pen){with_alpha(view->theme.accent, 0.45f), BLEND_ALPHA, LAYER_OVERLAY});
  draw_tool(f, &stage);
  viewer_draw_panels(f, frame);
  frame_prepare(frame, f->pool);
  smooth_timing(&viewer->timings.compose, clock_ms() - began);
  return !frame->failed || fail_to_draw(f);
}

bool formicary_compose(Formicary *f) {
  f->viewer.drafts = false;
  return compose(f);
}

bool formicary_compose_draft(Formicary *f) {
  f->viewer.drafts = true;
  return compose(f);
}

bool formicary_label(Formicary *f, const char *name, int width, const uint8_t *pixels,
                     size_t size) {
  View *view = &f->viewer.view;
  assert(width > 0 && size % (sizeof(Pixel) * (size_t)width) == 0);
  Label *label = &view->labels[f->viewer.labels_given++ % MAX_LABELS];
  background_finish(f->pool);
  if (!image_resize(&label->image, width, (int)(size / sizeof(Pixel)) / width))
    return fail_for_memory(&f->error);
  for (size_t i = 0; i < size / sizeof(Pixel); i++)
    label->image.pixels[i] = pixels[sizeof(Pixel) * i + 3] * 0x01010101u;
  format_into(label->text, NAME_SIZE, "%s", name);
  return image_add_halves(&label->image) || fail_for_memory(&f->error);
}

static void note_timings(Timings *timings, const Frame *rendered, double render_ms) {
  smooth_timing(&timings->render, render_ms);
  timings->batching[rendered->batch].commands = rendered->count;
  timings->batching[rendered->batch].batches = rendered->batches;
  timings->batching[rendered->batch].ms = timings->compose + timings->render;
}

bool formicary_render(Formicary *f) {
  Viewer *viewer = &f->viewer;
  Frame *frame = &viewer->frames[viewer->composing];
  note_timings(&viewer->timings, &viewer->frames[!viewer->composing], background_finish(f->pool));
  if (frame->failed || !image_resize(&viewer->picture, frame->width, frame->height))
    return fail_to_draw(f);
  frame_start(frame, &viewer->picture, f->pool);
  viewer->composing = !viewer->composing;
  return true;
}

const uint32_t *formicary_pixels(Formicary *f) {
  background_finish(f->pool);
  return f->viewer.picture.pixels;
}

FormicaryTimings formicary_timings(const Formicary *f) {
  const Timings *timings = &f->viewer.timings;
  return (FormicaryTimings){.frames_per_second = timings->frames_per_second,
                            .rate = timings->rate,
                            .simulate_ms = timings->simulate,
                            .compose_ms = timings->compose,
                            .render_ms = timings->render,
                            .commands = timings->batching[f->options.batch].commands,
                            .batches = timings->batching[f->options.batch].batches};
}
