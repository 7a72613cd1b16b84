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
  float colours[MAX_PLANES][3];
  for (int plane = 0; plane < tones.plane_count; plane++)
    for (int c = 0; c < 3; c++) colours[plane][c] = (float)pixel_channel(tones.colours[plane], c);
  for (int y = band * TONE_ROWS; y < min_int((band + 1) * TONE_ROWS, tones.image->height); y++)
    for (int x = 0; x < width; x += LANES) {
      vf red = vf_all(0), green = red, blue = red, total = red;
      for (int plane = 0; plane < tones.plane_count; plane++) {
        const float *at = tones.planes[plane] + y * tones.cols + x;
        vf level = vf_load(at);
        if (!vi_any(vf_bits(level))) continue;
        vf strength = tone(at, tones.cols, level, tones.highways[plane]);
        red += strength * colours[plane][0];
        green += strength * colours[plane][1];
        blue += strength * colours[plane][2];
        total += strength;
      }
      // Where scents overlap, the sum is held within range by dividing all channels alike.
      vf fit = 0.9f / vf_max(total * (1 - 0.25f * tones.glow), vf_all(1));
      vf alpha = total * fit * (255 * (1 - 0.6f * tones.glow));
      const vf most = vf_all(255);
      if (x < tones.first_col) red = green = blue = alpha = vf_all(0);
      vu_store(tones.image->pixels + y * width + x,
               pixels_of(vf_min(red * fit, most), vf_min(green * fit, most),
                         vf_min(blue * fit, most), vf_min(alpha, most)));
    }
}

// out = scent + under * (256 - scent's alpha) / 256, for `rows` rows that run evenly from `above`
// toward `below`. The sums are 8.8 numbers in pairs; a step may borrow from its neighbour, but the
// sums never do.
INLINE void blend_between(Pixel *to, const Pixel *above, const Pixel *below, int width, int rows,
                          int shift) {
  for (int i = 0; i < width; i += LANES) {
    vu from = vu_load(above + i), toward = vu_load(below + i);
    if (!vi_any((vi)(from | toward))) continue;
    vu even = even_bytes(from) << 8, odd = from & 0xFF00FF00u;
    vu even_step = (even_bytes(toward) - even_bytes(from)) << (8 - shift),
       odd_step = (pair_high_bytes(toward) - pair_high_bytes(from)) << (8 - shift);
    for (Pixel *at = to + i, *end = at + rows * TILE_STRIDE; at < end; at += TILE_STRIDE) {
      vu under = vu_load(at), kept = pair_factor(vu_all(256)) - pair_factor_of_top_byte(odd);
      under = pair_high_bytes(pair_times(even_bytes(under), kept)) |
              (pair_times(pair_high_bytes(under), kept) & 0xFF00FF00u);
      vu_store(at,
               bytes_add_saturating(under, pair_high_bytes(even) | (odd & 0xFF00FF00u)) | OPAQUE);
      even += even_step;
      odd += odd_step;
    }
  }
}

// The area starts at a multiple of eight rows. Where a cell is many pixels tall, only every second,
// fourth or eighth row is worked out in full.
void KERNEL(scent_shade)(const void *context, const Tile *tile, Box area) {
  const Glow *glow = context;
  int shift = 0, width = area.x1 - area.x0;
  while (shift < 3 && (float)(2 << shift) * glow->mapping.step < 0.7f) shift++;
  Smoother smoother;
  Pixel rows[2][TILE];
  KERNEL(smoother_begin)(&smoother, glow->image, glow->mapping, area);
  const int first = area.y0;
  for (int y = first, turn = 0; y < area.y1 + (1 << shift); y += 1 << shift, turn = !turn) {
    if (!KERNEL(smoother_row)(&smoother, y, rows[turn])) memset(rows[turn], 0, sizeof rows[turn]);
    if (y > first)
      blend_between(tile_at(tile, area.x0, y - (1 << shift)), rows[!turn], rows[turn], width,
                    1 << shift, shift);
  }
}
