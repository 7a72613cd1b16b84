// Keeps the images of the sand up to date, a patch at a time.
#include <stdlib.h>

#include "base/random.h"
#include "view/view.h"

// With smaller cells, in pixels, or more loose grains than this, none is drawn as a pebble.
static const float SMALLEST_PEBBLE = 2;
enum { MOST_PEBBLES = 30000 };

void sand_free(Sand *sand) {
  image_free(&sand->body);
  image_free(&sand->back);
  free(sand->versions);
}

typedef struct {
  Sand *sand;
  const World *world;
  const int32_t *patches;
} Painting;

// In a side view, ground that has never been moved lies in wavy layers, thick and thin.
static float stratum(const World *world, int col, int row) {
  if (world->params.gravity == 0) return 1;
  const float x = (float)col, seed = (float)(world->seed % 64);
  const float depth = (float)row + 9 * random_noise(1, x / 47, (float)row / 40 + seed, 256) +
                      2 * random_noise(2, x / 11, (float)row / 14, 256);
  return 0.80f + 0.20f * random_noise(3, seed, depth / 4.3f, 256) +
         0.16f * random_noise(4, x / 60, depth / 1.3f, 256);
}

// Of the cells round one that have any grain. The world's edge does not thin it.
static float fullness(const World *world, int col, int row) {
  const Terrain *terrain = &world->terrain;
  col = clamp_int(col, NEAR_REACH, max_int(terrain->width / CELL - 1 - NEAR_REACH, 0));
  row = clamp_int(row, 0, max_int(terrain->height / CELL - 1 - NEAR_REACH, 0));
  const uint32_t near = world->grains.near[row * terrain->cols + col];
  return (float)(near * 0x01010101u >> 24) / NEAR_CELLS;
}

typedef struct {
  float weight, red, green, blue;
  float cover, solid, bed; // each from 0 to 1
} Blur;

static void add_to_blur(Blur *blur, const World *world, int cell, float weight, float loose_cover) {
  const Grains *grains = &world->grains;
  const Grain grain = grains->cells[cell];
  blur->bed += grains->beds[cell] ? weight : 0;
  // Sand reaches in under rock, which is drawn over it.
  const bool is_rock = cell_is_rock(grains, &world->terrain, cell);
  const Grain shown = grain ? grain : is_rock ? grains->beds[cell] : 0;
  if (!shown) return;
  const Pixel colour = grains->batches.items[shown & GRAIN_BATCH].colour;
  blur->weight += weight;
  blur->red += weight * (float)pixel_channel(colour, 0);
  blur->green += weight * (float)pixel_channel(colour, 1);
  blur->blue += weight * (float)pixel_channel(colour, 2);
  blur->solid += shown & GRAIN_SOLID ? weight : 0;
  blur->cover += shown & GRAIN_SOLID ? weight : weight * loose_cover;
}

static Blur blur_at(const Sand *sand, const World *world, int col, int row) {
  const Terrain *terrain = &world->terrain;
  const int reach = !sand->is_far;
  const float loose_cover = sand->is_far ? 1 : 0.85f;
  Blur blur = {0};
  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach; dx++) {
      const int cell = clamp_int(row + dy, 0, terrain->height / CELL - 1) * terrain->cols +
                       clamp_int(col + dx, 0, terrain->width / CELL - 1);
      add_to_blur(&blur, world, cell, reach ? (float)((2 - abs(dx)) * (2 - abs(dy))) / 16 : 1,
                  loose_cover);
    }
  return blur;
}

static Pixel body_of(const Blur *blur, float light, bool premultiplied) {
  if (blur->weight == 0) return 0;
  const float scale = light * (premultiplied ? blur->cover : 1) / (255 * blur->weight);
  return byte_of_share(blur->red * scale) | byte_of_share(blur->green * scale) << 8 |
         byte_of_share(blur->blue * scale) << 16 | byte_of_share(blur->cover) << 24;
}

static void paint_texel(Sand *sand, const World *world, int col, int row) {
  const Grains *grains = &world->grains;
  const int cell = row * world->terrain.cols + col;
  const Grain bed = grains->beds[cell];
  if (!bed && !grains->near[cell] && col < world->terrain.width / CELL) {
    sand->body.pixels[cell] = sand->back.pixels[cell] = 0;
    return;
  }
  const Blur blur = blur_at(sand, world, col, row);
  const float layer = bed || blur.solid > 0 ? stratum(world, col, row) : 1;
  // The light comes from the top left, so a hollow has a bright floor and a roof in shadow.
  const float toward_light = fullness(world, col - 1, row - 1);
  const float slope = fullness(world, col + 1, row + 1) - toward_light;
  const float solid_share = blur.weight > 0 ? blur.solid / blur.weight : 0;
  const float light = mix(sand->is_far ? 1 : 0.9f, layer, solid_share) * (1 + 0.32f * slope);
  sand->body.pixels[cell] = body_of(&blur, light, sand->is_far);
  const Pixel wall = bed ? brighten(grains->batches.items[bed & GRAIN_BATCH].colour,
                                    layer * (0.34f - 0.22f * toward_light))
                         : 0;
  sand->back.pixels[cell] = premultiply(with_alpha(wall, bed ? smooth_step(0.8f, 1, blur.bed) : 0));
}

static Box cells_of_patch(const World *world, int patch) {
  const int col = patch % world->grains.patch_cols * GRAIN_PATCH;
  const int row = patch / world->grains.patch_cols * GRAIN_PATCH;
  return box_overlap((Box){col, row, col + GRAIN_PATCH, row + GRAIN_PATCH},
                     (Box){0, 0, world->terrain.cols, world->terrain.rows});
}

static void paint_patch(void *context, int item, int worker) {
  (void)worker;
  const Painting *painting = context;
  const Box cells = cells_of_patch(painting->world, painting->patches[item]);
  for (int row = cells.y0; row < cells.y1; row++)
    for (int col = cells.x0; col < cells.x1; col++)
      paint_texel(painting->sand, painting->world, col, row);
}

static bool is_far(const Drawing *drawing) {
  const Grains *grains = &drawing->world->grains;
  int64_t loose = -grains->solid;
  for (int kind = 0; kind < MAX_GRAIN_KINDS; kind++) loose += grains->lying[kind];
  const Camera *camera = drawing->camera;
  const float cell = CELL * camera->zoom;
  const float cells_in_sight = (float)camera->width * (float)camera->height / (cell * cell);
  // It takes fewer to bring the pebbles back, so that the picture does not flicker between the two.
  const float most = drawing->view->sand.is_far ? 0.8f * MOST_PEBBLES : MOST_PEBBLES;
  return cell < SMALLEST_PEBBLE || min_float((float)loose, cells_in_sight) > most;
}

static bool start_afresh(Sand *sand, const World *world) {
  const Grains *grains = &world->grains;
  const int patches = grains->patch_cols * grains->patch_rows;
  if (!image_resize(&sand->body, world->terrain.cols, world->terrain.rows) ||
      !image_resize(&sand->back, world->terrain.cols, world->terrain.rows) ||
      !RESERVE_EXACTLY(sand->versions, sand->version_capacity, patches))
    return false;
  for (int patch = 0; patch < patches; patch++)
    sand->versions[patch] = ~grains->patch_versions[patch];
  return true;
}

// With the texels that smoothing reads.
static Box patches_in_sight(const Drawing *drawing) {
  const Camera *camera = drawing->camera;
  const float side = GRAIN_PATCH * CELL;
  const Vec2 corners[] = {
      vec_scale(to_world(camera, (Vec2){0, 0}), 1 / side),
      vec_scale(to_world(camera, (Vec2){(float)camera->width, (float)camera->height}), 1 / side)};
  const Grains *grains = &drawing->world->grains;
  return box_overlap(box_around(corners, 2, 1),
                     (Box){0, 0, grains->patch_cols, grains->patch_rows});
}

void sand_update(const Drawing *drawing) {
  const World *world = drawing->world;
  const Grains *grains = &world->grains;
  Sand *sand = &drawing->view->sand;
  if (!grains->cells) return;
  sand->is_far = is_far(drawing);
  sand->has_back = false;
  for (int i = 0; i < grains->batches.count; i++)
    sand->has_back |= world->layout.entities[grains->batches.items[i].place].solid;
  const uint64_t facts[] = {grains->epoch, sand->is_far, world->params.gravity > 0, world->seed,
                            world->paint_digest};
  const uint64_t look = digest_add(1, facts, sizeof facts);
  int32_t *changed = frame_take(
      drawing->frame, sizeof *changed * (size_t)(grains->patch_cols * grains->patch_rows));
  if (look != sand->look) {
    background_finish(drawing->pool);
    sand->look = start_afresh(sand, world) ? look : 0;
  }
  drawing->frame->failed |= !sand->look;
  if (drawing->frame->failed) return;
  const Box patches = patches_in_sight(drawing);
  int count = 0;
  for (int y = patches.y0; y < patches.y1; y++)
    for (int x = patches.x0, patch = y * grains->patch_cols + x; x < patches.x1; x++, patch++) {
      if (sand->versions[patch] == grains->patch_versions[patch]) continue;
      sand->versions[patch] = grains->patch_versions[patch];
      changed[count++] = patch;
      const Box cells = cells_of_patch(world, patch);
      backdrop_invalidate(drawing, (Box){CELL * (cells.x0 - 1), CELL * (cells.y0 - 1),
                                         CELL * (cells.x1 + 1), CELL * (cells.y1 + 1)});
    }
  if (count) background_finish(drawing->pool);
  parallel_for(drawing->pool, paint_patch, &(Painting){sand, world, changed}, count);
}

void sand_draw(const Drawing *drawing) {
  const Sand *sand = &drawing->view->sand;
  const Camera *camera = drawing->camera;
  const Terrain *terrain = &drawing->world->terrain;
  if (!drawing->world->grains.cells || drawing->frame->failed) return;
  const SandShading shading = {.body = sand->body,
                               .back = sand->back,
                               .grit = drawing->view->textures.grain,
                               .origin = to_world(camera, (Vec2){0, 0}),
                               .zoom = camera->zoom,
                               .is_far = sand->is_far,
                               .has_back = sand->has_back,
                               .shift = drawing->view->unfinished && camera->density >= 1.5f};
  const Vec2 corners[] = {to_screen(camera, (Vec2){0, 0}),
                          to_screen(camera, (Vec2){(float)terrain->width, (float)terrain->height})};
  draw_shader(drawing->frame, LAYER_GROUND, box_around(corners, 2, 0),
              PICK_KERNEL(drawing->frame->simd, sand_shade), &shading, sizeof shading);
  if (!sand->is_far) pebbles_draw(drawing);
  ground_draw_solids(drawing);
}
