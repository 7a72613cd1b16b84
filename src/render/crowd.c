// Sorts a crowd's stamps or specks by tile. Chunks of the crowd are sorted apart, in parallel; a
// tile then reads its share of each chunk in turn, which keeps the painter's order.
#include "render/frame.h"
#include "render/span.h"

// A stamp is no larger than a tile, so it lies in four at most.
enum { STAMP_CHUNK = 2048, STAMP_ENTRIES = 4 * STAMP_CHUNK };

typedef struct {
  const Frame *frame;
  Crowd *crowd;
  const Crowd *before; // may be NULL. The same specks in the frame before
  Pixel colour;        // of plain specks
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

static uint16_t *speck_entries(const Crowd *crowd, int chunk) {
  return (uint16_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
}

static void sort_specks(const Crowd *crowd, int chunk, int first, int count) {
  const uint16_t *starts = crowd_starts(crowd, chunk);
  uint16_t *entries = speck_entries(crowd, chunk);
  uint32_t keys[SPECK_CHUNK];
  uint16_t places[SPECK_CHUNK];
  crowd->specks(crowd->context, first, count, keys);
  sort_by_tile(crowd, chunk, keys, count, SPECK_BITS, places);
  for (int i = 0; i < count; i += RUN) {
    uint32_t key[RUN], to[RUN];
    EACH_OF_RUN(n) key[n] = keys[i + n];
    EACH_OF_RUN(n) to[n] = (uint32_t)starts[key[n] >> SPECK_BITS] + places[i + n];
    EACH_OF_RUN(n) entries[to[n]] = (uint16_t)(key[n] & ((1 << SPECK_BITS) - 1));
  }
}

// The item after the last chunk makes the table of shades.
static void bin_specks(void *context, int chunk, int worker) {
  (void)worker;
  const Binning *binning = context;
  const Crowd *crowd = binning->crowd, *before = binning->before;
  if (chunk == crowd->chunks) {
    PICK_KERNEL(binning->frame->simd, shade_specks)(crowd, binning->colour);
    return;
  }
  int first = max_int(chunk * SPECK_CHUNK, crowd->skipped);
  int count = max_int(min_int((chunk + 1) * SPECK_CHUNK, crowd->count) - first, 0);
  crowd->digests[chunk] = crowd->digest(crowd->context, first, count);
  if (!before || chunk >= before->chunks || before->digests[chunk] != crowd->digests[chunk]) {
    sort_specks(crowd, chunk, first, count);
    return;
  }
  const uint16_t *starts = crowd_starts(before, chunk);
  memcpy(crowd_starts(crowd, chunk), starts, sizeof *starts * (size_t)(crowd->tiles + 2));
  memcpy(speck_entries(crowd, chunk), speck_entries(before, chunk),
         sizeof(uint16_t) * starts[crowd->tiles]);
}

static void bin_stamps(void *context, int chunk, int worker) {
  (void)worker;
  const Frame *frame = ((const Binning *)context)->frame;
  const Crowd *crowd = ((const Binning *)context)->crowd;
  const uint16_t *starts = crowd_starts(crowd, chunk);
  uint32_t *entries = (uint32_t *)crowd->entries + (size_t)chunk * (size_t)crowd->chunk_entries;
  Stamp stamps[STAMP_CHUNK + 1];
  int first = chunk * STAMP_CHUNK, reach = crowd->size - 1, placed = 0;
  int count =
      crowd->stamps(crowd->context, first, min_int(STAMP_CHUNK, crowd->count - first), stamps);

  const int cols = frame->cols, rows = frame->rows;
  uint32_t tile_of[STAMP_ENTRIES + 1], entry_of[STAMP_ENTRIES + 1];
  uint16_t places[STAMP_ENTRIES];
  for (int i = 0; i < count; i++) {
    Stamp s = stamps[i];
    int col = s.x >> TILE_SHIFT, row = s.y >> TILE_SHIFT, x = s.x & (TILE - 1),
        y = s.y & (TILE - 1);
    if (((x + reach) | (y + reach)) < TILE) {
      tile_of[placed] = (uint32_t)(row * cols + col);
      entry_of[placed] = stamp_entry(x, y, s.cell);
      placed += ((unsigned)col < (unsigned)cols) & ((unsigned)row < (unsigned)rows);
      continue;
    }
    // All four corners are written down, and those in a tile that an earlier corner has, or off the
    // picture, are written over: more branches here would often be guessed wrong.
    int in_col[] = {(unsigned)col < (unsigned)cols,
                    (x + reach >= TILE) & ((unsigned)(col + 1) < (unsigned)cols)};
    int in_row[] = {(unsigned)row < (unsigned)rows,
                    (y + reach >= TILE) & ((unsigned)(row + 1) < (unsigned)rows)};
    for (int corner = 0; corner < 4; corner++) {
      int right = corner & 1, below = corner >> 1;
      tile_of[placed] = (uint32_t)((row + below) * cols + col + right);
      entry_of[placed] = stamp_entry(x - right * TILE, y - below * TILE, s.cell);
      placed += in_col[right] & in_row[below];
    }
  }
  for (int i = placed; i % RUN; i++) entry_of[i] = 0;
  sort_by_tile(crowd, chunk, tile_of, placed, 0, places);
  for (int i = 0; i < placed; i += RUN) {
    uint32_t to[RUN];
    EACH_OF_RUN(n) to[n] = (uint32_t)starts[tile_of[i + n]] + places[i + n];
    EACH_OF_RUN(n) entries[to[n]] = entry_of[i + n];
  }
}

// Crowds of specks are paired with those of the frame before in the order in which they were drawn.
// A wrong pairing costs only time, as the digests then differ.
static const Crowd *specks_before(const Frame *frame, const DrawCommand *command) {
  const Frame *before = frame->before;
  if (!before || before->cols != frame->cols || before->rows != frame->rows) return NULL;
  int earlier = 0;
  for (const DrawCommand *each = frame->commands; each < command; each++)
    earlier += each->kind == DRAW_SPECKS;
  for (int i = 0; i < before->count; i++)
    if (before->commands[i].kind == DRAW_SPECKS && earlier-- == 0) return before->commands[i].crowd;
  return NULL;
}

static void bin_all_specks(Frame *frame, const DrawCommand *command, Pool *pool) {
  Crowd *crowd = command->crowd;
  size_t chunks = (size_t)divide_up(crowd->count, SPECK_CHUNK);
  crowd->chunk_entries = round_up(min_int(crowd->count, SPECK_CHUNK), RUN);
  crowd->starts = frame_take(frame, sizeof(uint16_t) * chunks * (size_t)(crowd->tiles + 2));
  crowd->entries = frame_take(frame, sizeof(uint16_t) *
                                         (chunks * (size_t)crowd->chunk_entries + SPECKS_AT_ONCE));
  crowd->digests = frame_take(frame, sizeof(uint64_t) * chunks);
  crowd->shades = frame_take(frame, sizeof(Pixel) * SHADED_COUNTS * SHADED_COUNTS);
  if (frame->failed) return;
  crowd->chunks = (int)chunks;
  Binning binning = {frame, crowd, specks_before(frame, command), command->colour};
  parallel_for(pool, bin_specks, &binning, crowd->chunks + 1);
}

static void bin_all_stamps(Frame *frame, Crowd *crowd, Pool *pool) {
  size_t chunks = (size_t)divide_up(crowd->count, STAMP_CHUNK);
  crowd->chunk_entries = round_up(4 * min_int(crowd->count, STAMP_CHUNK), RUN);
  crowd->starts = frame_take(frame, sizeof(uint16_t) * chunks * (size_t)(crowd->tiles + 2));
  crowd->entries = frame_take(frame, sizeof(uint32_t) * chunks * (size_t)crowd->chunk_entries);
  if (frame->failed) return;
  crowd->chunks = (int)chunks;
  parallel_for(pool, bin_stamps, &(Binning){.frame = frame, .crowd = crowd}, crowd->chunks);
}

void crowd_bin(Frame *frame, const DrawCommand *command, Pool *pool) {
  command->crowd->tiles = frame_tiles(frame);
  if (command->kind == DRAW_SPECKS)
    bin_all_specks(frame, command, pool);
  else
    bin_all_stamps(frame, command->crowd, pool);
}

Box crowd_reach(const DrawCommand *command, int tile, Box box) {
  // With more stamps than this in a tile, little of it is left bare.
  enum { FEW_STAMPS = 24 };
  const Crowd *crowd = command->crowd;
  Box reach = {0};
  for (int chunk = 0, seen = 0; chunk < crowd->chunks; chunk++) {
    const uint16_t *starts = crowd_starts(crowd, chunk) + tile;
    seen += starts[1] - starts[0];
    if (seen > (command->kind == DRAW_STAMPS ? FEW_STAMPS : 0)) return box;
    for (int i = starts[0]; i < starts[1]; i++) {
      uint32_t entry = ((const uint32_t *)crowd->entries)[chunk * crowd->chunk_entries + i];
      int x = box.x0 + entry_x(entry), y = box.y0 + entry_y(entry);
      reach = box_holding(reach, (Box){x, y, x + crowd->size, y + crowd->size});
    }
  }
  return reach;
}
