// Maths that gives the same bits on every compiler and in every browser: IEEE arithmetic and
// square roots only, no libm, and no float-to-int conversion of a value out of range.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define TAU 6.2831853f
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define SWAP(type, a, b)                                                                           \
  do {                                                                                             \
    type held = (a);                                                                               \
    (a) = (b);                                                                                     \
    (b) = held;                                                                                    \
  } while (0)

typedef struct {
  float x, y;
} Vec2;

// The pixels or cells with x0 <= x < x1 and y0 <= y < y1.
typedef struct {
  int x0, y0, x1, y1;
} Box;

static inline int min_int(int a, int b) { return b < a ? b : a; }
static inline int max_int(int a, int b) { return a < b ? b : a; }
static inline int clamp_int(int v, int low, int high) { return min_int(max_int(v, low), high); }
static inline int divide_up(int v, int by) { return (v + by - 1) / by; }
static inline int round_up(int v, int to) { return divide_up(v, to) * to; }

static inline float min_float(float a, float b) { return b < a ? b : a; }
static inline float max_float(float a, float b) { return a < b ? b : a; }
// NaN gives `low`.
static inline float clamp_float(float v, float low, float high) {
  return min_float(high, max_float(low, v));
}
static inline float abs_float(float v) { return __builtin_fabsf(v); }
static inline float square_root(float v) { return __builtin_sqrtf(v); }
static inline bool is_finite(float v) { return abs_float(v) <= 3.4e38f; }
static inline float mix(float from, float to, float share) { return from + (to - from) * share; }
static inline float smooth_step(float from, float to, float v) {
  float t = clamp_float((v - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

// These saturate at a thousand million either way.
static inline int floor_int(float v) {
  v = clamp_float(v, -1e9f, 1e9f);
  return (int)v - (v < (float)(int)v);
}
static inline int ceil_int(float v) { return -floor_int(-v); }
static inline int round_int(float v) { return floor_int(v + 0.5f); }

static inline Vec2 vec_add(Vec2 a, Vec2 b) { return (Vec2){a.x + b.x, a.y + b.y}; }
static inline Vec2 vec_sub(Vec2 a, Vec2 b) { return (Vec2){a.x - b.x, a.y - b.y}; }
static inline Vec2 vec_scale(Vec2 v, float by) { return (Vec2){v.x * by, v.y * by}; }
static inline Vec2 vec_along(Vec2 from, Vec2 way, float distance) {
  return vec_add(from, vec_scale(way, distance));
}
static inline float vec_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float vec_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
static inline float vec_length(Vec2 v) { return square_root(vec_dot(v, v)); }
static inline float vec_distance(Vec2 a, Vec2 b) { return vec_length(vec_sub(a, b)); }
// A quarter turn to the right, with y pointing down.
static inline Vec2 vec_right(Vec2 v) { return (Vec2){-v.y, v.x}; }
// Turns `v` by the angle of the unit vector `by`.
static inline Vec2 vec_turn(Vec2 v, Vec2 by) {
  return (Vec2){v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}
// The zero vector stays zero.
static inline Vec2 vec_unit(Vec2 v) {
  float length = vec_length(v);
  return length > 1e-12f ? vec_scale(v, 1 / length) : (Vec2){0, 0};
}

static inline bool box_is_empty(Box b) { return b.x0 >= b.x1 || b.y0 >= b.y1; }
static inline Box box_overlap(Box a, Box b) {
  return (Box){max_int(a.x0, b.x0), max_int(a.y0, b.y0), min_int(a.x1, b.x1), min_int(a.y1, b.y1)};
}
static inline Box box_holding(Box a, Box b) {
  if (box_is_empty(a)) return b;
  if (box_is_empty(b)) return a;
  return (Box){min_int(a.x0, b.x0), min_int(a.y0, b.y0), max_int(a.x1, b.x1), max_int(a.y1, b.y1)};
}
// The smallest box that holds the points and a margin round them.
Box box_around(const Vec2 *points, int count, float margin);

float distance_to_segment(Vec2 point, Vec2 from, Vec2 to);
// (cos, sin) of an angle given in whole turns.
Vec2 vec_of_turns(float turns);
static inline float sin_turns(float turns) { return vec_of_turns(turns).y; }
double power_of_two(double exponent);
// `v` must be positive.
double logarithm_two(double v);
