#include "sim/shape.h"

static float radius_of(const Shape *shape) {
  if (shape->kind == SHAPE_CIRCLE) return shape->v[2];
  return shape->kind == SHAPE_LINE ? shape->v[4] / 2 : 0;
}

Extent shape_extent(const Shape *shape) {
  Extent e = {shape_point(shape, 0), shape_point(shape, 0)};
  if (shape->kind == SHAPE_RECT) return (Extent){e.low, vec_add(e.low, shape_point(shape, 1))};
  for (int i = 1; i < shape_points(shape->kind); i++)
    e = extent_union(e, (Extent){shape_point(shape, i), shape_point(shape, i)});
  Vec2 margin = {radius_of(shape), radius_of(shape)};
  return (Extent){vec_sub(e.low, margin), vec_add(e.high, margin)};
}

Shape shape_scaled(const Shape *shape, float factor, Vec2 shift) {
  Shape scaled = *shape;
  for (int n = 0; n < shape_numbers(shape->kind); n++)
    scaled.v[n] = shape->v[n] * factor + (n >= 2 * shape_points(shape->kind) ? 0
                                          : n % 2                            ? shift.y
                                                                             : shift.x);
  return scaled;
}

Vec2 shape_centre(const Shape *shape) {
  if (shape->kind == SHAPE_CIRCLE) return shape_point(shape, 0);
  Extent extent = shape_extent(shape);
  return vec_scale(vec_add(extent.low, extent.high), 0.5f);
}

Box shape_box(const Shape *shape, int width, int height) {
  Extent extent = shape_extent(shape);
  Box box = box_around((Vec2[]){extent.low, extent.high}, 2, 0);
  box = box_overlap(box, (Box){0, 0, width, height});
  return box_is_empty(box) ? (Box){0} : box;
}

float shape_distance(const Shape *shape, Vec2 point) {
  if (shape->kind == SHAPE_RECT) {
    Extent e = shape_extent(shape);
    return vec_distance(point, (Vec2){clamp_float(point.x, e.low.x, e.high.x),
                                      clamp_float(point.y, e.low.y, e.high.y)});
  }
  float left, right, nearest = 1e9f;
  if (shape_span(shape, point.y, &left, &right) && left <= point.x && point.x <= right) return 0;
  int count = shape_points(shape->kind);
  for (int i = 0; i < count; i++) {
    Vec2 from = shape_point(shape, i), to = shape_point(shape, (i + 1) % count);
    nearest = min_float(nearest, distance_to_segment(point, from, to));
  }
  return max_float(0, nearest - radius_of(shape));
}

static void widen(float x, float *left, float *right) {
  *left = min_float(*left, x);
  *right = max_float(*right, x);
}

static void cross_edge(Vec2 a, Vec2 b, float y, float *left, float *right) {
  if ((a.y <= y) != (b.y <= y)) widen(mix(a.x, b.x, (y - a.y) / (b.y - a.y)), left, right);
}

static void cross_disc(Vec2 centre, float radius, float y, float *left, float *right) {
  float squared = radius * radius - (y - centre.y) * (y - centre.y);
  if (squared < 0) return;
  widen(centre.x - square_root(squared), left, right);
  widen(centre.x + square_root(squared), left, right);
}

bool shape_span(const Shape *shape, float y, float *left, float *right) {
  Vec2 a = shape_point(shape, 0), b = shape_point(shape, 1), c = shape_point(shape, 2);
  *left = 1e9f;
  *right = -1e9f;
  switch (shape->kind) {
  case SHAPE_RECT:
    *left = a.x;
    *right = a.x + b.x;
    return a.y <= y && y <= a.y + b.y;
  case SHAPE_CIRCLE: cross_disc(a, radius_of(shape), y, left, right); break;
  case SHAPE_LINE: {
    Vec2 side = vec_scale(vec_right(vec_unit(vec_sub(b, a))), radius_of(shape));
    cross_disc(a, radius_of(shape), y, left, right);
    cross_disc(b, radius_of(shape), y, left, right);
    cross_edge(vec_add(a, side), vec_add(b, side), y, left, right);
    cross_edge(vec_sub(a, side), vec_sub(b, side), y, left, right);
    break;
  }
  default:
    cross_edge(a, b, y, left, right);
    cross_edge(b, c, y, left, right);
    cross_edge(c, a, y, left, right);
  }
  return *left <= *right;
}
