#include "view/scent.h"

// A neighbour with no scent at all is rock, and counts as level ground.
INLINE vf or_else(const float *neighbour, vf level) {
  vf beside = vf_load(neighbour);
  return vf_pick(vi_eq(vf_bits(beside), vi_all(0)), level, beside);
}

// s = level / (level + highway), which never clips; its square root is the glow. A trail fades a
// thousandfold along its length, so its crest is brought out too: how far a cell stands above those
// two cells away, whatever its level, dimmed by log s until it is gone at a hundred millionth.
INLINE vf tone(const float *at, int cols, vf level, float highway) {
  vf around = or_else(at - 2, level) + or_else(at + 2, level) + or_else(at - 2 * cols, level) +
              or_else(at + 2 * cols, level);
  vf crest = vf_clamp(1.0f - around / (4.0f * level + SCENT_FLOOR), 0, 1);
  vf s = level / (level + highway), root = vf_sqrt(s);
  vf height = vf_max(vf_log2(s) * (1.0f / 27) + 1.0f, vf_all(0));
  return root * 0.62f + height * height * (0.05f + crest / (crest + 0.2f) * (0.85f - 0.4f * root));
}

void KERNEL(scent_tone_rows)(void *context, int band, int worker) {
  (void)worker;
  const Tones tones = *(const Tones *)context;
  const int width = tones.image->width;
  float colours[MAX_COLONIES * SCENT_KINDS][3];
  for (int plane = 0; plane < tones.plane_count; plane++)
    for (int c = 0; c < 3; c++) colours[plane][c] = (float)pixel_channel(tones.colours[plane], c);
  for (int y = band * TONE_ROWS; y < min_int((band + 1) * TONE_ROWS, tones.image->height); y++)
    for (int x = 0; x < width; x += LANES) {
      vf red = vf_all(0), green = red, blue = red, total = red;
      for (int plane = 0; plane < tones.plane_count; plane++) {
        const float *at = tones.planes[plane] + y * tones.cols + x;
        vf level = vf_load(at);
        if (!vi_any(vf_bits(level))) continue;
        vf strength = tone(at, tones.cols, level, tones.highway[plane % SCENT_KINDS]);
        red += strength * colours[plane][0];
        green += strength * colours[plane][1];
        blue += strength * colours[plane][2];
        total += strength;
      }
      // Where scents overlap, the sum is held within range by dividing all channels alike.
      vf fit = 0.9f / vf_max(total * (1 - 0.25f * tones.glow), vf_all(1));
      vf alpha = total * fit * (255 * (1 - 0.6f * tones.glow));
      const vf most = vf_all(255);
      vu_store(tones.image->pixels + y * width + x,
               pixels_of(vf_min(red * fit, most), vf_min(green * fit, most),
                         vf_min(blue * fit, most), vf_min(alpha, most)));
    }
}
