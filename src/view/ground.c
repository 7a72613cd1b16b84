#include "view/ground.h"

#include "base/random.h"

// Patches may cover the picture this many times over; any more are left out.
enum { MAX_OVERDRAW = 8 };

static Mapping map_world(const Camera *camera, float units_per_texel, float offset, bool repeats) {
  Vec2 origin = vec_scale(to_world(camera, (Vec2){0, 0}), 1 / units_per_texel);
  return (Mapping){vec_add(origin, (Vec2){offset, offset}), 1 / (camera->zoom * units_per_texel),
                   repeats};
}

static void shade_patch(const void *context, const Tile *tile, Box area) {
  const Patch *patch = context;
  for (int y = area.y0; y < area.y1; y++) {
    float left, right;
    if (!shape_span(&patch->shape, (float)y + 0.5f, &left, &right)) continue;
    const Pixel *baked = patch->baked->pixels + y * patch->baked->width;
    for (int x = max_int(round_int(left), area.x0); x < min_int(round_int(right), area.x1); x++)
      if (baked[x] >> 24 >= BAKED_SOLID) *tile_at(tile, x, y) = baked[x] | OPAQUE;
  }
}

// Rock and water lie under everything, unless their layer is above that of something else.
static void draw_patches(const Stage *stage) {
  int lowest = 0;
  EACH_ENTITY(entity, stage->layout)
    if (!entity_is_terrain(entity)) lowest = min_int(lowest, entity->layer);
  int64_t pixels_left = (int64_t)MAX_OVERDRAW * stage->frame->width * stage->frame->height;
  EACH_ENTITY(entity, stage->layout) {
    if (!entity_is_terrain(entity) || entity->hidden || entity->layer <= lowest) continue;
    if (entity->kind == ENTITY_CLEAR || entity->kind == ENTITY_MUD) continue;
    Patch patch = {&stage->view->ground, shape_scaled(&entity->shape, stage->camera->zoom,
                                                      to_screen(stage->camera, (Vec2){0, 0}))};
    Box bounds = shape_box(&patch.shape, stage->frame->width, stage->frame->height);
    if (box_is_empty(bounds)) continue;
    draw_shader(stage->frame, layer_of(entity->layer, SLOT_TERRAIN), bounds, shade_patch, &patch,
                sizeof patch);
    pixels_left -= (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0);
    if (pixels_left < 0) break;
  }
}

static bool refresh_images(const Stage *stage) {
  View *view = stage->view;
  const World *world = stage->world;
  if (view->relief_digest != world->paint_digest) {
    background_finish(stage->pool);
    if (!relief_build(&view->relief, &world->terrain, stage->pool)) return false;
    view->relief_digest = world->paint_digest;
  }
  if (view->ground.width == stage->frame->width && view->ground.height == stage->frame->height)
    return true;
  background_finish(stage->pool);
  return image_resize(&view->ground, stage->frame->width, stage->frame->height);
}

void ground_draw(const Stage *stage) {
  View *view = stage->view;
  const Camera *camera = stage->camera;
  if (!refresh_images(stage)) {
    stage->frame->failed = true;
    return;
  }
  uint64_t digest = digest_add(digest_add(view->relief_digest, camera, sizeof *camera),
                               stage->theme, sizeof(Theme));
  float texel = (float)relief_texel_size(&stage->world->terrain);
  Ground ground = {.baked = &view->ground,
                   .stale = digest != view->ground_digest,
                   .relief = &view->relief,
                   .grain = &view->textures.grain,
                   .relief_map = map_world(camera, texel, RELIEF_BORDER, false),
                   .grain_map = map_world(camera, 1, 0, true),
                   .fine_map = map_world(camera, 0.22f, 0, true),
                   .broad_map = map_world(camera, 6.3f, 0, true),
                   .sharpness = clamp_float(camera->zoom * texel * 1.3f, 0.6f, 24),
                   .fine_share = 0.7f * smooth_step(2, 5, camera->zoom),
                   .theme = *stage->theme};
  view->ground_digest = digest;
  backdrop_begin(stage, !ground.stale);
  draw_shader(stage->frame, LAYER_GROUND, frame_box(stage->frame),
              PICK_KERNEL(stage->frame->simd, ground_shade), &ground, sizeof ground);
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
  Sunlight sun = {&stage->view->ground, beams(stage, 4, 46, 0.11f), beams(stage, 2, 23, 0.17f),
                  RGB(0x8CC4B8)};
  if (!stage->frame->failed)
    draw_shader(stage->frame, layer, frame_box(stage->frame),
                PICK_KERNEL(stage->frame->simd, sunlight_shade), &sun, sizeof sun);
}
