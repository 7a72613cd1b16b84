// Draws the trails: the field as a smooth glow, markers as dots.
#include "view/scent.h"

// The newest markers are drawn, up to this many.
enum { MOST_MARKERS = 1 << 18 };

typedef struct {
  const Markers *markers;
  const Sheet *sheet;
  Camera camera;
  Shown shown;
  int skipped;
} Dots;

static int stamp_markers(const void *context, int first, int count, Stamp *out) {
  const Dots dots = *(const Dots *)context;
  Figures figures = {0};
  int seen = 0;
  for (int n = first, end = first + count; n < end; figures.count = 0) {
    for (; n < end && figures.count < BLOCK; n++) {
      const Marker *marker = markers_nth(dots.markers, dots.skipped + n);
      if (!dots.shown.scent[marker->kind % SCENT_KINDS]) continue;
      int phase = (int)(clamp_float(marker_freshness(dots.markers, marker), 0, 1) * 255);
      figures_add(&figures, marker->at, (Vec2){1, 0}, marker->kind, phase);
    }
    seen +=
        PICK_KERNEL(dots.sheet->simd, sheet_stamps)(dots.sheet, &dots.camera, &figures, out + seen);
  }
  return seen;
}

static void draw_markers(const Drawing *drawing) {
  const Markers *markers = &drawing->world->trails.markers;
  Sheet *sheet = &drawing->view->markers;
  Pose pose = {.frame = drawing->frame,
               .theme = drawing->theme,
               .scale = min_float(drawing->camera->zoom, 4 + drawing->camera->zoom / 8)};
  Dots dots = {markers, sheet, *drawing->camera, drawing->view->shown,
               max_int(markers->count - MOST_MARKERS, 0)};
  if (sheet_update(sheet, &MARKER_FIGURE, pose, drawing->pool))
    draw_stamps(drawing->frame, LAYER_SCENT, &sheet->cells, stamp_markers, &dots, sizeof dots,
                markers->count - dots.skipped);
}

// The cells in sight, with the neighbours that smoothing reads. The rows of the margin are zeros.
static Box cells_in_sight(const Camera *camera, Box pixels, const Terrain *terrain) {
  Vec2 corners[] = {
      vec_scale(to_world(camera, (Vec2){(float)pixels.x0, (float)pixels.y0}), 1.0f / CELL),
      vec_scale(to_world(camera, (Vec2){(float)pixels.x1, (float)pixels.y1}), 1.0f / CELL)};
  Box cells =
      box_overlap(box_around(corners, 2, 2), (Box){-1, -1, terrain->cols, terrain->rows + 1});
  cells.x0 &= -MAX_LANES;
  cells.x1 = (cells.x1 + MAX_LANES - 1) & -MAX_LANES;
  return cells;
}

// Scent builds up in proportion to the ants, their speed and how long it lasts. A vast colony has
// more trails as well as busier ones, so each has less than its share.
static float highway_level(const Params *params, float ants, Scent scent) {
  const float many = 5000;
  float lasting = params->half_life / (1 + params->half_life / 60);
  float traffic = ants < many ? ants : ants / square_root(square_root(ants / many));
  return (scent == SCENT_HOME ? 15e-5f : 5e-5f) * traffic * lasting * (params->speed + 10);
}

// Ants that are light take the place of their trails.
static bool shows_trails(const Drawing *drawing) {
  return !ants_are_light(drawing->theme) || !drawing->view->shown.ants;
}

static void draw_field(const Drawing *drawing) {
  const World *world = drawing->world;
  const Camera *camera = drawing->camera;
  Box cells = cells_in_sight(camera, drawing->frame->low_clip, &world->terrain);
  if (box_is_empty(cells)) return;
  Image image = {.width = cells.x1 - cells.x0, .height = cells.y1 - cells.y0};
  image.pixels =
      frame_take(drawing->frame, sizeof(Pixel) * (size_t)(image.width * image.height + MAX_LANES));
  Tones tones = {.cols = world->terrain.cols,
                 .first_col = -cells.x0,
                 .glow = drawing->theme->glow,
                 .image = frame_copy(drawing->frame, &image, sizeof image)};
  if (drawing->frame->failed) return;
  float ants = 1;
  for (int colony = 0; colony < world->colony_count; colony++)
    ants += (float)world->colonies[colony].count;
  for (int colony = 0; colony < world->colony_count && world->trails.has_field; colony++)
    for (int scent = 0; scent < SCENT_KINDS; scent++) {
      if (!drawing->view->shown.scent[scent] || !shows_trails(drawing)) continue;
      const Field *field = &world->trails.field;
      tones.planes[tones.plane_count] =
          field->levels + field->origin[colony][scent] + cells.y0 * tones.cols + cells.x0;
      tones.colours[tones.plane_count] = drawing->theme->colonies[colony].scent[scent];
      tones.highways[tones.plane_count++] =
          highway_level(&world->colonies[colony].params, ants, (Scent)scent);
    }
  for (int scent = 0; scent < world->scents.count && drawing->view->shown.own_scent; scent++) {
    tones.colours[tones.plane_count] = world->layout.rule_set->scents[scent].colour;
    if (!tones.colours[tones.plane_count]) continue;
    tones.planes[tones.plane_count] =
        world->scents.planes[scent] + cells.y0 * tones.cols + cells.x0;
    tones.highways[tones.plane_count++] = 1;
  }
  parallel_for(drawing->pool, PICK_KERNEL(drawing->frame->simd, scent_tone_rows), &tones,
               divide_up(image.height, TONE_ROWS));
  if (drawing->view->backdrop.is_kept) scent_outdate_backdrop(drawing, &image, cells);

  Vec2 origin = vec_sub(vec_scale(to_world(camera, (Vec2){0, 0}), 1.0f / CELL),
                        (Vec2){(float)cells.x0, (float)cells.y0});
  Vec2 corners[] = {
      to_screen(camera, (Vec2){0, 0}),
      to_screen(camera, (Vec2){(float)world->terrain.width, (float)world->terrain.height})};
  Box bounds = box_around(corners, 2, 0);
  // The shader works on several rows at once, and writes whole vectors.
  bounds.x1 = (bounds.x1 + MAX_LANES - 1) & -MAX_LANES;
  bounds.x0 &= -TILE;
  bounds.y0 &= -TILE;
  Glow glow = {tones.image, {origin, 1 / (camera->zoom * CELL), false}};
  draw_shader(drawing->frame, LAYER_SCENT, bounds, PICK_KERNEL(drawing->frame->simd, scent_shade),
              &glow, sizeof glow);
}

void scent_draw(const Drawing *drawing) {
  const World *world = drawing->world;
  bool has_planes = shows_trails(drawing) && world->trails.has_field;
  for (int scent = 0; scent < world->scents.count; scent++)
    has_planes |= shows_trails(drawing) || world->layout.rule_set->scents[scent].colour;
  if (has_planes) draw_field(drawing);
  if (shows_trails(drawing) && world->trails.has_markers) draw_markers(drawing);
}
