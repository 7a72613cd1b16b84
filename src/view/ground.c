#include "view/ground.h"

#include "base/random.h"

// Patches may cover the picture this many times over; any more are left out.
enum { MAX_OVERDRAW = 8 };

// Rock and water lie under everything, unless their layer is above that of something else.
static void draw_patches(const Stage *stage) {
  int lowest = 0;
  EACH_ENTITY(entity, stage->layout)
    if (!entity_is_terrain(entity)) lowest = min_int(lowest, entity->layer);
  int64_t pixels_left = (int64_t)MAX_OVERDRAW * stage->frame->width * stage->frame->height;
  EACH_ENTITY(entity, stage->layout) {
    if (!entity_is_terrain(entity) || entity->hidden || entity->layer <= lowest) continue;
    if (entity->kind == ENTITY_CLEAR || entity->kind == ENTITY_MUD) continue;
    Patch patch = {stage->view->ground, shape_scaled(&entity->shape, stage->camera->zoom,
                                                     to_screen(stage->camera, (Vec2){0, 0}))};
    Box bounds = shape_box(&patch.shape, stage->frame->width, stage->frame->height);
    if (box_is_empty(bounds)) continue;
    draw_shader(stage->frame, layer_of(entity->layer, SLOT_TERRAIN), bounds,
                PICK_KERNEL(stage->frame->simd, patch_shade), &patch, sizeof patch);
    pixels_left -= (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0);
    if (pixels_left < 0) break;
  }
}

void ground_draw(const Stage *stage) {
  View *view = stage->view;
  Frame *frame = stage->frame;
  // A draft's backdrop follows the camera and the brush.
  Camera camera = *stage->camera;
  if (view->draft) camera.centre = (Vec2){0, 0};
  uint64_t digest =
      digest_add(digest_add(view->draft ? 1 : stage->world->paint_digest, &camera, sizeof camera),
                 stage->theme, sizeof(Theme));
  view->repainted = (Box){0};
  bool unchanged = digest == view->picture_digest && !view->unfinished;
  view->picture_digest = digest;
  if (!view->shown.ground) {
    view->ground = NULL;
    view->unfinished = false;
    backdrop_begin(stage, unchanged);
    draw_rect(frame, (Pen){stage->theme->soil, BLEND_OPAQUE, LAYER_GROUND}, (Vec2){0, 0},
              vec_scale(camera_middle(stage->camera), 2));
    return;
  }
  view->ground = ground_prepare(stage);
  frame->failed |= !view->ground;
  if (!view->ground) return;
  backdrop_begin(stage, unchanged && !view->unfinished);
  frame->covered = true;
  draw_shader(frame, LAYER_GROUND, frame_box(frame), PICK_KERNEL(frame->simd, ground_shade),
              view->ground, sizeof(Ground));
  draw_patches(stage);
}

// Brightnesses up to 127 along the bottom of the picture, for beams that lean by 1 in `run`.
static const int32_t *beams(const Stage *stage, int run, float width, float pace) {
  const Camera *camera = stage->camera;
  int count = camera->width + camera->height / run + 2 * MAX_LANES;
  int32_t *row = frame_take(stage->frame, sizeof *row * (size_t)count);
  Vec2 corner = to_world(camera, (Vec2){0, (float)camera->height});
  double laps = stage->view->seconds * pace / 256;
  float time = (float)(laps - (double)(int64_t)laps) * 256,
        start = corner.x - corner.y / (float)run;
  for (int i = 0; row && i < count; i++) {
    float across = (start + (float)i / camera->zoom) / width;
    row[i] =
        (int)(127 * smooth_step(0.42f, 1, random_noise((uint32_t)run, across + time, time, 256)));
  }
  return row;
}

void ground_draw_sunlight(const Stage *stage, int layer) {
  if (!stage->view->ground) return;
  Sunlight sun = {stage->view->ground, beams(stage, 4, 46, 0.11f), beams(stage, 2, 23, 0.17f),
                  stage->frame->height, RGB(0x8CC4B8)};
  if (!stage->frame->failed)
    draw_shader(stage->frame, layer, frame_box(stage->frame),
                PICK_KERNEL(stage->frame->simd, sunlight_shade), &sun, sizeof sun);
}
