// The frame pipeline: one frame is composed while the other is rendered.
#include "core/viewer/viewer.h"

void viewer_free(Viewer *viewer) {
  view_free(&viewer->view);
  for (int i = 0; i < COUNT_OF(viewer->frames); i++) frame_free(&viewer->frames[i]);
  image_free(&viewer->picture);
  changes_free(&viewer->changes);
}

static bool fail_to_draw(Viewer *viewer, Error *error) {
  View *view = &viewer->view;
  backdrop_drop(&view->backdrop);
  return fail_as(error, FORMICARY_MEMORY, "there is not enough memory for a picture of %d x %d",
                 view->camera.width, view->camera.height);
}

// A view finds a colony's colours by its place in the world, which changes as others come and go.
static Theme theme_for_world(const Viewer *viewer, const Run *run) {
  const World *world = &run->world;
  Theme named = viewer_theme(viewer, run), theme = named;
  for (int i = 0; i < world->colony_count; i++) {
    const int colour = world->colonies[i].colour;
    theme.colonies[i] = named.colonies[colour];
    memcpy(theme.style.ramps[i], named.style.ramps[colour], sizeof named.style.ramps[0]);
  }
  return theme;
}

static void configure(Viewer *viewer, const Run *run, const FrameRequest *request, Frame *frame) {
  const Options *options = viewer->options;
  uint32_t tick = run->world.tick, ticks_since = tick - viewer->drawn_tick;
  frame->before = &viewer->frames[!viewer->composing];
  frame->simd = options->simd;
  frame->batch = options->batch;
  frame->tint_by_worker = options->cells;
  viewer->view.theme = theme_for_world(viewer, run);
  viewer->view.shown = (Shown){.ground = options->ground,
                               .ants = options->ants,
                               .scent = {options->home_scent, options->food_scent},
                               .own_scent = options->own_scent,
                               .sensors = options->sensors,
                               .gates = options->gates,
                               .ripples = options->ripples,
                               .grid = options->grid};
  // A draft keeps the backdrop through edits and between ticks. An exact frame does neither.
  bool only_time_passed = ticks_since && viewer->drawn_revision == request->revision;
  viewer->view.in_motion = viewer->advanced == tick && ticks_since <= 3 && !options->paused &&
                           (request->draft || only_time_passed) && !options->wireframe;
  viewer->view.draft = request->draft;
  bool is_smooth =
      request->draft && !options->paused && options->rate == 1 && viewer->advanced == tick;
  viewer->view.lead = is_smooth ? (float)request->ticks_owed : 0;
  viewer->drawn_tick = tick;
  viewer->drawn_revision = request->revision;
}

bool viewer_compose(Viewer *viewer, const Run *run, const FrameRequest *request, Pool *pool,
                    Error *error) {
  double began = clock_ms();
  View *view = &viewer->view;
  Frame *frame = &viewer->frames[viewer->composing];
  // A frame that was composed and never rendered has not kept the backdrop that it promised to.
  if (frame->count && !frame->target) backdrop_drop(&view->backdrop);
  frame_begin(frame, view->camera.width, view->camera.height);
  frame->target = NULL;
  if (!frame_tiles(frame)) return true;
  if (!viewer->has_textures && !textures_create(&view->textures, pool))
    return fail_to_draw(viewer, error);
  viewer->has_textures = true;
  configure(viewer, run, request, frame);
  viewer_aim(viewer, run);

  Camera camera = camera_on_whole_pixels(&view->camera);
  Drawing drawing = {view, &camera, &view->theme, &run->world, run_layout(run), frame, pool};
  if (run->present.shown.exhibit) {
    backdrop_drop(&view->backdrop);
    view_draw_exhibit(&drawing);
  } else {
    view_draw_world(&drawing);
  }
  if (viewer->options->wireframe)
    draw_wireframe(frame, (Pen){with_alpha(view->theme.accent, 0.45f), BLEND_ALPHA, LAYER_OVERLAY});
  request->draw_tool(request->tool, &drawing);
  viewer_draw_panels(viewer, frame);
  frame_prepare(frame, pool);
  smooth_timing(&viewer->timings.compose, clock_ms() - began);
  return !frame->failed || fail_to_draw(viewer, error);
}

bool viewer_label(Viewer *viewer, const char *name, int width, const uint8_t *pixels, size_t size,
                  Pool *pool, Error *error) {
  View *view = &viewer->view;
  assert(width > 0 && size % (sizeof(Pixel) * (size_t)width) == 0);
  Label *label = &view->labels[viewer->labels_given++ % MAX_LABELS];
  background_finish(pool);
  if (!image_resize(&label->image, width, (int)(size / sizeof(Pixel)) / width))
    return fail_for_memory(error);
  for (size_t i = 0; i < size / sizeof(Pixel); i++)
    label->image.pixels[i] = pixels[sizeof(Pixel) * i + 3] * 0x01010101u;
  format_into(label->text, NAME_SIZE, "%s", name);
  return image_add_halves(&label->image) || fail_for_memory(error);
}

static void note_timings(Timings *timings, const Frame *rendered, double render_ms) {
  smooth_timing(&timings->render, render_ms);
  timings->batching[rendered->batch].commands = rendered->count;
  timings->batching[rendered->batch].batches = rendered->batches;
  timings->batching[rendered->batch].ms = timings->compose + timings->render;
}

bool viewer_render(Viewer *viewer, Pool *pool, Error *error) {
  Frame *frame = &viewer->frames[viewer->composing];
  note_timings(&viewer->timings, &viewer->frames[!viewer->composing], background_finish(pool));
  if (frame->failed || !image_resize(&viewer->picture, frame->width, frame->height) ||
      !changes_fit(&viewer->changes, frame))
    return fail_to_draw(viewer, error);
  frame->changed = viewer->changes.tiles;
  frame_start(frame, &viewer->picture, pool);
  viewer->composing = !viewer->composing;
  return true;
}

const uint32_t *viewer_pixels(Viewer *viewer, Pool *pool) {
  background_finish(pool);
  return viewer->picture.pixels;
}

const FormicaryBox *viewer_take_changes(Viewer *viewer, Pool *pool, int *count) {
  static_assert(sizeof(FormicaryBox) == sizeof(Box), "the two are the same four numbers");
  background_finish(pool);
  *count = changes_take(&viewer->changes);
  return (const FormicaryBox *)viewer->changes.boxes;
}

FormicaryTimings viewer_timings(const Viewer *viewer) {
  const Timings *timings = &viewer->timings;
  return (FormicaryTimings){.frames_per_second = timings->frames_per_second,
                            .rate = timings->rate,
                            .simulate_ms = timings->simulate,
                            .compose_ms = timings->compose,
                            .render_ms = timings->render,
                            .commands = timings->batching[viewer->options->batch].commands,
                            .batches = timings->batching[viewer->options->batch].batches};
}
