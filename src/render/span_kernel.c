// The blend modes, each as a span function.
#include "render/span.h"

INLINE vu replace(vu source, vu under) {
  return vu_pick(vi_eq((vi)(source & OPAQUE), vi_all(0)), under, source | OPAQUE);
}

INLINE vf light_of(vu pixels, int channel) {
  int32_t at[LANES];
  vi_store(at, (vi)(pixels >> 8 * channel & 0xFF));
  return vf_gather(to_linear, at);
}

// out = encode(decode(under) + (decode(source) - decode(under)) * alpha)
INLINE vu over_in_linear_light(vu source, vu under) {
  vf alpha = channel_of(source, 3) * (1.0f / 255);
  vu out = pixels_over(source & OPAQUE, under & OPAQUE);
  for (int channel = 0; channel < 3; channel++) {
    vf light = vf_mix(light_of(under, channel), light_of(source, channel), alpha);
    int32_t at[LANES];
    vi_store(at, vf_round(vf_sqrt(vf_clamp(light, 0, 1)) * (float)FROM_LINEAR_STEPS));
    out |= vu_gather(from_linear, at) << 8 * channel;
  }
  return out;
}

#define DEFINE_SPAN(name, blend)                                                                   \
  static void name(Pixel *to, const Pixel *from, int count) {                                      \
    int i = 0;                                                                                     \
    for (; i + LANES <= count; i += LANES)                                                         \
      vu_store(to + i, blend(vu_load(from + i), vu_load(to + i)));                                 \
    if (i == count) return;                                                                        \
    vu under = vu_load(to + i);                                                                    \
    vi within = vi_lt(vi_lane_numbers(), vi_all(count - i));                                       \
    vu_store(to + i, vu_pick(within, blend(vu_load(from + i), under), under));                     \
  }
DEFINE_SPAN(span_alpha, pixels_over)
DEFINE_SPAN(span_opaque, replace)
DEFINE_SPAN(span_add, pixels_add)
DEFINE_SPAN(span_linear, over_in_linear_light)

Span KERNEL(span_of)(Blend blend) {
  static const Span SPANS[BLENDS] = {[BLEND_ALPHA] = span_alpha,
                                     [BLEND_OPAQUE] = span_opaque,
                                     [BLEND_ADD] = span_add,
                                     [BLEND_LINEAR] = span_linear};
  return SPANS[blend];
}
