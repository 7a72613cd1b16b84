#include "sim/params.h"

#include "base/maths.h"

#define AS_INFO(name, topic, unit, scale, least, most, default_value, help)                        \
  {#name, unit, TOPIC_##topic, SCALE_##scale, least, most, default_value},
const ParamInfo PARAM_INFO[PARAM_COUNT] = {PARAMETERS(AS_INFO)};

#define AS_HELP(name, topic, unit, scale, least, most, default_value, help) help,
const char *const PARAM_HELP[PARAM_COUNT] = {PARAMETERS(AS_HELP)};

Params params_default(void) {
  Params params = {0};
  for (int i = 0; i < PARAM_COUNT; i++) params.values[i] = PARAM_INFO[i].default_value;
  return params;
}

static bool is_log(const ParamInfo *info) {
  return info->scale == SCALE_LOG || info->scale == SCALE_WHOLE_LOG;
}

// A log scale that starts at 0 is shifted by one.
static float log_shift(const ParamInfo *info) { return info->least > 0 ? 0.0f : 1.0f; }

static float warp(const ParamInfo *info, float value) {
  return is_log(info) ? (float)logarithm_two(value + log_shift(info)) : value;
}

float param_to_slider(const ParamInfo *info, float value) {
  float low = warp(info, info->least);
  return (warp(info, value) - low) / (warp(info, info->most) - low);
}

float param_from_slider(const ParamInfo *info, float position) {
  float value = mix(warp(info, info->least), warp(info, info->most), clamp_float(position, 0, 1));
  if (is_log(info)) value = (float)power_of_two(value) - log_shift(info);
  // Two significant digits on a log scale; a hundred to a thousand steps on a linear one.
  bool whole = info->scale != SCALE_LINEAR && info->scale != SCALE_LOG;
  double step = whole ? 1 : 0.001,
         roughly = is_log(info) ? value / 10 : (info->most - info->least) / 100;
  while (step * 10 <= roughly * 1.0001) step *= 10;
  return clamp_float((float)(round_int((float)(value / step)) * step), info->least, info->most);
}
