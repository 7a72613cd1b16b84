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
    if (size == 4 && (unsigned)y <= TILE - 4) {
      const Pixel *from = cells + (*entry >> 14) * 16;
      Pixel *to = tile->pixels + y * TILE_STRIDE + x;
#pragma GCC unroll 4
      for (int i = 0; i < 16; i += LANES) blend_vector(to + i / 4 * TILE_STRIDE + i % 4, from + i);
      continue;
    }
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
  const Tile kept = *tile; // which no store to a pixel can change
  tile = &kept;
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

// The premultiplied colour of a pixel with these counts of specks. density = log(count) /
// log(peak). With it a pixel grows more solid, and at last turns `hot`.
INLINE vu shade(const Crowd *crowd, Pixel plain_colour, vi plain, vi marked) {
  vi all = plain + marked;
  vf count = vf_max(vf_of_int(all), vf_all(1));
  vf density = vf_min(vf_log2(count) / vf_log2(vf_all(max_float(crowd->peak, 2))), vf_all(1));
  vu colour = pixels_mix(vu_all(plain_colour), vu_all(crowd->marked),
                         vf_round(vf_of_int(marked) / count * 256.0f));
  colour = pixels_mix(colour, vu_all(crowd->hot), vf_round(density * density * density * 256.0f));
  vf alpha = vf_keep(vi_lt(vi_all(0), all), density * (1 - crowd->faintest) + crowd->faintest);
  return pixels_scale(colour, factor_of_share(alpha));
}

void KERNEL(shade_specks)(const Crowd *crowd, Pixel plain_colour) {
  for (int i = 0; i < SHADED_COUNTS * SHADED_COUNTS; i += LANES) {
    vi at = vi_lane_numbers() + i;
    vu_store(crowd->shades + i,
             shade(crowd, plain_colour, at & (SHADED_COUNTS - 1), at >> SHADE_BITS));
  }
}

// For each pixel of a tile, its plain specks and then its marked ones. A speck's entry indexes
// `halves`, whose last element takes the padding of a list.
enum { NO_PIXEL = 2 * TILE * TILE };
typedef union {
  uint16_t halves[NO_PIXEL + 1];
  uint32_t pairs[TILE * TILE];
} Counts;

static void count_listed(uint16_t *list, int listed, Counts *counts) {
  EACH_OF_RUN(n) list[listed + n] = NO_PIXEL;
  for (const uint16_t *end = list + listed; list < end; list += RUN) {
    uint16_t *at[RUN];
    EACH_OF_RUN(n) at[n] = counts->halves + list[n];
    EACH_OF_RUN(n) *at[n] += 1;
  }
}

// A chunk has only some dozens of specks in a tile, and a loop over so few spends its time on
// guessing where they end. So they are first joined into one list, by copies of a fixed size that
// the next chunk's partly overwrite. False if there are none.
static bool count_specks(const Crowd *crowd, int tile, Counts *counts) {
  enum { LONG_LIST = 2048 };
  uint16_t list[LONG_LIST + SPECK_CHUNK + SPECKS_AT_ONCE];
  int chunk = 0, listed = 0;
  const uint16_t *starts = crowd_starts(crowd, 0) + tile, *entries = crowd->entries;
  const int chunks = crowd->chunks, chunk_starts = crowd->tiles + 2,
            chunk_entries = crowd->chunk_entries;
  for (; chunk < chunks && starts[0] == starts[1]; chunk++) starts += chunk_starts;
  if (chunk == chunks) return false;
  memset(counts, 0, sizeof *counts);
  for (; chunk < chunks; chunk++, starts += chunk_starts) {
    const uint16_t *from = entries + chunk * chunk_entries + starts[0];
    int count = starts[1] - starts[0], copied = 0;
    do {
      memcpy(list + listed + copied, from + copied, sizeof *list * SPECKS_AT_ONCE);
      copied += SPECKS_AT_ONCE;
    } while (copied < count);
    listed += count;
    if (listed < LONG_LIST) continue;
    count_listed(list, listed, counts);
    listed = 0;
  }
  count_listed(list, listed, counts);
  return true;
}

void KERNEL(paint_specks)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  (void)area, (void)span;
  const Crowd crowd = *command->crowd;
  const uint32_t beyond_table = ~((SHADED_COUNTS - 1) * 0x00010001u);
  Counts counts;
  if (!count_specks(&crowd, tile->number, &counts)) return;
  for (int y = 0; y < TILE; y++) {
    const uint32_t *pairs = counts.pairs + y * TILE;
    Pixel *row = tile->pixels + y * TILE_STRIDE;
    int32_t shade_at[TILE];
    vu seen = vu_all(0);
    for (int x = 0; x < TILE; x += LANES) {
      vu pair = vu_load(pairs + x);
      seen |= pair;
      vi_store(shade_at + x, (vi)((pair | pair >> (16 - SHADE_BITS)) & 0xFFFF));
    }
    if (!vi_any((vi)seen)) continue;
    if (!vi_any((vi)(seen & beyond_table))) {
      for (int x = 0; x < TILE; x += LANES)
        vu_store(row + x, pixels_over(vu_gather(crowd.shades, shade_at + x), vu_load(row + x)));
      continue;
    }
    for (int x = 0; x < TILE; x += LANES) {
      vu pair = vu_load(pairs + x);
      vu colour = vi_any((vi)(pair & beyond_table))
                      ? shade(&crowd, command->colour, (vi)(pair & 0xFFFF), (vi)(pair >> 16))
                      : vu_gather(crowd.shades, shade_at + x);
      vu_store(row + x, pixels_over(colour, vu_load(row + x)));
    }
  }
}
