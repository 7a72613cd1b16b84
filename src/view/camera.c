#include "view/camera.h"

static const float CLOSEST = 40;  // CSS pixels per unit
static const float SURROUND = 40; // units kept in sight round what matters

static float zoom_to_hold(const Camera *camera, Vec2 size) {
  return max_float(min_float((float)camera->width / size.x, (float)camera->height / size.y),
                   0.001f);
}

static Vec2 world_size(const Layout *layout) {
  return (Vec2){(float)layout->width, (float)layout->height};
}

// A pond that is the whole world may be cropped.
static Extent what_matters(const Layout *layout) {
  Vec2 size = world_size(layout);
  Extent all = {size, {0, 0}};
  EACH_ENTITY(entity, layout) {
    Extent extent = shape_extent(&entity->shape);
    if (entity_is(entity, ENTITY_NEST) || entity_is(entity, ENTITY_GATE) ||
        entity_is(entity, ENTITY_CLEAR) || (entity_is_food(entity) && !entity->hidden) ||
        (entity_is(entity, ENTITY_POND) && extent.high.x - extent.low.x < size.x))
      all = extent_union(all, extent);
  }
  if (all.low.x > all.high.x) all.low = all.high = vec_scale(size, 0.5f);
  return (Extent){{clamp_float(all.low.x - SURROUND, 0, size.x - 1),
                   clamp_float(all.low.y - SURROUND, 0, size.y - 1)},
                  {clamp_float(all.high.x + SURROUND, 1, size.x),
                   clamp_float(all.high.y + SURROUND, 1, size.y)}};
}

static float centre_within(float wanted, float half_view, float side) {
  return 2 * half_view >= side ? side / 2 : clamp_float(wanted, half_view, side - half_view);
}

static void frame_what_matters(Camera *camera, const Layout *layout) {
  Vec2 size = world_size(layout);
  Extent kept = what_matters(layout);
  float cover = max_float((float)camera->width / size.x, (float)camera->height / size.y);
  EACH_ENTITY(entity, layout) {
    // Round an arena that is carved out of solid rock there is nothing to see.
    Extent extent = shape_extent(&entity->shape);
    if (entity_is(entity, ENTITY_WALL) && extent.high.x - extent.low.x >= size.x &&
        extent.high.y - extent.low.y >= size.y) {
      cover *= 3;
      break;
    }
  }
  camera->zoom = clamp_float(cover, 0.001f, zoom_to_hold(camera, vec_sub(kept.high, kept.low)));
  Vec2 wanted = vec_scale(vec_add(kept.low, kept.high), 0.5f);
  Vec2 half = vec_scale(camera_middle(camera), 1 / camera->zoom);
  camera->centre =
      (Vec2){centre_within(wanted.x, half.x, size.x), centre_within(wanted.y, half.y, size.y)};
}

void camera_go_home(Camera *camera, const Layout *layout, bool whole) {
  Camera open = *camera;
  open.width = max_int(camera->width - (int)camera->covered, 0);
  open.zoom = zoom_to_hold(&open, world_size(layout));
  open.centre = vec_scale(world_size(layout), 0.5f);
  if (!whole) frame_what_matters(&open, layout);
  camera->zoom = open.zoom;
  camera->centre = to_world(&open, camera_middle(camera));
}

void camera_frame(Camera *camera, Extent extent) {
  camera->zoom =
      min_float(zoom_to_hold(camera, vec_sub(extent.high, extent.low)), CLOSEST * camera->density);
  camera->centre = vec_scale(vec_add(extent.low, extent.high), 0.5f);
}

void camera_pan(Camera *camera, const Layout *layout, Vec2 by) {
  Vec2 centre = vec_along(camera->centre, by, -1 / camera->zoom), size = world_size(layout);
  camera->centre = (Vec2){clamp_float(centre.x, 0, size.x), clamp_float(centre.y, 0, size.y)};
}

void camera_zoom(Camera *camera, const Layout *layout, Vec2 about, float factor) {
  Vec2 anchor = to_world(camera, about);
  float farthest = 0.8f * zoom_to_hold(camera, world_size(layout));
  camera->zoom = clamp_float(camera->zoom * factor, farthest,
                             max_float(CLOSEST * camera->density, 2 * farthest));
  camera_pan(camera, layout, vec_sub(about, to_screen(camera, anchor)));
}

Camera camera_on_whole_pixels(const Camera *camera) {
  Camera moved = *camera;
  Vec2 middle = camera_middle(camera),
       corner = vec_sub(vec_scale(camera->centre, camera->zoom), middle);
  moved.centre =
      vec_scale(vec_add((Vec2){(float)round_int(corner.x), (float)round_int(corner.y)}, middle),
                1 / camera->zoom);
  return moved;
}
