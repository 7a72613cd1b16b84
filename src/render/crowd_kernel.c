// Draws a tile's share of a crowd. Crowds are alpha-blended, and fill whole tiles: they ignore the
// frame's clip.
#include "render/span.h"

INLINE void blend_vector(Pixel *to, const Pixel *from) {
  vu_store(to, pixels_over(vu_load(from), vu_load(to)));
}

// `size` is a constant at each call, so the loop across unrolls. Columns are clipped to whole
// vectors only; what spills lands in the tile's margin.
INLINE void stamp_run(const Tile *tile, const Pixel *cells, int size, const uint32_t *entry,
                      const uint32_t *end) {
  for (; entry < end; entry++) {
    int x = (int)(*entry & 127) - TILE, y = (int)(*entry >> 7 & 127) - TILE;
    int top = max_int(0, -y), bottom = min_int(size, TILE - y);
    const Pixel *from = cells + ((int)(*entry >> 14) * size + top) * size;
    Pixel *to = tile->pixels + (y + top) * TILE_STRIDE + x;
    if (size <= 8 && x >= -MAX_LANES && x + size <= TILE + MAX_LANES) {
      for (int row = top; row < bottom; row++, from += size, to += TILE_STRIDE)
        for (int i = 0; i < size; i += LANES) blend_vector(to + i, from + i);
      continue;
    }
    int left = max_int(0, -x) & -MAX_LANES, right = min_int(size, TILE - x);
    for (int row = top; row < bottom; row++, from += size, to += TILE_STRIDE)
      for (int i = left; i < right; i += LANES) blend_vector(to + i, from + i);
  }
}

void KERNEL(paint_stamps)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  (void)area, (void)span;
  const Crowd *crowd = command->crowd;
  const Pixel *cells = command->texture->pixels;
  for (int chunk = 0; chunk < crowd->chunks; chunk++) {
    const uint16_t *starts = crowd_starts(crowd, chunk) + tile->number;
    const uint32_t *entries =
        (const uint32_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
    if (crowd->size == 4)
      stamp_run(tile, cells, 4, entries + starts[0], entries + starts[1]);
    else if (crowd->size == 8)
      stamp_run(tile, cells, 8, entries + starts[0], entries + starts[1]);
    else
      stamp_run(tile, cells, crowd->size, entries + starts[0], entries + starts[1]);
  }
}

// Counts the specks on each pixel: the plain ones, then the marked ones. False if there are none.
static bool count_specks(const Crowd *crowd, int tile, uint16_t counts[2 * TILE * TILE]) {
  const uint32_t within_tile = (1 << SPECK_BITS) - 1;
  bool any = false;
  for (int chunk = 0; chunk < crowd->chunks; chunk++) {
    const uint16_t *starts = crowd_starts(crowd, chunk) + tile;
    const uint16_t *entries =
        (const uint16_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
    if (starts[0] == starts[1]) continue;
    if (!any) memset(counts, 0, sizeof *counts * 2 * TILE * TILE);
    any = true;
    int i = starts[0], end = starts[1];
    for (; i + RUN <= end; i += RUN) {
      uint32_t at[RUN];
      EACH_OF_RUN(n) at[n] = entries[i + n] & within_tile;
      EACH_OF_RUN(n) counts[at[n]]++;
    }
    for (; i < end; i++) counts[entries[i] & within_tile]++;
  }
  return any;
}

// density = log(count) / log(peak). With it a pixel grows more solid, and at last turns `hot`.
void KERNEL(paint_specks)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  (void)area, (void)span;
  const Crowd crowd = *command->crowd;
  uint16_t counts[2 * TILE * TILE];
  if (!count_specks(&crowd, tile->number, counts)) return;
  const vu plain_colour = vu_all(command->colour), marked_colour = vu_all(crowd.marked);
  const vf per_log = 1.0f / vf_log2(vf_all(max_float(crowd.peak, 2)));
  for (int y = 0; y < TILE; y++)
    for (int x = 0; x < TILE; x += LANES) {
      vi marked = vi_load_shorts(counts + TILE * TILE + y * TILE + x);
      vi all = vi_load_shorts(counts + y * TILE + x) + marked;
      if (!vi_any(all)) continue;
      vf count = vf_max(vf_of_int(all), vf_all(1));
      vf density = vf_min(vf_log2(count) * per_log, vf_all(1));
      vu colour =
          pixels_mix(plain_colour, marked_colour, vf_round(vf_of_int(marked) / count * 256.0f));
      colour =
          pixels_mix(colour, vu_all(crowd.hot), vf_round(density * density * density * 256.0f));
      vf alpha = vf_keep(vi_lt(vi_all(0), all), density * (1 - crowd.faintest) + crowd.faintest);
      Pixel *at = tile->pixels + y * TILE_STRIDE + x;
      vu_store(at, pixels_mix(vu_load(at), colour, vf_round(alpha * 256.0f)));
    }
}
