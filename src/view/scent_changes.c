// Most scent changes too slowly to be seen from one frame to the next. The view keeps the tones
// that the backdrop shows, and has the part of a tile drawn again where cells have strayed from
// them.
#include "view/scent.h"

// The most that a channel of a cell may be out, of 255.
enum { UNSEEN = 3 };

typedef struct {
  const Image *toned;
  Box cells; // that `toned` holds
  Image *shown;
  const Drawing *drawing;
  Box *strayed; // for each tile, a box round the cells that have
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

static Box find_strayed(const Comparison *c, Box cells) {
  Box strayed = {cells.x1, cells.y1, cells.x0, cells.y0};
  for (int x = cells.x0; x < cells.x1; x += LANES) {
    const Box column = {x, cells.y0, cells.x1, cells.y1};
    const vi within = vi_lt(vi_lane_numbers(), vi_all(cells.x1 - x));
    unsigned all_lanes = 0;
    for (int y = cells.y0; y < cells.y1; y++) {
      const vu now = vu_load(toned_row(c, column, y)), before = vu_load(shown_row(c, column, y));
      const vi is_near = vi_eq((vi)(exceeds(now, before) | exceeds(before, now)), vi_all(0));
      const unsigned lanes = vi_lane_bits(~is_near & within);
      strayed.y0 = min_int(strayed.y0, lanes ? y : cells.y1);
      strayed.y1 = max_int(strayed.y1, lanes ? y + 1 : cells.y0);
      all_lanes |= lanes;
    }
    if (!all_lanes) continue;
    strayed.x0 = min_int(strayed.x0, x + __builtin_ctz(all_lanes));
    strayed.x1 = x + 32 - __builtin_clz(all_lanes);
  }
  return strayed;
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
  const bool has_turn = !box_is_empty(box_overlap(box, c->drawing->view->backdrop.band));
  c->strayed[tile] = has_turn ? find_strayed(c, cells_of(c, box, 1)) : (Box){0};
}

// A cell shows as far as a cell beyond its own, and so a little way into the tiles beside its own.
// Those in the band see that for themselves; those above and below it have to be told.
static void outdate_cells(const Drawing *drawing, Box tile, Box cells) {
  const Box band = drawing->view->backdrop.band;
  const Vec2 corners[] = {
      to_screen(drawing->camera, vec_scale((Vec2){(float)cells.x0 - 1, (float)cells.y0 - 1}, CELL)),
      to_screen(drawing->camera,
                vec_scale((Vec2){(float)cells.x1 + 1, (float)cells.y1 + 1}, CELL))};
  const Box pixels = box_around(corners, 2, 0);
  if (pixels.y0 < band.y0) tile.y0 = pixels.y0;
  if (pixels.y1 > band.y1) tile.y1 = pixels.y1;
  backdrop_outdate(drawing, box_overlap(pixels, tile));
}

// A cell at the rim of the part that is drawn again also shows outside it, so it is left out.
static void note_tile_as_shown(void *context, int tile, int worker) {
  (void)worker;
  const Comparison *c = context;
  const Box part = c->drawing->view->backdrop.stale[tile];
  if (box_is_empty(part)) return;
  const Box whole = frame_tile_box(c->drawing->frame, tile);
  Box own = cells_of(c, part, 0);
  own.x0 += part.x0 > whole.x0;
  own.y0 += part.y0 > whole.y0;
  own.x1 -= part.x1 < whole.x1;
  own.y1 -= part.y1 < whole.y1;
  for (int y = own.y0; y < own.y1 && own.x0 < own.x1; y++)
    copy_pixels(shown_row(c, own, y), toned_row(c, own, y), own.x1 - own.x0);
}

void scent_outdate_backdrop(const Drawing *drawing, const Image *toned, Box cells) {
  Frame *frame = drawing->frame;
  const int tiles = frame_tiles(frame);
  Comparison c = {toned, cells, &drawing->view->scent_shown, drawing,
                  frame_take(frame, sizeof(Box) * (size_t)tiles)};
  if (!c.strayed ||
      !image_resize(c.shown, drawing->world->terrain.cols, drawing->world->terrain.rows)) {
    frame->failed = true;
    return;
  }
  parallel_for(drawing->pool, check_tile, &c, tiles);
  for (int tile = 0; tile < tiles; tile++)
    if (!box_is_empty(c.strayed[tile]))
      outdate_cells(drawing, frame_tile_box(frame, tile), c.strayed[tile]);
  parallel_for(drawing->pool, note_tile_as_shown, &c, tiles);
}
