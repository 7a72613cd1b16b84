// The tables behind blending in linear light.
#include "render/span.h"

float to_linear[256];
uint32_t from_linear[FROM_LINEAR_STEPS + 1];

static double raised(double base, double exponent) {
  return power_of_two(logarithm_two(base) * exponent);
}

void span_init_tables(void) {
  if (from_linear[FROM_LINEAR_STEPS]) return;
  for (int i = 0; i < 256; i++) {
    double coded = i / 255.0;
    to_linear[i] = (float)(coded <= 0.04045 ? coded / 12.92 : raised((coded + 0.055) / 1.055, 2.4));
  }
  for (int i = 0; i <= FROM_LINEAR_STEPS; i++) {
    double root = (double)i / FROM_LINEAR_STEPS, light = root * root;
    double coded = light <= 0.0031308 ? light * 12.92 : 1.055 * raised(light, 1 / 2.4) - 0.055;
    from_linear[i] = (uint32_t)(coded * 255 + 0.5);
  }
}
