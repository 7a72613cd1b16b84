#include "view/ground.h"

#include "base/random.h"

// Patches may cover the picture this many times over; any more are left out.
enum { MAX_OVERDRAW = 8 };

typedef void (*PatchVisitor)(const Drawing *drawing, const Entity *entity, const Patch *patch,
                             Box bounds);

// Rock and water lie under everything, unless their layer is above that of something else.
static void each_patch(const Drawing *drawing, PatchVisitor visit) {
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
    visit(drawing, entity, &patch, bounds);
    pixels_left -= (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0);
    if (pixels_left < 0) break;
  }
}

static void note_patch(const Drawing *drawing, const Entity *entity, const Patch *patch,
                       Box bounds) {
  (void)patch, (void)bounds;
  const Terrain *terrain = &drawing->world->terrain;
  uint64_t look = digest_add((uint64_t)entity->layer, &entity->shape, sizeof entity->shape);
  backdrop_note(drawing, (Note){look, shape_box(&entity->shape, terrain->width, terrain->height)});
}

static void draw_patch(const Drawing *drawing, const Entity *entity, const Patch *patch,
                       Box bounds) {
  draw_shader(drawing->frame, layer_of(entity->layer, SLOT_TERRAIN), bounds,
              PICK_KERNEL(drawing->frame->simd, patch_shade), patch, sizeof *patch);
}

// Under ants that are light the soil is flat, so a world of nothing else needs no baking.
static bool is_plain(const Drawing *drawing) {
  if (!ants_are_light(drawing->theme) || drawing->world->params.gravity > 0) return false;
  EACH_ENTITY(entity, drawing->layout)
    if (entity_is_terrain(entity)) return false;
  return true;
}

void ground_update(const Drawing *drawing) {
  View *view = drawing->view;
  view->ground = NULL;
  if (!view->shown.ground || is_plain(drawing)) {
    view->unfinished = false;
    return;
  }
  view->ground = ground_prepare(drawing);
  drawing->frame->failed |= !view->ground;
  // Coarse ground is not worth keeping.
  if (!view->ground || view->unfinished) backdrop_drop(&view->backdrop);
  if (view->backdrop.is_kept) each_patch(drawing, note_patch);
}

void ground_draw(const Drawing *drawing) {
  Frame *frame = drawing->frame;
  frame->covered = true;
  if (!drawing->view->ground) {
    draw_shader(frame, LAYER_GROUND, frame_box(frame), PICK_KERNEL(frame->simd, plain_shade),
                &drawing->theme->soil, sizeof(Pixel));
    return;
  }
  draw_shader(frame, LAYER_GROUND, frame_box(frame), PICK_KERNEL(frame->simd, ground_shade),
              drawing->view->ground, sizeof(Ground));
  each_patch(drawing, draw_patch);
}

void ground_draw_solids(const Drawing *drawing) {
  Frame *frame = drawing->frame;
  const Patch all = {drawing->view->ground,
                     {SHAPE_RECT, {0, 0, (float)frame->width, (float)frame->height}}};
  if (all.ground)
    draw_shader(frame, LAYER_GROUND, frame_box(frame), PICK_KERNEL(frame->simd, patch_shade), &all,
                sizeof all);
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
