#include <assert.h>

#include "render/span.h"
#include "view/light.h"

void KERNEL(film_count_plane)(void *context, int item, int worker) {
  (void)worker;
  const Counting *counting = context;
  const Film film = *counting->film;
  const int plane = counting->planes[item];
  const Colony *colony = &counting->colonies[plane / COHORTS];
  uint16_t *counts = film_plane(&film, plane);
  memset(counts, 0, sizeof *counts * (size_t)(film.width * film.height));
  const float scale = 1 / (film.texel * UNIT), gap = film.sample_gap / film.texel;
  const float behind = 0.5f * (float)(film.samples - 1), corner = FILM_MARGIN - 0.5f;
  for (int block = 0; block < colony->out; block += BLOCK) {
    if (cohort_of_ant(block) != plane % COHORTS) continue;
    const int ants = min_int(BLOCK, colony->out - block);
    int32_t at[MOST_SAMPLES][BLOCK];
    for (int i = 0, ant = block; i < ants; i += LANES, ant += LANES) {
      const vf dx = vf_load(colony->dx + ant) * gap, dy = vf_load(colony->dy + ant) * gap;
      vf x = vf_of_int(vi_load(colony->x + ant)) * scale + corner - dx * behind;
      vf y = vf_of_int(vi_load(colony->y + ant)) * scale + corner - dy * behind;
      for (int sample = 0; sample < film.samples; sample++, x += dx, y += dy)
        vi_store(at[sample] + i, vf_round(y) * film.width + vf_round(x));
    }
    for (int sample = 0; sample < film.samples; sample++)
      for (int i = 0; i < ants; i++) {
        uint16_t *count = counts + at[sample][i];
        *count += *count < UINT16_MAX;
      }
  }
}

// The most texels that a tile spans, with those that the blur reads and a vector to spare.
enum { SPAN = 84 };

// For each pixel along one side of a tile, the texel before its middle and how far past that it is.
typedef struct {
  int first, count;     // the texels that are needed, on the film
  int32_t before[TILE]; // from `first`
  float past[TILE];
} Taps;

static void find_taps(Taps *taps, int pixel, float origin, float step, int side) {
  for (int i = 0; i < TILE; i += LANES) {
    const vf place =
        vf_clamp(pixel_middles(pixel + i) * step + (origin - 0.5f), 2, (float)side - 5);
    const vi before = vf_round(place - 0.5f);
    vi_store(taps->before + i, before);
    vf_store(taps->past + i, place - vf_of_int(before));
  }
  taps->first = taps->before[0];
  for (int i = 0; i < TILE; i++) taps->before[i] -= taps->first;
  taps->count = taps->before[TILE - 1] + 2;
  assert(taps->count + 2 + 2 * MAX_LANES <= SPAN);
}

INLINE vi blurred(const int32_t *a, const int32_t *b, const int32_t *c) {
  return vi_load(a) + vi_load(b) + vi_load(b) + vi_load(c);
}

// count = the cohorts' counts, blurred by 1 2 1 each way; tone = count / (count + half_count).
// A row of tones is enlarged across once, and each row of pixels lies between two of those.
void KERNEL(light_shade)(const void *context, const Tile *tile, Box area) {
  static_assert(COHORTS == 3, "three planes are added up");
  const Light *light = context;
  const int width = light->film.width, plane = width * light->film.height;
  const float half = 16 * light->half_count;
  Taps across, down;
  find_taps(&across, area.x0, light->mapping.origin.x, light->mapping.step, width);
  find_taps(&down, area.y0, light->mapping.origin.y, light->mapping.step, light->film.height);
  const uint16_t *counts =
      film_plane(&light->film, light->first_plane) + (down.first - 1) * width + across.first - 1;
  const int texels = across.count, pixels = area.x1 - area.x0;

  int32_t sums[SPAN][SPAN];
  for (int row = 0; row < down.count + 2; row++, counts += width)
    for (int i = 0; i < texels + 2 + MAX_LANES; i += LANES)
      vi_store(sums[row] + i, vi_load_shorts(counts + i) + vi_load_shorts(counts + plane + i) +
                                  vi_load_shorts(counts + 2 * plane + i));

  float enlarged[SPAN][TILE];
  for (int row = 0; row < down.count; row++) {
    int32_t columns[SPAN];
    float tones[SPAN];
    for (int i = 0; i < texels + 2 + MAX_LANES; i += LANES)
      vi_store(columns + i, blurred(sums[row] + i, sums[row + 1] + i, sums[row + 2] + i));
    for (int i = 0; i < texels; i += LANES) {
      const vf count = vf_of_int(blurred(columns + i, columns + i + 1, columns + i + 2));
      vf_store(tones + i, count * (float)(TONES - 1) / (count + half));
    }
    for (int i = 0; i < pixels; i += LANES)
      vf_store(enlarged[row] + i,
               vf_mix(vf_gather(tones, across.before + i), vf_gather(tones + 1, across.before + i),
                      vf_load(across.past + i)));
  }

  for (int y = 0; y < area.y1 - area.y0; y++) {
    const float *above = enlarged[down.before[y]], *below = enlarged[down.before[y] + 1];
    const vf past = vf_all(down.past[y]);
    int32_t tones[TILE];
    for (int i = 0; i < pixels; i += LANES)
      vi_store(tones + i, vf_round(vf_mix(vf_load(above + i), vf_load(below + i), past)));
    Pixel *to = tile_at(tile, area.x0, area.y0 + y);
    for (int i = 0; i < pixels; i += LANES)
      vu_store(to + i, bytes_add_saturating(vu_load(to + i), vu_gather(light->tones, tones + i)));
  }
}
