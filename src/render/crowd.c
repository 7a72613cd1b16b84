// Sorts a crowd's stamps or specks by tile. Chunks of the crowd are sorted apart, in parallel; a
// tile then reads its share of each chunk in turn, which keeps the painter's order.
#include "render/frame.h"
#include "render/span.h"

// A stamp is no larger than a tile, so it lies in four at most.
enum { SPECK_CHUNK = 8192, STAMP_CHUNK = 2048, STAMP_ENTRIES = 4 * STAMP_CHUNK };

typedef struct {
  const Frame *frame;
  Crowd *crowd;
} Binning;

// The counting of a stable sort by tile, key >> shift. `places` gets each key's place within its
// tile. Keys are padded to a whole run, with the tile after the last.
INLINE void sort_by_tile(const Crowd *crowd, int chunk, uint32_t *keys, int count, int shift,
                         uint16_t *places) {
  uint16_t *starts = crowd_starts(crowd, chunk);
  memset(starts, 0, sizeof *starts * (size_t)(crowd->tiles + 2));
  for (int i = count; i % RUN; i++) keys[i] = (uint32_t)crowd->tiles << shift;
  for (int i = 0; i < count; i += RUN) {
    uint32_t tiles[RUN];
    EACH_OF_RUN(n) tiles[n] = keys[i + n] >> shift;
    EACH_OF_RUN(n) places[i + n] = starts[tiles[n] + 1]++;
  }
  for (int tile = 1; tile <= crowd->tiles; tile++) starts[tile] += starts[tile - 1];
}

static void bin_specks(void *context, int chunk, int worker) {
  (void)worker;
  const Crowd *crowd = ((const Binning *)context)->crowd;
  const uint16_t *starts = crowd_starts(crowd, chunk);
  uint16_t *entries = (uint16_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
  int first = chunk * SPECK_CHUNK, count = min_int(SPECK_CHUNK, crowd->count - first);
  uint32_t keys[SPECK_CHUNK];
  uint16_t places[SPECK_CHUNK];
  crowd->specks(crowd->context, first, count, keys);
  sort_by_tile(crowd, chunk, keys, count, SPECK_BITS, places);
  for (int i = 0; i < count; i += RUN) {
    uint32_t key[RUN], to[RUN];
    EACH_OF_RUN(n) key[n] = keys[i + n];
    EACH_OF_RUN(n) to[n] = (uint32_t)starts[key[n] >> SPECK_BITS] + places[i + n];
    EACH_OF_RUN(n) entries[to[n]] = (uint16_t)key[n];
  }
}

static void bin_stamps(void *context, int chunk, int worker) {
  (void)worker;
  const Frame *frame = ((const Binning *)context)->frame;
  const Crowd *crowd = ((const Binning *)context)->crowd;
  const uint16_t *starts = crowd_starts(crowd, chunk);
  uint32_t *entries = (uint32_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
  Stamp stamps[STAMP_CHUNK];
  int first = chunk * STAMP_CHUNK, reach = crowd->size - 1, placed = 0;
  int count =
      crowd->stamps(crowd->context, first, min_int(STAMP_CHUNK, crowd->count - first), stamps);

  // All four corners are written down, and those in a tile that an earlier corner has, or off the
  // picture, are written over: a branch here would be guessed wrong for every fourth stamp.
  uint32_t tile_of[STAMP_ENTRIES + 1], entry_of[STAMP_ENTRIES + 1];
  uint16_t places[STAMP_ENTRIES];
  for (int i = 0; i < count; i++) {
    Stamp s = stamps[i];
    int col = s.x >> TILE_SHIFT, row = s.y >> TILE_SHIFT, x = s.x & (TILE - 1),
        y = s.y & (TILE - 1);
    int in_col[] = {(unsigned)col < (unsigned)frame->cols,
                    (x + reach >= TILE) & ((unsigned)(col + 1) < (unsigned)frame->cols)};
    int in_row[] = {(unsigned)row < (unsigned)frame->rows,
                    (y + reach >= TILE) & ((unsigned)(row + 1) < (unsigned)frame->rows)};
    for (int corner = 0; corner < 4; corner++) {
      int right = corner & 1, below = corner >> 1;
      tile_of[placed] = (uint32_t)((row + below) * frame->cols + col + right);
      entry_of[placed] = stamp_entry(x - right * TILE, y - below * TILE, s.cell);
      placed += in_col[right] & in_row[below];
    }
  }
  sort_by_tile(crowd, chunk, tile_of, placed, 0, places);
  for (int i = 0; i < placed; i++) places[i] += starts[tile_of[i]];
  for (int i = 0; i < placed; i++) entries[places[i]] = entry_of[i];
}

void crowd_bin(Frame *frame, Crowd *crowd, DrawKind kind, Pool *pool) {
  bool specks = kind == DRAW_SPECKS;
  int chunks = divide_up(crowd->count, specks ? SPECK_CHUNK : STAMP_CHUNK);
  crowd->tiles = frame_tiles(frame);
  crowd->chunk_entries = round_up(
      specks ? min_int(crowd->count, SPECK_CHUNK) : 4 * min_int(crowd->count, STAMP_CHUNK), RUN);
  crowd->starts = frame_take(frame, sizeof(uint16_t) * (size_t)chunks * (size_t)(crowd->tiles + 2));
  crowd->entries = frame_take(frame, (specks ? sizeof(uint16_t) : sizeof(uint32_t)) *
                                         (size_t)chunks * (size_t)crowd->chunk_entries);
  crowd->chunks = crowd->starts && crowd->entries ? chunks : 0;
  parallel_for(pool, specks ? bin_specks : bin_stamps, &(Binning){frame, crowd}, crowd->chunks);
}
