// Decides which tiles of ground to bake for a frame, and bakes them.
#include "base/random.h"
#include "view/ground.h"

// A draft frame bakes at most one in this many of the picture's tiles, or else a few.
enum { SHARPENING_FRAMES = 12, FEW_TILES = 12 };
// A coarse cache is enlarged this much at most, and is baked afresh for this much.
static const float COARSEST = 3.4f, FOR_ZOOMING_IN = 1.8f, FOR_ZOOMING_OUT = 2.8f;

static bool refresh_relief(const Drawing *drawing) {
  View *view = drawing->view;
  const Terrain *terrain = &drawing->world->terrain;
  if (view->relief_digest == drawing->world->paint_digest) return true;
  Box changed = world_repainted_since(drawing->world, view->relief_digest);
  view->relief_digest = 0;
  if (!relief_build(&view->relief, terrain, changed, drawing->pool)) return false;
  view->relief_digest = drawing->world->paint_digest;
  int reach = RELIEF_REACH * relief_texel_size(terrain), far = 100 * MAX_WORLD;
  // What is at the world's edge goes on beyond it, and a change in water shades all below it.
  Box affected = {changed.x0 <= reach ? -far : changed.x0 - reach,
                  changed.y0 <= reach ? -far : changed.y0 - reach,
                  changed.x1 + reach >= terrain->width ? far : changed.x1 + reach,
                  terrain->has_water || changed.y1 + reach >= terrain->height ? far
                                                                              : changed.y1 + reach};
  backdrop_invalidate(drawing, affected);
  ground_cache_forget(&view->sharp, affected);
  ground_cache_forget(&view->coarse, affected);
  return true;
}

// Returns how many of the tiles are missing, and lists them if it is given a list.
static int find_missing(const GroundCache *cache, Box tiles, GroundSlot *list) {
  int count = 0;
  for (int row = tiles.y0; row < tiles.y1; row++)
    for (int col = tiles.x0; col < tiles.x1; col++) {
      if (ground_cache_has(cache, col, row)) continue;
      if (list) list[count] = (GroundSlot){col, row, false};
      count++;
    }
  return count;
}

// Bakes up to `most` of the missing tiles. Returns whether none is missing then.
static bool bake(const Drawing *drawing, GroundCache *cache, Box tiles, int most) {
  int count = find_missing(cache, tiles, NULL);
  if (!count || !most) return !count;
  GroundSlot *wanted = frame_take(drawing->frame, sizeof *wanted * (size_t)count);
  if (!wanted) return false;
  find_missing(cache, tiles, wanted);
  const Terrain *terrain = &drawing->world->terrain;
  Baking baking = {.cache = cache,
                   .wanted = wanted,
                   .relief = &drawing->view->relief,
                   .grain = &drawing->view->textures.grain,
                   .texel = (float)relief_texel_size(terrain),
                   .world = {(float)terrain->width, (float)terrain->height},
                   .theme = *drawing->theme,
                   .is_side_view = drawing->world->params.gravity > 0};
  background_finish(drawing->pool);
  parallel_for(drawing->pool, PICK_KERNEL(drawing->frame->simd, ground_bake_tile), &baking,
               min_int(count, most));
  return count <= most;
}

static bool reset(const Drawing *drawing, GroundCache *cache, float zoom) {
  background_finish(drawing->pool);
  float share = zoom / drawing->camera->zoom;
  // Zooming out, a coarse cache comes to be shown at its full size.
  bool whole = share == 1 || drawing->camera->zoom < drawing->view->last_zoom;
  int width = drawing->frame->width, height = drawing->frame->height;
  return ground_cache_reset(cache, zoom, whole ? width : ceil_int((float)width * share),
                            whole ? height : ceil_int((float)height * share));
}

// With the pixels round them that smoothing reads.
static Box coarse_tiles(const Drawing *drawing, const Ground *ground, float step) {
  const Vec2 corners[] = {vec_scale((Vec2){(float)ground->x, (float)ground->y}, step),
                          vec_scale((Vec2){(float)(ground->x + drawing->frame->width),
                                           (float)(ground->y + drawing->frame->height)},
                                    step)};
  return tiles_touched(box_around(corners, 2, 3));
}

static bool prepare_coarse(const Drawing *drawing, Ground *ground) {
  GroundCache *coarse = &drawing->view->coarse;
  float zoom = drawing->camera->zoom, step = coarse->zoom / zoom;
  Box tiles = coarse_tiles(drawing, ground, step);
  bool fits = tiles.x1 - tiles.x0 <= coarse->cols && tiles.y1 - tiles.y0 <= coarse->rows;
  if (step > 1.5f || step < 1 / COARSEST || !fits) {
    if (!reset(drawing, coarse,
               zoom / (zoom < drawing->view->last_zoom ? FOR_ZOOMING_OUT : FOR_ZOOMING_IN)))
      return false;
    step = coarse->zoom / zoom;
  }
  ground->coarse_step = step;
  ground->is_dense = drawing->camera->density >= 1.5f;
  return bake(drawing, coarse, coarse_tiles(drawing, ground, step), INT32_MAX);
}

static const bool *find_sharp_tiles(const Drawing *drawing, const Ground *ground) {
  const GroundCache *sharp = &drawing->view->sharp;
  bool *is_sharp = frame_take(drawing->frame, sizeof(bool) * (size_t)frame_tiles(drawing->frame));
  for (int tile = 0; is_sharp && tile < frame_tiles(drawing->frame); tile++) {
    Box box = frame_tile_box(drawing->frame, tile);
    box = (Box){box.x0 + ground->x, box.y0 + ground->y, box.x1 + ground->x, box.y1 + ground->y};
    is_sharp[tile] =
        sharp->zoom == drawing->camera->zoom && !find_missing(sharp, tiles_touched(box), NULL);
  }
  return is_sharp;
}

// A sharp cache of another zoom is the best coarse one there is.
static void retire_sharp(View *view) {
  if (view->sharp.zoom == 0) return;
  if (!view->unfinished) SWAP(GroundCache, view->coarse, view->sharp);
  view->sharp.zoom = 0;
}

const Ground *ground_prepare(const Drawing *drawing) {
  View *view = drawing->view;
  Frame *frame = drawing->frame;
  const float zoom = drawing->camera->zoom;
  uint64_t look = digest_add((uint64_t)frame->width << 32 | (uint64_t)frame->height, drawing->theme,
                             sizeof(Theme));
  look += drawing->world->params.gravity > 0;
  bool may_hurry = view->draft && look == view->ground_digest;
  if (look != view->ground_digest) view->sharp.zoom = view->coarse.zoom = 0;
  view->ground_digest = look;
  if (!refresh_relief(drawing)) return NULL;

  if (view->sharp.zoom != zoom && may_hurry) retire_sharp(view);
  view->steady_frames = zoom == view->last_zoom ? view->steady_frames + 1 : 0;
  bool sharpens = !may_hurry || view->steady_frames >= 2;
  if (sharpens && view->sharp.zoom != zoom && !reset(drawing, &view->sharp, zoom)) return NULL;

  Vec2 corner = vec_scale(to_screen(drawing->camera, (Vec2){0, 0}), -1);
  Ground ground = {.x = round_int(corner.x), .y = round_int(corner.y)};
  Box tiles =
      tiles_touched((Box){ground.x, ground.y, ground.x + frame->width, ground.y + frame->height});
  // What a pan or a brush uncovers is baked at once, unless it is much of the picture.
  int most = frame_tiles(frame) / (view->unfinished ? SHARPENING_FRAMES : 4) + FEW_TILES;
  view->unfinished =
      view->sharp.zoom != zoom || !bake(drawing, &view->sharp, tiles, may_hurry ? most : INT32_MAX);
  if (view->unfinished) {
    if (!prepare_coarse(drawing, &ground)) return NULL;
    ground.is_sharp = find_sharp_tiles(drawing, &ground);
  }
  view->last_zoom = zoom;
  ground.sharp = view->sharp;
  ground.coarse = view->coarse;
  return frame->failed ? NULL : frame_copy(frame, &ground, sizeof ground);
}
