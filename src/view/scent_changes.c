// Most scent changes too slowly to be seen from one frame to the next. The view keeps the tones
// that the backdrop shows, and has a tile drawn again when one of its cells has strayed from them.
#include "view/scent.h"

// The most that a channel of a cell may be out, of 255.
enum { UNSEEN = 3 };

typedef struct {
  const Image *toned;
  Box cells; // that `toned` holds
  Image *shown;
  const Drawing *drawing;
  bool *strayed; // for each tile
} Comparison;

static const Pixel *toned_row(const Comparison *c, Box cells, int y) {
  return c->toned->pixels + (y - c->cells.y0) * c->toned->width + (cells.x0 - c->cells.x0);
}

static Pixel *shown_row(const Comparison *c, Box cells, int y) {
  return c->shown->pixels + y * c->shown->width + cells.x0;
}

// Not zero in the lanes where some channel of `a` is more than UNSEEN above that of `b`. Adding a
// byte to the complement of another saturates unless it is the smaller.
INLINE vu exceeds(vu a, vu b) {
  return ~bytes_add_saturating(bytes_add_saturating(b, vu_all(UNSEEN * 0x01010101u)), ~a);
}

static bool has_strayed(const Comparison *c, Box cells) {
  const int width = cells.x1 - cells.x0;
  for (int y = cells.y0; y < cells.y1; y++) {
    const Pixel *toned = toned_row(c, cells, y), *shown = shown_row(c, cells, y);
    for (int i = 0; i < width; i += LANES) {
      vu now = vu_load(toned + i), before = vu_load(shown + i);
      vi within = vi_lt(vi_lane_numbers(), vi_all(width - i));
      if (vi_any((vi)(exceeds(now, before) | exceeds(before, now)) & within)) return true;
    }
  }
  return false;
}

// The cells whose middles are in the pixels, and `margin` cells round them.
static Box cells_of(const Comparison *c, Box pixels, int margin) {
  const Drawing *drawing = c->drawing;
  Vec2 low = to_world(drawing->camera, (Vec2){(float)pixels.x0, (float)pixels.y0}),
       high = to_world(drawing->camera, (Vec2){(float)pixels.x1, (float)pixels.y1});
  Box cells = {round_int(low.x / CELL) - margin, round_int(low.y / CELL) - margin,
               round_int(high.x / CELL) + margin, round_int(high.y / CELL) + margin};
  return box_overlap(box_overlap(cells, c->cells), (Box){0, 0, c->shown->width, c->shown->height});
}

static void check_tile(void *context, int tile, int worker) {
  (void)worker;
  const Comparison *c = context;
  const Box box = frame_tile_box(c->drawing->frame, tile);
  c->strayed[tile] = false;
  if (box_is_empty(box_overlap(box, c->drawing->view->backdrop.band))) return;
  const Box cells = cells_of(c, box, 1);
  c->strayed[tile] = !box_is_empty(cells) && has_strayed(c, cells);
}

// A cell shows a little way into the tiles beside its own. Those in the band see that for
// themselves; those above and below it have to be told.
static void outdate_tile(const Drawing *drawing, Box tile) {
  const Box band = drawing->view->backdrop.band;
  const int reach = ceil_int(1.5f * CELL * drawing->camera->zoom);
  if (tile.y0 - reach < band.y0) tile.y0 -= reach;
  if (tile.y1 + reach > band.y1) tile.y1 += reach;
  backdrop_outdate(drawing, tile);
}

static void note_tile_as_shown(void *context, int tile, int worker) {
  (void)worker;
  const Comparison *c = context;
  if (!c->drawing->view->backdrop.stale[tile]) return;
  const Box own = cells_of(c, frame_tile_box(c->drawing->frame, tile), 0);
  for (int y = own.y0; y < own.y1 && own.x0 < own.x1; y++)
    copy_pixels(shown_row(c, own, y), toned_row(c, own, y), own.x1 - own.x0);
}

void scent_outdate_backdrop(const Drawing *drawing, const Image *toned, Box cells) {
  Frame *frame = drawing->frame;
  const int tiles = frame_tiles(frame);
  Comparison c = {toned, cells, &drawing->view->scent_shown, drawing,
                  frame_take(frame, sizeof(bool) * (size_t)tiles)};
  if (!c.strayed ||
      !image_resize(c.shown, drawing->world->terrain.cols, drawing->world->terrain.rows)) {
    frame->failed = true;
    return;
  }
  parallel_for(drawing->pool, check_tile, &c, tiles);
  for (int tile = 0; tile < tiles; tile++)
    if (c.strayed[tile]) outdate_tile(drawing, frame_tile_box(frame, tile));
  parallel_for(drawing->pool, note_tile_as_shown, &c, tiles);
}
