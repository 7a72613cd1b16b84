#include "view/ground.h"

#include "base/random.h"

// Patches may cover the picture this many times over; any more are left out.
enum { MAX_OVERDRAW = 8 };

// Rock and water lie under everything, unless their layer is above that of something else.
static void draw_patches(const Drawing *drawing) {
  int lowest = 0;
  EACH_ENTITY(entity, drawing->layout)
    if (!entity_is_terrain(entity)) lowest = min_int(lowest, entity->layer);
  int64_t pixels_left = (int64_t)MAX_OVERDRAW * drawing->frame->width * drawing->frame->height;
  EACH_ENTITY(entity, drawing->layout) {
    if (!entity_is_terrain(entity) || entity->hidden || entity->layer <= lowest) continue;
    if (entity->kind == ENTITY_CLEAR || entity->kind == ENTITY_MUD) continue;
    Patch patch = {drawing->view->ground, shape_scaled(&entity->shape, drawing->camera->zoom,
                                                       to_screen(drawing->camera, (Vec2){0, 0}))};
    Box bounds = shape_box(&patch.shape, drawing->frame->width, drawing->frame->height);
    if (box_is_empty(bounds)) continue;
    draw_shader(drawing->frame, layer_of(entity->layer, SLOT_TERRAIN), bounds,
                PICK_KERNEL(drawing->frame->simd, patch_shade), &patch, sizeof patch);
    pixels_left -= (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0);
    if (pixels_left < 0) break;
  }
}

void ground_draw(const Drawing *drawing) {
  View *view = drawing->view;
  Frame *frame = drawing->frame;
  // A draft's backdrop follows the camera and the brush.
  Camera camera = *drawing->camera;
  if (view->draft) camera.centre = (Vec2){0, 0};
  uint64_t digest =
      digest_add(digest_add(view->draft ? 1 : drawing->world->paint_digest, &camera, sizeof camera),
                 drawing->theme, sizeof(Theme));
  view->repainted = (Box){0};
  bool unchanged = digest == view->picture_digest && !view->unfinished;
  view->picture_digest = digest;
  if (!view->shown.ground) {
    view->ground = NULL;
    view->unfinished = false;
    backdrop_begin(drawing, unchanged);
    draw_rect(frame, (Pen){drawing->theme->soil, BLEND_OPAQUE, LAYER_GROUND}, (Vec2){0, 0},
              vec_scale(camera_middle(drawing->camera), 2));
    return;
  }
  view->ground = ground_prepare(drawing);
  frame->failed |= !view->ground;
  if (!view->ground) return;
  backdrop_begin(drawing, unchanged && !view->unfinished);
  frame->covered = true;
  draw_shader(frame, LAYER_GROUND, frame_box(frame), PICK_KERNEL(frame->simd, ground_shade),
              view->ground, sizeof(Ground));
  draw_patches(drawing);
}

// Brightnesses up to 127 along the bottom of the picture, for beams that lean by 1 in `run`.
static const int32_t *beams(const Drawing *drawing, int run, float width, float pace) {
  const Camera *camera = drawing->camera;
  int count = camera->width + camera->height / run + 2 * MAX_LANES;
  int32_t *row = frame_take(drawing->frame, sizeof *row * (size_t)count);
  Vec2 corner = to_world(camera, (Vec2){0, (float)camera->height});
  double laps = drawing->view->seconds * pace / 256;
  float time = (float)(laps - (double)(int64_t)laps) * 256,
        start = corner.x - corner.y / (float)run;
  for (int i = 0; row && i < count; i++) {
    float across = (start + (float)i / camera->zoom) / width;
    row[i] =
        (int)(127 * smooth_step(0.42f, 1, random_noise((uint32_t)run, across + time, time, 256)));
  }
  return row;
}

void ground_draw_sunlight(const Drawing *drawing, int layer) {
  if (!drawing->view->ground) return;
  Sunlight sun = {drawing->view->ground, beams(drawing, 4, 46, 0.11f), beams(drawing, 2, 23, 0.17f),
                  drawing->frame->height, RGB(0x8CC4B8)};
  if (!drawing->frame->failed)
    draw_shader(drawing->frame, layer, frame_box(drawing->frame),
                PICK_KERNEL(drawing->frame->simd, sunlight_shade), &sun, sizeof sun);
}
