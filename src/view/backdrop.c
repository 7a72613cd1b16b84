#include <stdlib.h>

#include "base/random.h"
#include "render/span.h"
#include "view/view.h"

// The scent field spreads every fourth tick, so a frame checks a quarter of the picture for slow
// changes. Those too faint to notice are made good when a tile has had this many turns.
enum { BANDS = 4, MOST_TURNS = 16 };

// The kept pixels are fixed to the world, and wrap round both ways. They lie tile after tile, so
// that each is read in one run.
typedef struct {
  Pixel *kept;
  int cols, rows;
  int x, y; // of the picture's corner among them
  const Box *stale;
} Store;

INLINE void exchange(Pixel *kept, Pixel *drawn, int count, bool keeps) {
  copy_pixels(keeps ? kept : drawn, keeps ? drawn : kept, count);
}

static void exchange_area(const Store *store, const Tile *tile, Box area, bool keeps) {
  const Store s = *store;
  const int col = (s.x + area.x0) / TILE % s.cols, next_col = (col + 1) % s.cols,
            shift = (s.x + area.x0) % TILE;
  const int in_left = min_int(TILE - shift, area.x1 - area.x0),
            in_right = area.x1 - area.x0 - in_left;
  for (int y = area.y0, rows; y < area.y1; y += rows) {
    int top = (s.y + y) % TILE;
    rows = min_int(TILE - top, area.y1 - y);
    Pixel *row = s.kept + ((s.y + y) / TILE % s.rows * s.cols * TILE + top) * TILE;
    Pixel *left = row + col * TILE * TILE + shift, *right = row + next_col * TILE * TILE;
    pixels_prefetch(left, TILE, in_left, rows);
    pixels_prefetch(right, TILE, in_right, rows);
    for (int n = 0; n < rows; n++) {
      Pixel *drawn = tile_at(tile, area.x0, y + n);
      exchange(left + n * TILE, drawn, in_left, keeps);
      if (in_right) exchange(right + n * TILE, drawn + in_left, in_right, keeps);
    }
  }
}

// Keeps what has just been drawn again, and recalls the rest of the area round it.
static void keep_and_recall(const void *context, const Tile *tile, Box area) {
  const Store *store = context;
  Box drawn = store->stale[tile->number];
  if (box_is_empty(drawn)) drawn = (Box){area.x0, area.y0, area.x0, area.y0};
  const Box parts[] = {drawn,
                       {area.x0, area.y0, area.x1, drawn.y0},
                       {area.x0, drawn.y0, drawn.x0, drawn.y1},
                       {drawn.x1, drawn.y0, area.x1, drawn.y1},
                       {area.x0, drawn.y1, area.x1, area.y1}};
  for (int i = 0; i < COUNT_OF(parts); i++)
    if (!box_is_empty(parts[i])) exchange_area(store, tile, parts[i], i == 0);
}

static Box tiles_under(const Frame *frame, Box pixels) {
  pixels = box_overlap(pixels, frame_box(frame));
  return box_is_empty(pixels) ? (Box){0} : tiles_touched(pixels);
}

// A part is made of whole blocks, so that a shader that works on several rows or columns at once
// draws in it just what it would in the whole tile.
static void mark(const Frame *frame, Box *parts, Box pixels) {
  enum { BLOCK_ROWS = 8 };
  const Box tiles = tiles_under(frame, pixels);
  const Box blocks = {pixels.x0 & -MAX_LANES, pixels.y0 & -BLOCK_ROWS,
                      (pixels.x1 + MAX_LANES - 1) & -MAX_LANES,
                      (pixels.y1 + BLOCK_ROWS - 1) & -BLOCK_ROWS};
  for (int row = tiles.y0; row < tiles.y1; row++)
    for (int col = tiles.x0; col < tiles.x1; col++) {
      const int tile = row * frame->cols + col;
      parts[tile] = box_holding(parts[tile], box_overlap(blocks, frame_tile_box(frame, tile)));
    }
}

// All that would change every pixel. A draft's backdrop follows a camera that pans.
static uint64_t look_of(const Drawing *drawing) {
  Camera camera = *drawing->camera;
  if (drawing->view->draft) camera.centre = (Vec2){0, 0};
  uint64_t look = digest_add(drawing->view->draft, &camera, sizeof camera);
  const World *world = drawing->world;
  const int facts[] = {world->colony_count && world->trails.has_field, world->scents.count,
                       world->params.gravity > 0, world->grains.cells != NULL};
  look = digest_add(look, facts, sizeof facts);
  look = digest_add(look, &drawing->view->shown, sizeof(Shown));
  return digest_add(look, drawing->theme, sizeof(Theme));
}

static bool make_room(const Drawing *drawing) {
  Backdrop *backdrop = &drawing->view->backdrop;
  int tiles = frame_tiles(drawing->frame);
  background_finish(drawing->pool);
  if (!RESERVE_EXACTLY(backdrop->outdated, backdrop->outdated_capacity, tiles) ||
      !RESERVE_EXACTLY(backdrop->overdrawn, backdrop->overdrawn_capacity, tiles) ||
      !image_resize(&backdrop->pixels, TILE * TILE, tiles))
    return false;
  memset(backdrop->outdated, 0, sizeof(Box) * (size_t)tiles);
  memset(backdrop->overdrawn, 0, sizeof(Box) * (size_t)tiles);
  return true;
}

// Marks what a pan has brought into sight.
static void follow_camera(const Drawing *drawing, Vec2 corner) {
  Backdrop *backdrop = &drawing->view->backdrop;
  Frame *frame = drawing->frame;
  const int dx = round_int(backdrop->corner.x - corner.x),
            dy = round_int(backdrop->corner.y - corner.y);
  const int width = frame->width, height = frame->height;
  const Box uncovered[] = {{0, 0, dx, height},
                           {width + dx, 0, width, height},
                           {0, 0, width, dy},
                           {0, height + dy, width, height}};
  for (int i = 0; i < COUNT_OF(uncovered); i++) mark(frame, backdrop->stale, uncovered[i]);
  backdrop->corner = corner;
  frame->shifted = dx || dy;
  // What was outdated has moved, but not far.
  for (int tile = 0; frame->shifted && tile < frame_tiles(frame); tile++)
    if (!box_is_empty(backdrop->outdated[tile]))
      backdrop->outdated[tile] = frame_tile_box(frame, tile);
}

void backdrop_begin(const Drawing *drawing) {
  Backdrop *backdrop = &drawing->view->backdrop;
  const size_t tiles = (size_t)frame_tiles(drawing->frame);
  const uint64_t look = look_of(drawing);
  const bool had = backdrop->is_kept, looks_the_same = look == backdrop->look;
  backdrop->look = look;
  // Markers are stamps, which cannot be cut to some of the tiles. Light lies under the props, and
  // changes everywhere.
  backdrop->is_kept = drawing->view->in_motion && looks_the_same &&
                      !ants_are_light(drawing->theme) && !drawing->world->trails.has_markers &&
                      (had || make_room(drawing));
  backdrop->stale = backdrop->is_kept ? frame_take(drawing->frame, sizeof(Box) * tiles) : NULL;
  if (!backdrop->stale) {
    backdrop_drop(backdrop);
    return;
  }
  memset(backdrop->stale, 0, sizeof(Box) * tiles);
  if (!had) mark(drawing->frame, backdrop->stale, frame_box(drawing->frame));
  Vec2 corner = vec_scale(to_screen(drawing->camera, (Vec2){0, 0}), -1);
  if (!had) backdrop->start = backdrop->corner = corner;
  follow_camera(drawing, corner);

  SWAP(Notes, backdrop->noted, backdrop->noted_before);
  backdrop->noted.count = 0;
}

void backdrop_invalidate(const Drawing *drawing, Box units) {
  if (!drawing->view->backdrop.is_kept || box_is_empty(units)) return;
  const Vec2 corners[] = {to_screen(drawing->camera, (Vec2){(float)units.x0, (float)units.y0}),
                          to_screen(drawing->camera, (Vec2){(float)units.x1, (float)units.y1})};
  mark(drawing->frame, drawing->view->backdrop.stale, box_around(corners, 2, 1));
}

void backdrop_note(const Drawing *drawing, Note note) {
  Backdrop *backdrop = &drawing->view->backdrop;
  Notes *noted = &backdrop->noted;
  if (!backdrop->is_kept) return;
  if (RESERVE(noted->notes, noted->capacity, noted->count + 1))
    noted->notes[noted->count++] = note;
  else
    backdrop_drop(backdrop);
}

// The two lists are matched from their ends, and what is left of them from their starts. So one
// thing that comes or goes does not put the others out of step.
static void invalidate_changed_notes(const Drawing *drawing) {
  Notes now = drawing->view->backdrop.noted, before = drawing->view->backdrop.noted_before;
  while (now.count && before.count &&
         now.notes[now.count - 1].look == before.notes[before.count - 1].look) {
    now.count--;
    before.count--;
  }
  for (int i = 0; i < max_int(now.count, before.count); i++) {
    if (i < now.count && i < before.count && now.notes[i].look == before.notes[i].look) continue;
    if (i < now.count) backdrop_invalidate(drawing, now.notes[i].units);
    if (i < before.count) backdrop_invalidate(drawing, before.notes[i].units);
  }
}

static void take_turn(Backdrop *backdrop, const Frame *frame) {
  const int band = (int)(++backdrop->frames % BANDS),
            turn = (int)(backdrop->frames / BANDS % MOST_TURNS);
  const int first = band * frame->rows / BANDS, end = (band + 1) * frame->rows / BANDS;
  backdrop->band = box_overlap((Box){0, first * TILE, frame->width, end * TILE}, frame_box(frame));
  for (int tile = first * frame->cols; tile < end * frame->cols; tile++) {
    bool is_due = tile % frame->cols * MOST_TURNS / frame->cols == turn;
    backdrop->stale[tile] = is_due ? frame_tile_box(frame, tile)
                                   : box_holding(backdrop->stale[tile], backdrop->outdated[tile]);
    backdrop->outdated[tile] = (Box){0};
  }
}

void backdrop_plan(const Drawing *drawing) {
  Backdrop *backdrop = &drawing->view->backdrop;
  Frame *frame = drawing->frame;
  if (!backdrop->is_kept) return;
  invalidate_changed_notes(drawing);
  take_turn(backdrop, frame);
  frame->low_clip = backdrop->band;
  for (int tile = 0; tile < frame_tiles(frame); tile++)
    frame->low_clip = box_holding(frame->low_clip, backdrop->stale[tile]);
  frame->low_layers = layer_of(0, SLOT_BACKDROP);
  frame->low_parts = backdrop->stale;
  frame->overdrawn = backdrop->overdrawn;
  Store store = {backdrop->pixels.pixels,
                 frame->cols,
                 frame->rows,
                 wrap(round_int(backdrop->corner.x - backdrop->start.x), frame->cols * TILE),
                 wrap(round_int(backdrop->corner.y - backdrop->start.y), frame->rows * TILE),
                 backdrop->stale};
  draw_shader(frame, frame->low_layers, frame_box(frame), keep_and_recall, &store, sizeof store);
}

void backdrop_outdate(const Drawing *drawing, Box pixels) {
  const Backdrop *backdrop = &drawing->view->backdrop;
  const Frame *frame = drawing->frame;
  Box above = pixels, below = pixels;
  above.y1 = min_int(pixels.y1, backdrop->band.y0);
  below.y0 = max_int(pixels.y0, backdrop->band.y1);
  mark(frame, backdrop->outdated, above);
  mark(frame, backdrop->stale, box_overlap(pixels, backdrop->band));
  mark(frame, backdrop->outdated, below);
}

bool backdrop_wants(const Drawing *drawing, int layer, Box pixels) {
  const Frame *frame = drawing->frame;
  if (layer >= frame->low_layers) return true;
  Box tiles = tiles_under(frame, pixels);
  for (int row = tiles.y0; row < tiles.y1; row++)
    for (int col = tiles.x0; col < tiles.x1; col++)
      if (!box_is_empty(box_overlap(frame->low_parts[row * frame->cols + col], pixels)))
        return true;
  return false;
}

void backdrop_drop(Backdrop *backdrop) { backdrop->is_kept = false; }

void backdrop_free(Backdrop *backdrop) {
  image_free(&backdrop->pixels);
  free(backdrop->noted.notes);
  free(backdrop->noted_before.notes);
  free(backdrop->outdated);
  free(backdrop->overdrawn);
}
