// The convex shapes that entities have.
#pragma once

#include "base/maths.h"

typedef enum { SHAPE_RECT, SHAPE_CIRCLE, SHAPE_LINE, SHAPE_TRIANGLE } ShapeKind;

// rect: x y w h. circle: x y r. line: x1 y1 x2 y2 width, with round ends. triangle: three points.
// In each, `shape_points` pairs of coordinates come first and sizes follow.
typedef struct {
  ShapeKind kind;
  float v[6];
} Shape;

static inline int shape_numbers(ShapeKind kind) { return (int[]){4, 3, 5, 6}[kind]; }
static inline int shape_points(ShapeKind kind) { return (int[]){1, 1, 2, 3}[kind]; }
static inline Vec2 shape_point(const Shape *shape, int i) {
  return (Vec2){shape->v[2 * i], shape->v[2 * i + 1]};
}

typedef struct {
  Vec2 low, high;
} Extent;

static inline Extent extent_union(Extent a, Extent b) {
  return (Extent){{min_float(a.low.x, b.low.x), min_float(a.low.y, b.low.y)},
                  {max_float(a.high.x, b.high.x), max_float(a.high.y, b.high.y)}};
}

Extent shape_extent(const Shape *shape);
// Every point p becomes p * factor + shift.
Shape shape_scaled(const Shape *shape, float factor, Vec2 shift);
Vec2 shape_centre(const Shape *shape);
// The unit squares that it may touch, within a world of this size.
Box shape_box(const Shape *shape, int width, int height);
// 0 inside the shape.
float shape_distance(const Shape *shape, Vec2 point);
// Where the horizontal line at `y` enters and leaves the shape; false if it misses.
bool shape_span(const Shape *shape, float y, float *left, float *right);
