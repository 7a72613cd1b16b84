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

static uint16_t *cleared_starts(const Crowd *crowd, int chunk) {
  uint16_t *starts = crowd_starts(crowd, chunk);
  memset(starts, 0, sizeof *starts * (size_t)(crowd->tiles + 2));
  return starts;
}

// Turns counts into ends. Filling backward then turns each end into its start.
static void accumulate(uint16_t *starts, int tiles) {
  for (int tile = 0, total = 0; tile <= tiles; tile++) starts[tile] = (uint16_t)(total += starts[tile]);
}

static void bin_specks(void *context, int chunk, int worker) {
  (void)worker;
  const Crowd *crowd = ((const Binning *)context)->crowd;
  uint16_t *starts = cleared_starts(crowd, chunk);
  uint16_t *entries = (uint16_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
  int first = chunk * SPECK_CHUNK, count = min_int(SPECK_CHUNK, crowd->count - first);
  uint32_t keys[SPECK_CHUNK];
  crowd->specks(crowd->context, first, count, keys);
  for (int i = 0; i < count; i++) starts[keys[i] >> SPECK_BITS]++;
  accumulate(starts, crowd->tiles);
  for (int i = 0; i < count; i++) entries[--starts[keys[i] >> SPECK_BITS]] = (uint16_t)keys[i];
}

static void bin_stamps(void *context, int chunk, int worker) {
  (void)worker;
  const Frame *frame = ((const Binning *)context)->frame;
  const Crowd *crowd = ((const Binning *)context)->crowd;
  uint16_t *starts = cleared_starts(crowd, chunk);
  uint32_t *entries = (uint32_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
  Stamp stamps[STAMP_CHUNK];
  int first = chunk * STAMP_CHUNK, reach = crowd->size - 1, placed = 0;
  int count = crowd->stamps(crowd->context, first, min_int(STAMP_CHUNK, crowd->count - first), stamps);

  // All four corners are written down, and those in a tile that an earlier corner has, or off the
  // picture, are written over: a branch here would be guessed wrong for every fourth stamp.
  uint32_t tile_of[STAMP_ENTRIES + 1], entry_of[STAMP_ENTRIES + 1];
  for (int i = 0; i < count; i++) {
    Stamp s = stamps[i];
    int col = s.x >> TILE_SHIFT, row = s.y >> TILE_SHIFT, x = s.x & (TILE - 1), y = s.y & (TILE - 1);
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
  for (int i = 0; i < placed; i++) starts[tile_of[i]]++;
  accumulate(starts, crowd->tiles);
  for (int i = placed - 1; i >= 0; i--) entries[--starts[tile_of[i]]] = entry_of[i];
}

void crowd_bin(Frame *frame, Crowd *crowd, DrawKind kind, Pool *pool) {
  bool specks = kind == DRAW_SPECKS;
  int chunks = divide_up(crowd->count, specks ? SPECK_CHUNK : STAMP_CHUNK);
  crowd->tiles = frame_tiles(frame);
  crowd->chunk_entries = specks ? min_int(crowd->count, SPECK_CHUNK) : 4 * min_int(crowd->count, STAMP_CHUNK);
  crowd->starts = frame_take(frame, sizeof(uint16_t) * (size_t)chunks * (size_t)(crowd->tiles + 2));
  crowd->entries = frame_take(frame, (specks ? sizeof(uint16_t) : sizeof(uint32_t)) * (size_t)chunks *
                                         (size_t)crowd->chunk_entries);
  crowd->chunks = crowd->starts && crowd->entries ? chunks : 0;
  parallel_for(pool, specks ? bin_specks : bin_stamps, &(Binning){frame, crowd}, crowd->chunks);
}
