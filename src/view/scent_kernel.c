#include "view/scent.h"

// s = level / (level + highway), which never clips. Its square root carries the trails, and its
// fourth root the faint traces, down to a millionth of a highway.
INLINE vf tone(vf level, float highway) {
  vf root = vf_sqrt(level / (level + highway));
  return root * 0.74f + vf_sqrt(root) * 0.26f;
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
        vf level = vf_load(tones.planes[plane] + y * tones.cols + x);
        if (!vi_any(vf_bits(level))) continue;
        vf strength = tone(level, tones.highway[plane % SCENT_KINDS]);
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
               pixels_of(vf_min(red * fit, most), vf_min(green * fit, most), vf_min(blue * fit, most), vf_min(alpha, most)));
    }
}
