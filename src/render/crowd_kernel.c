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
    int x = entry_x(*entry), y = entry_y(*entry);
    if (size == 4 && (unsigned)y <= TILE - 4) {
      const Pixel *from = cells + entry_cell(*entry) * 16;
      Pixel *to = tile->pixels + y * TILE_STRIDE + x;
      UNROLL(4)
      for (int i = 0; i < 16; i += LANES) blend_vector(to + i / 4 * TILE_STRIDE + i % 4, from + i);
      continue;
    }
    int top = max_int(0, -y), bottom = min_int(size, TILE - y);
    const Pixel *from = cells + (entry_cell(*entry) * size + top) * size;
    Pixel *to = tile->pixels + (y + top) * TILE_STRIDE + x;
    if (x >= -MAX_LANES && x + size <= TILE + MAX_LANES) {
      for (int row = top; row < bottom; row++, from += size, to += TILE_STRIDE) {
        UNROLL(4)
        for (int i = 0; i < size; i += LANES) blend_vector(to + i, from + i);
      }
      continue;
    }
    int left = max_int(0, -x) & -MAX_LANES, right = min_int(size, TILE - x);
    for (int row = top; row < bottom; row++, from += size, to += TILE_STRIDE)
      for (int i = left; i < right; i += LANES) blend_vector(to + i, from + i);
  }
}

// Most of a large figure's cell is blank, and is not even read. The flags of four rows make one
// word, so there is no end of a row to guess wrong.
static void stamp_filled(const Tile *tile, const Image *cells, uint32_t entry) {
  const uint64_t each_row = 0x0001000100010001u;
  const int x = entry_x(entry), y = entry_y(entry), size = cells->width;
  const int top = max_int(0, -y), bottom = min_int(size, TILE - y);
  const int left = max_int(0, -x) / 4, right = divide_up(min_int(size, TILE - x), 4);
  const uint64_t columns = ((1u << right) - (1u << left)) * each_row;
  const int first_row = entry_cell(entry) * size;
  for (int row = top; row < bottom; row += 4) {
    const Pixel *from = cells->pixels + (first_row + row) * size;
    Pixel *to = tile->pixels + (y + row) * TILE_STRIDE + x;
    uint64_t bits = ~0ull;
    if (cells->filled) memcpy(&bits, cells->filled + first_row + row, sizeof bits);
    bits &= columns >> 16 * max_int(row + 4 - bottom, 0);
    for (; bits; bits &= bits - 1) {
      const int bit = __builtin_ctzll(bits), down = bit >> 4, across = (bit & 15) * 4;
      for (int i = across; i < across + 4; i += LANES)
        blend_vector(to + down * TILE_STRIDE + i, from + down * size + i);
    }
  }
}

void KERNEL(paint_stamps)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  (void)area, (void)span;
  const Crowd *crowd = command->crowd;
  const Tile kept = *tile; // which no store to a pixel can change
  tile = &kept;
  const Image image = *command->texture;
  const Pixel *cells = image.pixels;
  for (int chunk = 0; chunk < crowd->chunks; chunk++) {
    const uint16_t *starts = crowd_starts(crowd, chunk) + tile->number;
    const uint32_t *entries =
        (const uint32_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
    if (crowd->size == 4)
      stamp_run(tile, cells, 4, entries + starts[0], entries + starts[1]);
    else if (crowd->size == 8)
      stamp_run(tile, cells, 8, entries + starts[0], entries + starts[1]);
    else if (crowd->size == 12)
      stamp_run(tile, cells, 12, entries + starts[0], entries + starts[1]);
    else
      for (int i = starts[0]; i < starts[1]; i++) stamp_filled(tile, &image, entries[i]);
  }
}

// The premultiplied colour of a pixel with these counts of specks. density = log(count) /
// log(peak). With it a pixel grows more solid, and at last turns `hot`.
INLINE vu shade(const Crowd *crowd, Pixel plain_colour, vi plain, vi marked) {
  vi all = plain + marked;
  vf count = vf_max(vf_of_small(all), vf_all(1));
  vf density = vf_min(vf_log2(count) / vf_log2(vf_all(max_float(crowd->peak, 2))), vf_all(1));
  vu colour = pixels_mix(vu_all(plain_colour), vu_all(crowd->marked),
                         vf_round(vf_of_small(marked) / count * 256.0f));
  colour = pixels_mix(colour, vu_all(crowd->hot), vf_round(density * density * density * 256.0f));
  vf alpha = vf_keep(vi_lt(vi_all(0), all), density * (1 - crowd->faintest) + crowd->faintest);
  return pixels_scale(colour | OPAQUE, factor_of_share(alpha));
}

void KERNEL(shade_specks)(const Crowd *crowd, Pixel plain_colour) {
  for (int i = 0; i < SHADED_COUNTS * SHADED_COUNTS; i += LANES) {
    vi at = vi_lane_numbers() + i;
    vu_store(crowd->shades + i,
             shade(crowd, plain_colour, at & (SHADED_COUNTS - 1), at >> SHADE_BITS));
  }
}

// For each pixel of a tile, its plain specks and then its marked ones. A speck's entry indexes
// `halves`.
typedef union {
  uint16_t halves[2 * TILE * TILE];
  uint32_t pairs[TILE * TILE];
} Counts;

// A tile with fewer specks than FEW_SPECKS is painted speck by speck, and any other row by row.
enum { FEW_SPECKS = 1024, LONG_LIST = 2048 };
typedef struct {
  int count;
  uint16_t entries[LONG_LIST + SPECK_CHUNK + SPECKS_AT_ONCE];
} SpeckList;

static void count_listed(const SpeckList *list, Counts *counts) {
  const uint16_t *entry = list->entries, *end = entry + list->count;
  for (; end - entry >= RUN; entry += RUN) {
    uint16_t *at[RUN];
    EACH_OF_RUN(n) at[n] = counts->halves + entry[n];
    EACH_OF_RUN(n) *at[n] += 1;
  }
  for (; entry < end; entry++) counts->halves[*entry]++;
}

// In wasm, a memcpy of more than a vector costs a call into the runtime.
INLINE void copy_specks(uint16_t *to, const uint16_t *from) {
  UNROLL(4)
  for (int i = 0; i < SPECKS_AT_ONCE; i += 2 * LANES) {
    vu some;
    memcpy(&some, from + i, sizeof some);
    memcpy(to + i, &some, sizeof some);
  }
}

// A chunk has only some dozens of specks in a tile, and a loop over so few spends its time on
// guessing where they end. So they are joined into one list, by copies of a fixed size that the
// next chunk's partly overwrite. This lists chunks from `chunk` on until the list is long, and
// returns the first that it has left out.
static int list_specks(const Crowd *crowd, int tile, int chunk, SpeckList *list) {
  const uint16_t *starts = crowd_starts(crowd, chunk) + tile, *entries = crowd->entries;
  const int chunks = crowd->chunks, chunk_starts = crowd->tiles + 2,
            chunk_entries = crowd->chunk_entries;
  int listed = 0;
  for (; chunk < chunks && listed < LONG_LIST; chunk++, starts += chunk_starts) {
    const uint16_t *from = entries + chunk * chunk_entries + starts[0];
    int count = starts[1] - starts[0], copied = 0;
    do {
      copy_specks(list->entries + listed + copied, from + copied);
      copied += SPECKS_AT_ONCE;
    } while (copied < count);
    listed += count;
  }
  list->count = listed;
  return chunk;
}

INLINE bool is_beyond_table(vu pairs) {
  return vi_any((vi)(pairs & ~((SHADED_COUNTS - 1) * 0x00010001u)));
}
INLINE vi place_in_table(vu pairs) { return (vi)((pairs | pairs >> (16 - SHADE_BITS)) & 0xFFFF); }

INLINE vu shade_of_pairs(const Crowd *crowd, Pixel plain_colour, vu pairs) {
  if (is_beyond_table(pairs))
    return shade(crowd, plain_colour, (vi)(pairs & 0xFFFF), (vi)(pairs >> 16));
  int32_t at[LANES];
  vi_store(at, place_in_table(pairs));
  return vu_gather(crowd->shades, at);
}

// out = shade + under * (256 - shade's alpha) / 256, rounded down, which cannot pass 255.
INLINE vu shade_over(vu shade, vu under) {
  vu kept = pair_factor(vu_all(256)) - pair_factor_of_top_byte(shade);
  return shade + (pair_high_bytes(pair_times(even_bytes(under), kept)) |
                  (pair_times(pair_high_bytes(under), kept) & 0xFF00FF00u));
}

// All pixels are read before any is written, so specks that share one write the same colour.
static void paint_listed(Crowd crowd, Pixel plain_colour, SpeckList *list, const Counts *counts,
                         Pixel *pixels) {
  const int count = list->count;
  int32_t at[FEW_SPECKS + RUN];
  Pixel painted[FEW_SPECKS + RUN];
  EACH_OF_RUN(n) list->entries[count + n] = list->entries[0];
  for (int i = 0; i < round_up(count, RUN); i += LANES) {
    int32_t pair_at[LANES];
    vi pixel = vi_load_shorts(list->entries + i) >> 1;
    vi_store(pair_at, pixel);
    vi_store(at + i, pixel + (pixel >> TILE_SHIFT) * (TILE_STRIDE - TILE));
    vu colour = shade_of_pairs(&crowd, plain_colour, vu_gather(counts->pairs, pair_at));
    vu_store(painted + i, shade_over(colour, vu_gather(pixels, at + i)));
  }
  for (int i = 0; i < count; i += RUN) {
    Pixel *to[RUN];
    EACH_OF_RUN(n) to[n] = pixels + at[i + n];
    EACH_OF_RUN(n) *to[n] = painted[i + n];
  }
}

static void paint_rows(Crowd crowd, Pixel plain_colour, const Counts *counts, Pixel *row) {
  for (const uint32_t *pairs = counts->pairs; pairs < counts->pairs + TILE * TILE;
       pairs += TILE, row += TILE_STRIDE) {
    int32_t at[TILE];
    vu seen = vu_all(0);
    for (int x = 0; x < TILE; x += RUN * LANES)
      EACH_OF_RUN(n) {
        vu some = vu_load(pairs + x + n * LANES);
        seen |= some;
        vi_store(at + x + n * LANES, place_in_table(some));
      }
    if (!vi_any((vi)seen)) continue;
    if (is_beyond_table(seen)) {
      for (int x = 0; x < TILE; x += LANES)
        vu_store(row + x, shade_over(shade_of_pairs(&crowd, plain_colour, vu_load(pairs + x)),
                                     vu_load(row + x)));
      continue;
    }
    UNROLL(4)
    for (int x = 0; x < TILE; x += LANES)
      vu_store(row + x, shade_over(vu_gather(crowd.shades, at + x), vu_load(row + x)));
  }
}

void KERNEL(paint_specks)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  (void)area, (void)span;
  const Crowd *crowd = command->crowd;
  SpeckList list;
  int chunk = list_specks(crowd, tile->number, 0, &list);
  if (!list.count) return;
  Counts counts;
  memset(&counts, 0, sizeof counts);
  count_listed(&list, &counts);
  if (list.count < FEW_SPECKS) {
    paint_listed(*crowd, command->colour, &list, &counts, tile->pixels);
    return;
  }
  while (chunk < crowd->chunks) {
    chunk = list_specks(crowd, tile->number, chunk, &list);
    count_listed(&list, &counts);
  }
  paint_rows(*crowd, command->colour, &counts, tile->pixels);
}
