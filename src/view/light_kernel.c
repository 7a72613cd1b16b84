#include <assert.h>

#include "render/span.h"
#include "view/light.h"

INLINE void add_counts(uint8_t *counts, const int32_t *at, int total) {
  int i = 0;
  for (; i + RUN <= total; i += RUN) {
    uint8_t *count[RUN];
    EACH_OF_RUN(n) count[n] = counts + at[i + n];
    EACH_OF_RUN(n) *count[n] += *count[n] < UINT8_MAX;
  }
  // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): `at` is filled in vectors
  for (; i < total; i++) counts[at[i]] += counts[at[i]] < UINT8_MAX;
}

void KERNEL(film_count_plane)(void *context, int item, int worker) {
  (void)worker;
  const Counting *counting = context;
  const Film film = *counting->film;
  const int plane = counting->planes[item];
  const Colony *colony = &counting->colonies[plane / COHORTS];
  uint8_t *counts = film_plane(&film, plane);
  memset(counts, 0, sizeof *counts * (size_t)(film.width * film.height));
  const float scale = 1 / (film.texel * UNIT), gap = film.sample_gap / film.texel;
  const float behind = 0.5f * (float)(film.samples - 1), corner = FILM_MARGIN - 0.5f;
  const int counted = (int)((float)colony->out * film.share);
  for (int block = 0; block < counted; block += BLOCK) {
    if (cohort_of_ant(block) != plane % COHORTS) continue;
    const int ants = min_int(BLOCK, counted - block);
    int32_t at[MOST_SAMPLES][BLOCK];
    for (int i = 0, ant = block; i < ants; i += LANES, ant += LANES) {
      const vf dx = vf_load(colony->dx + ant) * gap, dy = vf_load(colony->dy + ant) * gap;
      vf x = vf_of_int(vi_load(colony->x + ant)) * scale + corner - dx * behind;
      vf y = vf_of_int(vi_load(colony->y + ant)) * scale + corner - dy * behind;
      for (int sample = 0; sample < film.samples; sample++, x += dx, y += dy)
        vi_store(at[sample] + i, vf_round(y) * film.width + vf_round(x));
    }
    for (int sample = 0; sample < film.samples; sample++) add_counts(counts, at[sample], ants);
  }
}

// The most texels that a tile spans, with those that the blur reads and a vector to spare.
enum { SPAN = 112, HALF_SPAN = SPAN / 2 };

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
  assert(taps->count + 8 * MAX_LANES <= SPAN);
}

INLINE vu load_vector(const void *from) {
  vu v;
  memcpy(&v, from, sizeof v);
  return v;
}
INLINE void store_vector(void *to, vu v) { memcpy(to, &v, sizeof v); }
INLINE vu blurred(vu a, vu b, vu c) { return a + b + b + c; }

// From 0 to 65,280: a tone, in 256ths.
INLINE vu tone_of(const uint16_t *counts, float half) {
  const vf count = vf_of_small(vi_load_shorts(counts));
  return (vu)vf_round(count * (256.0f * (TONES - 1)) / (count + half));
}

// count = the middle of three rows, blurred by 1 2 1 each way; tone = count / (count + half).
// The even and the odd texels are kept apart as 16-bit numbers, so that a lane has two of either.
// Each of `spans` gets the tones of a texel and of the next: first the even texels, then the odd.
static void tone_row(const uint8_t *rows, int texels, float half, uint32_t spans[SPAN]) {
  uint16_t even[HALF_SPAN], odd[HALF_SPAN], first[HALF_SPAN], second[HALF_SPAN];
  const int pairs = texels / 2 + 1;
  for (int i = 0; i <= pairs + 2 * LANES; i += 2 * LANES) {
    const vu a = load_vector(rows + 2 * i), b = load_vector(rows + SPAN + 2 * i),
             c = load_vector(rows + 2 * SPAN + 2 * i);
    store_vector(even + i, blurred(even_bytes(a), even_bytes(b), even_bytes(c)));
    store_vector(odd + i, blurred(pair_high_bytes(a), pair_high_bytes(b), pair_high_bytes(c)));
  }
  // The rows begin a texel early, so the first texel that is wanted is an odd one of theirs.
  for (int i = 0; i <= pairs + LANES; i += 2 * LANES) {
    const vu middle = load_vector(odd + i), next = load_vector(even + i + 1);
    store_vector(first + i, blurred(load_vector(even + i), middle, next));
    store_vector(second + i, blurred(middle, next, load_vector(odd + i + 1)));
  }
  for (int i = 0; i < pairs; i += LANES) {
    const vu between = tone_of(second + i, half);
    vu_store(spans + i, tone_of(first + i, half) | between << 16);
    vu_store(spans + HALF_SPAN + i, between | tone_of(first + i + 1, half) << 16);
  }
}

// The light covers the whole picture, so a row is always as wide as a tile's buffer.
static void add_row(Pixel *to, const Pixel *colours, const float *above, const float *below,
                    float past) {
  int32_t tones[TILE];
  for (int i = 0; i < TILE; i += LANES)
    vi_store(tones + i,
             vf_round(vf_mix(vf_load(above + i), vf_load(below + i), vf_all(past))) >> 8);
  for (int i = 0; i < TILE; i += LANES)
    vu_store(to + i, bytes_add_saturating(vu_load(to + i), vu_gather(colours, tones + i)));
}

// A row of tones is enlarged across once, and each row of pixels lies between two of those.
void KERNEL(light_shade)(const void *context, const Tile *tile, Box area) {
  static_assert(COHORTS == 3, "three planes are added up");
  const Light *light = context;
  const int width = light->film.width, plane = width * light->film.height;
  Taps across, down;
  find_taps(&across, area.x0, light->mapping.origin.x, light->mapping.step, width);
  find_taps(&down, area.y0, light->mapping.origin.y, light->mapping.step, light->film.height);
  for (int i = 0; i < TILE; i++)
    across.before[i] = across.before[i] % 2 * HALF_SPAN + across.before[i] / 2;
  const uint8_t *counts =
      film_plane(&light->film, light->first_plane) + (down.first - 1) * width + across.first - 1;
  const int texels = across.count, rows = down.count;

  uint8_t sums[SPAN * SPAN];
  for (int row = 0; row < rows + 2; row++, counts += width)
    for (int i = 0; i < texels + 3 + 4 * LANES; i += 4 * LANES) {
      const vu two = bytes_add_saturating(load_vector(counts + i), load_vector(counts + plane + i));
      store_vector(sums + row * SPAN + i,
                   bytes_add_saturating(two, load_vector(counts + 2 * plane + i)));
    }

  float enlarged[2][TILE];
  for (int row = 0, y = 0; row < rows; row++) {
    uint32_t spans[SPAN];
    float *below = enlarged[row % 2];
    const float *above = enlarged[1 - row % 2];
    tone_row(sums + row * SPAN, texels, 16 * light->half_count, spans);
    for (int i = 0; i < TILE; i += LANES) {
      const vu span = vu_gather(spans, across.before + i);
      vf_store(below + i, vf_mix(vf_of_small((vi)(span & 0xFFFF)), vf_of_small((vi)(span >> 16)),
                                 vf_load(across.past + i)));
    }
    for (; y < area.y1 - area.y0 && down.before[y] < row; y++)
      add_row(tile_at(tile, area.x0, area.y0 + y), light->tones, above, below, down.past[y]);
  }
}
