// What lies under the ants changes slowly: the scent field itself spreads only every fourth tick.
// So while the colony runs at its own pace, each frame redraws one band of it and takes the rest
// from the frames before. A draft does so under a panning camera or a brush too, and also redraws
// the tiles that those have uncovered or changed. Any other frame, and every still, is drawn whole.
#include "render/span.h"
#include "view/view.h"

enum { BANDS = 4 };

// The kept pixels are fixed to the world, and wrap round both ways. They lie tile after tile, so
// that each is read in one run.
typedef struct {
  Pixel *kept;
  int cols, rows;
  int x, y; // of the picture's corner among them
  const bool *fresh;
} Backdrop;

static void exchange(Pixel *kept, Pixel *drawn, int count, bool keeps) {
  Pixel *to = keeps ? kept : drawn;
  const Pixel *from = keeps ? drawn : kept;
  if (count == TILE) {
    copy_tile_row(to, from);
    return;
  }
  int i = 0;
  for (; i + LANES <= count; i += LANES) vu_store(to + i, vu_load(from + i));
  // The rest is in one more vector, which overlaps the last.
  if (i) vu_store(to + count - LANES, vu_load(from + count - LANES));
  for (; count < LANES && i < count; i++) to[i] = from[i];
}

static void keep_or_recall(const void *context, const Tile *tile, Box area) {
  const Backdrop b = *(const Backdrop *)context;
  const int col = (b.x + area.x0) / TILE % b.cols, next_col = (col + 1) % b.cols,
            shift = b.x % TILE;
  const bool keeps = b.fresh[tile->number];
  for (int y = area.y0, rows; y < area.y1; y += rows) {
    int top = (b.y + y) % TILE;
    rows = min_int(TILE - top, area.y1 - y);
    Pixel *row = b.kept + ((b.y + y) / TILE % b.rows * b.cols * TILE + top) * TILE;
    Pixel *left = row + col * TILE * TILE + shift, *right = row + next_col * TILE * TILE;
    pixels_prefetch(left, TILE, TILE - shift, rows);
    pixels_prefetch(right, TILE, shift, rows);
    for (int n = 0; n < rows; n++) {
      Pixel *drawn = tile_at(tile, area.x0, y + n);
      exchange(left + n * TILE, drawn, TILE - shift, keeps);
      if (shift) exchange(right + n * TILE, drawn + TILE - shift, shift, keeps);
    }
  }
}

// `known` is the part of the picture that the frame before had too.
static bool is_stale(Box tile, Box known, Box repainted) {
  return tile.x0 < known.x0 || tile.y0 < known.y0 || tile.x1 > known.x1 || tile.y1 > known.y1 ||
         !box_is_empty(box_overlap(tile, repainted));
}

static void choose_fresh_tiles(const Drawing *drawing, Box known, bool *fresh) {
  Frame *frame = drawing->frame;
  const Box units = drawing->view->repainted;
  const Vec2 corners[] = {to_screen(drawing->camera, (Vec2){(float)units.x0, (float)units.y0}),
                          to_screen(drawing->camera, (Vec2){(float)units.x1, (float)units.y1})};
  Box repainted = box_is_empty(units) ? units : box_around(corners, 2, 1);
  frame->low_clip = (Box){0};
  for (int tile = 0; tile < frame_tiles(frame); tile++) {
    Box box = frame_tile_box(frame, tile);
    fresh[tile] = tile / frame->cols * BANDS / frame->rows == drawing->view->band ||
                  is_stale(box, known, repainted);
    if (fresh[tile]) frame->low_clip = box_holding(frame->low_clip, box);
  }
}

void backdrop_begin(const Drawing *drawing, bool unchanged) {
  View *view = drawing->view;
  Frame *frame = drawing->frame;
  bool had = view->has_backdrop;
  // Markers are stamps, which cannot be clipped to a band.
  view->has_backdrop = view->in_motion && unchanged && !drawing->world->trails.has_markers;
  if (!view->has_backdrop) return;
  if (!had) background_finish(drawing->pool);
  bool *fresh = frame_take(frame, sizeof(bool) * (size_t)frame_tiles(frame));
  view->has_backdrop = fresh && image_resize(&view->bare_tiles, 1, frame_tiles(frame)) &&
                       image_resize(&view->backdrop, TILE * TILE, frame_tiles(frame));
  if (!view->has_backdrop) return;

  Vec2 corner = vec_scale(to_screen(drawing->camera, (Vec2){0, 0}), -1);
  if (!had) view->backdrop_start = view->backdrop_corner = corner;
  int dx = round_int(view->backdrop_corner.x - corner.x),
      dy = round_int(view->backdrop_corner.y - corner.y);
  view->backdrop_corner = corner;
  view->band = (view->band + 1) % BANDS;
  choose_fresh_tiles(drawing, had ? (Box){dx, dy, frame->width + dx, frame->height + dy} : (Box){0},
                     fresh);

  frame->low_layers = layer_of(0, SLOT_BACKDROP);
  frame->low_tiles = fresh;
  frame->bare = view->bare_tiles.pixels;
  frame->shifted = dx || dy;
  Backdrop backdrop = {view->backdrop.pixels,
                       frame->cols,
                       frame->rows,
                       wrap(round_int(corner.x - view->backdrop_start.x), frame->cols * TILE),
                       wrap(round_int(corner.y - view->backdrop_start.y), frame->rows * TILE),
                       fresh};
  draw_shader(frame, frame->low_layers, frame_box(frame), keep_or_recall, &backdrop,
              sizeof backdrop);
}
