// Where the camera is: at home on what it was told to show, following an ant, or where the reader
// has put it. It glides from one to another.
#include <string.h>

#include "core/viewer/viewer.h"
#include "scene/commands.h"

static const float WATCHING_ZOOM = 5, LEAST_WATCHING_ZOOM = 2; // CSS pixels per unit
static const float SENSOR_LABEL = 76; // CSS pixels kept beyond a sensor, for its reading
static const float GLIDE_MS = 900;
static const double FOLLOWING_MS = 70;     // in which the camera halves its distance to an ant
static const float ROOM_ROUND_ENTITY = 60; // units

static void begin_glide(Viewer *viewer, bool glide) {
  const Camera *camera = &viewer->view.camera;
  viewer->glide = (Glide){camera->centre, camera->zoom, glide && camera->width ? 0 : 1, true};
}

void viewer_glide_on(Viewer *viewer, double elapsed_ms) {
  viewer->catching_up = 1 - (float)power_of_two(-elapsed_ms / FOLLOWING_MS);
  viewer->glide.share = min_float(1, viewer->glide.share + (float)elapsed_ms / GLIDE_MS);
}

static void aim_at_home(const Viewer *viewer, const Run *run, Camera *camera) {
  const Layout *layout = run_layout(run);
  if (viewer->framing == FRAME_EXTENT)
    camera_frame(camera, viewer->extent);
  else
    camera_go_home(camera, layout, viewer->framing == FRAME_WHOLE);
}

static void aim_at_ant(Viewer *viewer, const Run *run, Camera *camera) {
  const View *view = &viewer->view;
  const Colony *colony = &run->world.colonies[view->watched.colony];
  Vec2 ant = ant_place(&run->world, colony, view->watched.index, view->lead).at;
  bool keeps_up = viewer->options->paused || viewer->options->rate > 1 || viewer->glide.arriving;
  camera->centre =
      vec_along(camera->centre, vec_sub(ant, camera->centre), keeps_up ? 1 : viewer->catching_up);
  float room = (float)min_int(camera->width, camera->height) / 2 - SENSOR_LABEL * camera->density;
  float zoom = clamp_float(room / colony->params.sense_distance,
                           LEAST_WATCHING_ZOOM * camera->density, WATCHING_ZOOM * camera->density);
  if (viewer->glide.arriving) camera->zoom = zoom;
}

void viewer_aim(Viewer *viewer, const Run *run) {
  Camera *camera = &viewer->view.camera;
  Glide *glide = &viewer->glide;
  if (world_track_ant(&run->world, &viewer->view.watched))
    aim_at_ant(viewer, run, camera);
  else if (viewer->at_home && glide->arriving)
    aim_at_home(viewer, run, camera);
  glide->arriving = glide->share < 1;
  if (!glide->arriving) return;
  // The width of the view changes evenly, so that the goal never leaves the picture on the way.
  float share = smooth_step(0, 1, glide->share);
  camera->centre = vec_along(glide->from, vec_sub(camera->centre, glide->from), share);
  camera->zoom = 1 / mix(1 / glide->from_zoom, 1 / camera->zoom, share);
}

void viewer_go_home(Viewer *viewer, const Run *run, bool glide) {
  viewer->at_home = true;
  viewer->view.watched = (TrackedAnt){.id = NO_ANT};
  begin_glide(viewer, glide);
  viewer_aim(viewer, run);
  viewer->revision++;
}

// Someone who is editing wants to see the edges too.
static Framing usual_framing(const Viewer *viewer, const Run *run) {
  return run->present.shown.exhibit || viewer->options->tool >= TOOL_SELECT ? FRAME_WHOLE
                                                                            : FRAME_WHAT_MATTERS;
}

void viewer_frame_scene(Viewer *viewer, const Run *run) {
  viewer->framing = usual_framing(viewer, run);
  viewer->timings = (Timings){0};
  viewer_go_home(viewer, run, false);
}

static void leave_home(Viewer *viewer) {
  viewer->revision += viewer->at_home;
  viewer->at_home = false;
}

void viewer_resize(Viewer *viewer, const Run *run, int width, int height, float density) {
  Camera *camera = &viewer->view.camera;
  density = clamp_float(density, 0.1f, 16);
  camera->width = clamp_int(width, 0, MAX_PICTURE_SIDE);
  camera->height = clamp_int(height, 0, MAX_PICTURE_SIDE);
  viewer->glide.from_zoom *= density / camera->density;
  camera->zoom = clamp_float(camera->zoom * density / camera->density, 0.001f, 2000);
  camera->density = density;
  memset(viewer->timings.batching, 0, sizeof viewer->timings.batching);
  viewer->glide.arriving |= viewer->at_home;
  if (viewer->at_home) viewer_aim(viewer, run);
}

void viewer_cover(Viewer *viewer, float pixels) { viewer->view.camera.covered = pixels; }

void viewer_look(Viewer *viewer, const Run *run, float dx, float dy, float x, float y,
                 float factor) {
  if (!is_finite(dx + dy + x + y + factor)) return;
  View *view = &viewer->view;
  leave_home(viewer);
  viewer->glide = (Glide){.share = 1};
  if ((dx != 0 || dy != 0) && view->watched.id != NO_ANT) {
    view->watched.id = NO_ANT;
    viewer->revision++;
  }
  camera_pan(&view->camera, run_layout(run), (Vec2){dx, dy});
  // A followed ant stays in the middle.
  Vec2 about = view->watched.id == NO_ANT ? (Vec2){x, y} : camera_middle(&view->camera);
  camera_zoom(&view->camera, run_layout(run), about, factor);
}

void viewer_camera(const Viewer *viewer, FormicaryCamera *out) {
  const Camera *camera = &viewer->view.camera;
  *out = (FormicaryCamera){.x = camera->centre.x,
                           .y = camera->centre.y,
                           .zoom = camera->zoom,
                           .density = camera->density,
                           .width = camera->width,
                           .height = camera->height,
                           .gliding = viewer->glide.arriving || viewer->view.unfinished};
}

static bool find_named(const Layout *layout, const char *name, Extent *extent, Error *error) {
  Suggestion suggestion = {.word = name};
  bool found = false;
  EACH_ENTITY(entity, layout) {
    if (!entity_is_called(entity, name)) continue;
    *extent =
        found ? extent_union(*extent, shape_extent(&entity->shape)) : shape_extent(&entity->shape);
    found = true;
  }
  if (found) return true;
  EACH_ENTITY(entity, layout) suggestion_offer(&suggestion, entity->name);
  return fail_unknown(error, "name or group", &suggestion, "no entity has it");
}

// Reads `count` numbers, with spaces or commas between them, or else a name.
static bool read_place(const Run *run, const char *text, int count, Extent *extent, bool *named,
                       Error *error) {
  static const char *const NAMES[] = {"x", "y", "the width", "the height"};
  char line[MAX_LINE_BYTES];
  format_into(line, sizeof line, "%s", text);
  *named = text[strspn(text, "0123456789.,+-eE ")] || !strpbrk(text, ", ");
  if (*named) return find_named(run_layout(run), text, extent, error);
  for (char *comma = line; (comma = strchr(comma, ','));) *comma = ' ';
  Words words;
  float numbers[4] = {0};
  if (!words_split(&words, line, (int)strlen(line), error)) return false;
  for (int i = 0; i < count; i++)
    if (!words_number(&words, NAMES[i], i < 2 ? -MAX_COORDINATE : 1, MAX_COORDINATE, &numbers[i]))
      return false;
  *extent = (Extent){{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
  return words_end(&words);
}

bool viewer_view(Viewer *viewer, const Run *run, const char *view, bool glide, Error *error) {
  if (!*view) {
    viewer->framing = usual_framing(viewer, run);
  } else if (same_keyword(view, "whole")) {
    viewer->framing = FRAME_WHOLE;
  } else {
    Extent extent = {0};
    bool named;
    if (!read_place(run, view, 4, &extent, &named, error)) return fail_within(error, "view: ");
    Vec2 room = {named ? ROOM_ROUND_ENTITY : 0, named ? ROOM_ROUND_ENTITY : 0};
    viewer->framing = FRAME_EXTENT;
    viewer->extent = (Extent){vec_sub(extent.low, room), vec_add(extent.high, room)};
  }
  viewer_go_home(viewer, run, glide);
  return true;
}

bool viewer_locate(const Run *run, const char *place, float xy[2], Error *error) {
  Extent extent = {0};
  bool named;
  if (!read_place(run, place, 2, &extent, &named, error)) return false;
  xy[0] = (extent.low.x + extent.high.x) / 2;
  xy[1] = (extent.low.y + extent.high.y) / 2;
  return true;
}

bool viewer_watch(Viewer *viewer, const Run *run, int32_t id, bool glide, Error *error) {
  const World *world = &run->world;
  if (id == FORMICARY_NO_ANT) {
    if (viewer->view.watched.id != NO_ANT) viewer_go_home(viewer, run, glide);
    return true;
  }
  for (int i = world->colony_count - 1; id == FORMICARY_ANY_ANT && i >= 0; i--)
    if (world->colonies[i].count) id = world->colonies[i].id[0];
  if (id == FORMICARY_ANY_ANT)
    return fail_as(error, FORMICARY_STATE, "watch: there is no ant to follow");
  TrackedAnt ant = {.id = id};
  if (!world_track_ant(world, &ant))
    return fail_as(error, FORMICARY_UNKNOWN, "watch: no ant has the id %d", id);
  viewer->view.watched = ant;
  leave_home(viewer);
  begin_glide(viewer, glide);
  viewer->revision++;
  return true;
}
