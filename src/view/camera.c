#include "view/camera.h"

#include <float.h>

static const float CLOSEST = 40; // CSS pixels per unit
// Units kept in sight round what matters: where there is room, and at the least.
static const float SURROUND = 40, LEAST_SURROUND = 16;
// To fill the picture, all piles but this many of the nearest may be left out of it.
enum { PILES_KEPT = 3 };

static float zoom_to_hold(const Camera *camera, Vec2 size) {
  return max_float(min_float((float)camera->width / size.x, (float)camera->height / size.y),
                   0.001f);
}

static Vec2 world_size(const Layout *layout) {
  return (Vec2){(float)layout->width, (float)layout->height};
}

static bool is_shown_food(const Entity *entity) {
  return entity_is_food(entity) && !entity->hidden;
}

static Vec2 middle_of(Extent extent) { return vec_scale(vec_add(extent.low, extent.high), 0.5f); }

// From the nearest nest, squared. It is 0 in a scene without nests. Crumbs lie all over, so they
// count as farther than any pile.
static float remoteness(const Layout *layout, const Entity *pile) {
  if (pile->kind == ENTITY_CRUMBS) return FLT_MAX;
  float least = -1;
  EACH_ENTITY(nest, layout) {
    if (!entity_is(nest, ENTITY_NEST)) continue;
    Vec2 way =
        vec_sub(middle_of(shape_extent(&pile->shape)), middle_of(shape_extent(&nest->shape)));
    float square = way.x * way.x + way.y * way.y;
    if (least < 0 || square < least) least = square;
  }
  return max_float(least, 0);
}

// The remoteness of the last pile that has to be in sight.
static float remoteness_kept(const Layout *layout) {
  float nearest[PILES_KEPT]; // in rising order
  for (int i = 0; i < PILES_KEPT; i++) nearest[i] = FLT_MAX;
  EACH_ENTITY(pile, layout) {
    if (!is_shown_food(pile)) continue;
    float rest = remoteness(layout, pile);
    for (int i = 0; i < PILES_KEPT; i++) {
      float nearer = min_float(nearest[i], rest);
      rest = max_float(nearest[i], rest);
      nearest[i] = nearer;
    }
  }
  return min_float(nearest[PILES_KEPT - 1], FLT_MAX / 2);
}

// Piles beyond `most_remote` are left out. A pond that is the whole world may be cropped.
static Extent what_matters(const Layout *layout, float most_remote, float surround) {
  Vec2 size = world_size(layout);
  Extent all = {size, {0, 0}};
  EACH_ENTITY(entity, layout) {
    Extent extent = shape_extent(&entity->shape);
    if (entity_is(entity, ENTITY_NEST) || entity_is(entity, ENTITY_GATE) ||
        entity_is(entity, ENTITY_CLEAR) ||
        (is_shown_food(entity) && remoteness(layout, entity) <= most_remote) ||
        (entity_is(entity, ENTITY_POND) && extent.high.x - extent.low.x < size.x))
      all = extent_union(all, extent);
  }
  if (all.low.x > all.high.x) all.low = all.high = vec_scale(size, 0.5f);
  return (Extent){{clamp_float(all.low.x - surround, 0, size.x - 1),
                   clamp_float(all.low.y - surround, 0, size.y - 1)},
                  {clamp_float(all.high.x + surround, 1, size.x),
                   clamp_float(all.high.y + surround, 1, size.y)}};
}

static float centre_within(float wanted, float half_view, float side) {
  return 2 * half_view >= side ? side / 2 : clamp_float(wanted, half_view, side - half_view);
}

static bool is_carved_from_rock(const Layout *layout) {
  Vec2 size = world_size(layout);
  EACH_ENTITY(entity, layout) {
    Extent extent = shape_extent(&entity->shape);
    if (entity_is(entity, ENTITY_WALL) && extent.high.x - extent.low.x >= size.x &&
        extent.high.y - extent.low.y >= size.y)
      return true;
  }
  return false;
}

// Shows all that matters if the world then fills the picture. If it does not, the camera comes
// closer until it does, but never so close as to lose a nest, a gate or the nearest food.
static void frame_what_matters(Camera *camera, const Layout *layout) {
  Vec2 size = world_size(layout);
  Extent all = what_matters(layout, FLT_MAX, SURROUND),
         kept = what_matters(layout, remoteness_kept(layout), LEAST_SURROUND);
  float cover = max_float((float)camera->width / size.x, (float)camera->height / size.y);
  // Round an arena that is carved out of solid rock there is nothing to see.
  float closest = is_carved_from_rock(layout) ? 3 * cover : cover;
  camera->zoom =
      max_float(clamp_float(closest, 0.001f, zoom_to_hold(camera, vec_sub(all.high, all.low))),
                min_float(cover, zoom_to_hold(camera, vec_sub(kept.high, kept.low))));
  Vec2 half = vec_scale(camera_middle(camera), 1 / camera->zoom), middle = middle_of(all);
  Vec2 wanted = {min_float(max_float(middle.x, kept.high.x - half.x), kept.low.x + half.x),
                 min_float(max_float(middle.y, kept.high.y - half.y), kept.low.y + half.y)};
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
  camera->centre = middle_of(extent);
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
