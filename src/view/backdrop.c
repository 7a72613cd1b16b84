// What lies under the ants changes slowly: the scent field itself spreads only every fourth tick.
// So while the colony runs at its own pace and the camera is still, each frame redraws one band of
// it and takes the rest from the frames before. Any other frame, and every still, is drawn whole.
#include "render/span.h"
#include "view/view.h"

enum { BANDS = 4 };

typedef struct {
  Pixel *kept; // tile after tile, so that each is read in one run
  Box fresh;
} Backdrop;

static void keep_or_recall(const void *context, const Tile *tile, Box area) {
  const Backdrop *backdrop = context;
  Pixel *kept = backdrop->kept + (size_t)tile->number * TILE * TILE, *drawn = tile->pixels;
  bool fresh = !box_is_empty(box_overlap(area, backdrop->fresh));
  for (int y = area.y0; y < area.y1; y++, kept += TILE, drawn += TILE_STRIDE)
    copy_tile_row(fresh ? kept : drawn, fresh ? drawn : kept);
}

void backdrop_begin(const Stage *stage, bool unchanged) {
  View *view = stage->view;
  Frame *frame = stage->frame;
  bool had = view->has_backdrop;
  // Markers are stamps, which cannot be clipped to a band.
  view->has_backdrop = view->in_motion && unchanged && !stage->world->trails.has_markers;
  if (!view->has_backdrop) return;
  if (!had) {
    background_finish(stage->pool);
    view->has_backdrop = image_resize(&view->bare_tiles, 1, frame_tiles(frame)) &&
                         image_resize(&view->backdrop, TILE * TILE, frame_tiles(frame));
    if (!view->has_backdrop) return;
  }
  Backdrop backdrop = {view->backdrop.pixels, frame_box(frame)};
  if (had) {
    view->band = (view->band + 1) % BANDS;
    backdrop.fresh.y0 = frame->rows * view->band / BANDS * TILE;
    backdrop.fresh.y1 = min_int(frame->rows * (view->band + 1) / BANDS * TILE, frame->height);
  }
  frame->low_layers = layer_of(0, SLOT_BACKDROP);
  frame->bare = view->bare_tiles.pixels;
  frame->low_clip = backdrop.fresh;
  draw_shader(frame, frame->low_layers, frame_box(frame), keep_or_recall, &backdrop,
              sizeof backdrop);
}
