// What is drawn about the world and not of it: the grid, sensors, labels and outlines.
#include "sim/ants.h"
#include "view/view.h"

enum { MOST_SENSING = 300, MOST_SHADED = 20000 };

static Pen ink(const Drawing *drawing, float alpha) {
  return (Pen){with_alpha(drawing->theme->ink, alpha), BLEND_ALPHA, LAYER_OVERLAY};
}

void overlay_label(const Drawing *drawing, Vec2 at, const char *text) {
  float height = 14 * drawing->camera->density;
  // One that would be cut by the top edge moves down.
  if (at.y > -height) at.y = max_float(at.y, 0.7f * height);
  const Image *drawn = NULL;
  for (const Label *label = drawing->view->labels; label < drawing->view->labels + MAX_LABELS;
       label++)
    if (label->image.pixels && !strcmp(label->text, text)) drawn = &label->image;
  float tall = 1.3f * height;
  float width = drawn ? tall * (float)drawn->width / (float)drawn->height
                      : text_width(text, (int)strlen(text), height);
  Vec2 half = {width / 2, 0};
  draw_segment(drawing->frame, pen_with(ink(drawing, 1), with_alpha(drawing->theme->paper, 0.8f)),
               vec_sub(at, half), vec_add(at, half), tall);
  if (drawn)
    draw_sprite(drawing->frame, ink(drawing, 1), drawn, at, (Vec2){width, tall}, (Vec2){1, 0});
  else
    draw_text(drawing->frame, ink(drawing, 1), (Vec2){at.x - half.x, at.y - height / 2}, height,
              text);
}

void overlay_shape(const Drawing *drawing, Pen pen, const Shape *in_world, float width) {
  Shape shape =
      shape_scaled(in_world, drawing->camera->zoom, to_screen(drawing->camera, (Vec2){0, 0}));
  Vec2 points[] = {shape_point(&shape, 0), shape_point(&shape, 1), shape_point(&shape, 2)};
  float radius = max_float(shape.kind == SHAPE_CIRCLE ? shape.v[2] : shape.v[4] / 2, 3 * width);
  if (shape.kind == SHAPE_RECT)
    draw_rect_outline(drawing->frame, pen, points[0], vec_add(points[0], points[1]), width);
  else if (shape.kind == SHAPE_TRIANGLE)
    draw_outline(drawing->frame, pen, points, 3, width);
  else
    draw_capsule(drawing->frame, pen,
                 (Capsule){points[0], points[shape.kind == SHAPE_LINE], radius, radius, width, 0});
}

static void shade_occupied_cells(const Drawing *drawing, const Grid *grid, Box cells) {
  float side = grid->cell_size * drawing->camera->zoom;
  for (int row = cells.y0; row < cells.y1; row++)
    for (int col = cells.x0; col < cells.x1; col++) {
      float count = 0;
      for (int kind = 0; kind < grid->kinds; kind++)
        count += (float)grid_cell(grid, kind, col, row)->count;
      Vec2 low =
          to_screen(drawing->camera, vec_scale((Vec2){(float)col, (float)row}, grid->cell_size));
      if (count > 0)
        draw_rect(drawing->frame, ink(drawing, 0.4f * count / (count + 24)), low,
                  vec_add(low, (Vec2){side, side}));
    }
}

// The grid that markers or fish are filed in, shaded by how full each cell is; with neither, the
// field's cells. Where lines would crowd, only every second, fourth or eighth is drawn.
static void draw_grid(const Drawing *drawing) {
  const World *world = drawing->world;
  const Camera *camera = drawing->camera;
  const Grid *grid = world->trails.has_markers ? &world->trails.markers.grid
                     : world->shoal.count      ? &world->shoal.grid
                                               : NULL;
  if (grid) {
    Box cells = grid_cells_near(grid, camera->centre,
                                (float)max_int(camera->width, camera->height) / 2 / camera->zoom);
    if ((cells.x1 - cells.x0) * (cells.y1 - cells.y0) <= MOST_SHADED)
      shade_occupied_cells(drawing, grid, cells);
  }
  float side = grid ? grid->cell_size : CELL;
  while (side * camera->zoom < 6 * camera->density) side *= 2;
  Vec2 size = {(float)world->terrain.width, (float)world->terrain.height};
  Vec2 low = to_screen(camera, (Vec2){0, 0}), high = to_screen(camera, size);
  for (int line = 0; (float)line * side <= max_float(size.x, size.y); line++) {
    Vec2 at = to_screen(camera, (Vec2){(float)line * side, (float)line * side});
    if (at.x <= high.x)
      draw_rect(drawing->frame, ink(drawing, 0.16f), (Vec2){at.x, low.y}, (Vec2){at.x + 1, high.y});
    if (at.y <= high.y)
      draw_rect(drawing->frame, ink(drawing, 0.16f), (Vec2){low.x, at.y}, (Vec2){high.x, at.y + 1});
  }
}

// Each sensor is a ring, filled by its share of what the three read.
static void draw_sensors(const Drawing *drawing, int number, int ant, bool labelled) {
  const Colony *colony = &drawing->world->colonies[number];
  const Camera *camera = drawing->camera;
  Senses senses = ant_senses(drawing->world, number, ant);
  Vec2 ahead = vec_sub(ant_place(drawing->world, colony, ant, drawing->view->lead).at,
                       ant_position(colony, ant));
  Vec2 from = to_screen(camera, vec_add(ant_position(colony, ant), ahead));
  float unit = camera->density, radius = max_float(CELL / 2.0f * camera->zoom, 2 * unit);
  Pixel scent = senses.scent < COLONY_SCENTS
                    ? drawing->theme->colonies[number].scent[senses.scent]
                    : drawing->layout->rule_set->scents[senses.scent - COLONY_SCENTS].colour;
  if (!scent) scent = drawing->theme->ink;
  for (int s = 0; s < SENSORS; s++) {
    Vec2 at = to_screen(camera, vec_add(senses.at[s], ahead)), way = vec_unit(vec_sub(at, from));
    draw_segment(drawing->frame, ink(drawing, labelled ? 0.6f : 0.25f),
                 vec_along(from, way, 2 * radius), vec_along(at, way, -radius), unit);
    draw_circle(drawing->frame, pen_with(ink(drawing, 1), scent), at,
                radius * square_root(senses.shares[s]));
    draw_circle_outline(drawing->frame, ink(drawing, labelled ? 1 : 0.5f), at, radius, unit);
    if (!labelled) continue;
    char text[16];
    format_into(text, sizeof text, "%d%%", round_int(100 * senses.shares[s]));
    const char *goal = colony->state[ant] & ANT_INBOUND ? "nest" : "food";
    const char *label = senses.touches_wall[s] ? "wall" : text;
    overlay_label(drawing, vec_along(at, way, radius + 22 * unit),
                  senses.touches_goal[s] ? goal : label);
  }
  if (!labelled) return;
  Pen accent = pen_with(ink(drawing, 1), drawing->theme->accent);
  Vec2 heading = ant_heading(colony, ant), base = vec_along(from, heading, 2.4f * radius);
  draw_circle_outline(drawing->frame, accent, from, 2.4f * radius, 1.5f * unit);
  draw_capsule(drawing->frame, accent,
               (Capsule){base, vec_along(base, heading, 12 * unit), 4 * unit, 0.5f * unit, 0, 0});
}

void overlays_draw(const Drawing *drawing) {
  const World *world = drawing->world;
  if (drawing->view->shown.grid) draw_grid(drawing);
  for (int number = 0; number < world->colony_count && drawing->view->shown.sensors; number++) {
    const Colony *colony = &world->colonies[number];
    for (int ant = 0; ant < min_int(colony->out, MOST_SENSING); ant++)
      if (camera_sees(drawing->camera, ant_position(colony, ant), 0))
        draw_sensors(drawing, number, ant, false);
  }
  TrackedAnt watched = drawing->view->watched;
  if (watched.id != NO_ANT) draw_sensors(drawing, watched.colony, watched.index, true);
}
