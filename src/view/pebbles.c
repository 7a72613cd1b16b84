// Grains one by one: those that lie loose, solid ones that stand too far apart to make a wall, and
// those that ants hold.
#include "base/random.h"
#include "view/view.h"

static const float PEBBLE_SIZE = 1.9f * CELL; // with its shadow

static void draw_pebble(const Drawing *drawing, Pen pen, Vec2 at, float size, Vec2 lie) {
  draw_sprite(drawing->frame, pen, &drawing->view->textures.seed, to_screen(drawing->camera, at),
              (Vec2){size, size}, lie);
}

static Pixel colour_of(const World *world, Grain grain) {
  return world->grains.batches.items[grain & GRAIN_BATCH].colour;
}

static void draw_cell(const Drawing *drawing, int col, int row) {
  const World *world = drawing->world;
  const int cell = row * world->terrain.cols + col;
  const Grain grain = world->grains.cells[cell];
  const bool is_in_wall = pixel_channel(drawing->view->sand.body.pixels[cell], 3) > SAND_EDGE - 40;
  if (!grain || grain & GRAIN_BURIED || (grain & GRAIN_SOLID && is_in_wall)) return;
  const uint32_t key = random_hash((uint32_t)cell);
  const Vec2 at = {((float)col + 0.2f + 0.6f * random_unit(key, 0)) * CELL,
                   ((float)row + 0.2f + 0.6f * random_unit(key, 1)) * CELL};
  const Pixel colour =
      mix_colours(colour_of(world, grain), RGB(0xFFFFFF), 0.25f * random_unit(key, 2));
  const float size = PEBBLE_SIZE * (0.8f + 0.3f * random_unit(key, 3)) * drawing->camera->zoom;
  draw_pebble(drawing, (Pen){colour, BLEND_ALPHA, LAYER_GROUND}, at, size,
              vec_of_turns(random_unit(key, 4)));
}

static bool is_wanted(const Drawing *drawing, Box cells) {
  const Vec2 corners[] = {to_screen(drawing->camera, (Vec2){(float)(cells.x0 - 1) * CELL,
                                                            (float)(cells.y0 - 1) * CELL}),
                          to_screen(drawing->camera, (Vec2){(float)(cells.x1 + 1) * CELL,
                                                            (float)(cells.y1 + 1) * CELL})};
  return backdrop_wants(drawing, LAYER_GROUND, box_around(corners, 2, 1));
}

void pebbles_draw(const Drawing *drawing) {
  const Terrain *terrain = &drawing->world->terrain;
  const Box clip = drawing->frame->low_clip, all = {0, 0, terrain->cols, terrain->rows};
  const float side = GRAIN_PATCH * CELL;
  const Vec2 corners[] = {
      vec_scale(to_world(drawing->camera, (Vec2){(float)clip.x0, (float)clip.y0}), 1 / side),
      vec_scale(to_world(drawing->camera, (Vec2){(float)clip.x1, (float)clip.y1}), 1 / side)};
  const Box patches = box_around(corners, 2, 1.0f / GRAIN_PATCH);
  for (int y = max_int(patches.y0, 0); y < patches.y1 && y * GRAIN_PATCH < all.y1; y++)
    for (int x = max_int(patches.x0, 0); x < patches.x1 && x * GRAIN_PATCH < all.x1; x++) {
      const Box cells = box_overlap(
          (Box){x * GRAIN_PATCH, y * GRAIN_PATCH, (x + 1) * GRAIN_PATCH, (y + 1) * GRAIN_PATCH},
          all);
      if (!is_wanted(drawing, cells)) continue;
      for (int row = cells.y0; row < cells.y1; row++)
        for (int col = cells.x0; col < cells.x1; col++) draw_cell(drawing, col, row);
    }
}

void pebbles_draw_held(const Drawing *drawing, const Colony *colony, float scale) {
  const Camera *camera = drawing->camera;
  const float ahead = 3.3f * scale / camera->zoom;
  for (int ant = 0; colony_may_hold_grains(colony) && ant < colony->out; ant++) {
    const Grain grain = ant_held_grain(colony, ant);
    if (!grain || !camera_sees(camera, ant_position(colony, ant), 4 * CELL)) continue;
    const AntPlace place = ant_place(drawing->world, colony, ant, drawing->view->lead);
    const Pen pen = {mix_colours(colour_of(drawing->world, grain), RGB(0xFFFFFF), 0.45f),
                     BLEND_ALPHA, layer_of(0, SLOT_CREATURE)};
    draw_pebble(drawing, pen, vec_along(place.at, place.heading, ahead), 3.6f * scale,
                vec_right(place.heading));
  }
}
