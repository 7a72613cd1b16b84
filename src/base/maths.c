#include "base/maths.h"

#include <string.h>

static const double LN_2 = 0.6931471805599453;

Box box_around(const Vec2 *points, int count, float margin) {
  Vec2 low = points[0], high = points[0];
  for (int i = 1; i < count; i++) {
    low = (Vec2){min_float(low.x, points[i].x), min_float(low.y, points[i].y)};
    high = (Vec2){max_float(high.x, points[i].x), max_float(high.y, points[i].y)};
  }
  return (Box){floor_int(low.x - margin), floor_int(low.y - margin), ceil_int(high.x + margin),
               ceil_int(high.y + margin)};
}

float distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
  Vec2 along = vec_sub(to, from), offset = vec_sub(point, from);
  float share = clamp_float(vec_dot(offset, along) / (vec_dot(along, along) + 1e-20f), 0, 1);
  return vec_distance(offset, vec_scale(along, share));
}

Vec2 vec_of_turns(float turns) {
  int quarters = round_int(turns * 4);
  float a = (turns - (float)quarters * 0.25f) * TAU, a2 = a * a;
  float s = a * (1 - a2 / 6 * (1 - a2 / 20 * (1 - a2 / 42)));
  float c = 1 - a2 / 2 * (1 - a2 / 12 * (1 - a2 / 30 * (1 - a2 / 56)));
  const Vec2 by_quarter[] = {{c, s}, {-s, c}, {-c, -s}, {s, -c}};
  return by_quarter[quarters & 3];
}

double power_of_two(double exponent) {
  if (!(exponent > -1000)) return 0;
  if (exponent > 1000) exponent = 1000;
  int whole = (int)exponent;
  double x = (exponent - whole) * LN_2, series = 1, scale;
  for (int n = 14; n > 0; n--) series = 1 + series * x / n;
  uint64_t bits = (uint64_t)(whole + 1023) << 52;
  memcpy(&scale, &bits, sizeof scale);
  return series * scale;
}

double logarithm_two(double v) {
  uint64_t bits;
  memcpy(&bits, &v, sizeof bits);
  int exponent = (int)(bits >> 52) - 1023;
  bits = (bits & ((1ull << 52) - 1)) | 1023ull << 52;
  memcpy(&v, &bits, sizeof v);
  double z = (v - 1) / (v + 1), series = 0;
  for (int n = 23; n > 0; n -= 2) series = 1.0 / n + series * z * z;
  return exponent + 2 * z * series / LN_2;
}
