// Draws the fish: one by one when they are too large for a sheet, else as stamps.
#include "base/random.h"
#include "view/view.h"

enum { MOST_DRAWN = 600, BEAT_TICKS = 24 };
static const float SMALLEST_DRAWN = 3.5f;

typedef struct {
  const Shoal *shoal;
  const Sheet *sheet;
  Camera camera;
  uint32_t beat;
} Swimmers;

static int fish_kind(const Fish *fish) { return (int)(random_hash(fish->number + 1) & 3); }
static int tail_phase(const Swimmers *swimmers, const Fish *fish) {
  return (int)((swimmers->beat + fish->number * 97) & 255);
}

static int stamp_fish(const void *context, int first, int count, Stamp *out) {
  const Swimmers swimmers = *(const Swimmers *)context;
  Figures figures = {0};
  int seen = 0;
  for (int i = first, end = first + count; i < end; figures.count = 0) {
    for (; i < end && figures.count < BLOCK; i++) {
      const Fish *fish = &swimmers.shoal->fish[i];
      figures_add(&figures, fish->at, fish->velocity, fish_kind(fish), tail_phase(&swimmers, fish));
    }
    seen += PICK_KERNEL(swimmers.sheet->simd, sheet_stamps)(swimmers.sheet, &swimmers.camera,
                                                            &figures, out + seen);
  }
  return seen;
}

void school_draw(const Drawing *drawing, int layer) {
  const Shoal *shoal = &drawing->world->shoal;
  const Camera *camera = drawing->camera;
  if (!shoal->count) return;
  Swimmers swimmers = {shoal, &drawing->view->fish, *camera,
                       drawing->world->tick * 256 / BEAT_TICKS};
  Pose pose = {
      .frame = drawing->frame, .theme = drawing->theme, .layer = layer, .scale = camera->zoom};
  int in_sight = 0;
  for (int i = 0; i < shoal->count && pose.scale >= SMALLEST_DRAWN; i++)
    in_sight += camera_sees(camera, shoal->fish[i].at, FISH_FIGURE.radius);
  if (pose.scale < SMALLEST_DRAWN || in_sight > MOST_DRAWN) {
    if (sheet_update(&drawing->view->fish, &FISH_FIGURE, pose, drawing->pool))
      draw_stamps(drawing->frame, layer, &drawing->view->fish.cells, stamp_fish, &swimmers,
                  sizeof swimmers, shoal->count);
    return;
  }
  for (const Fish *fish = shoal->fish; fish < shoal->fish + shoal->count; fish++) {
    if (!camera_sees(camera, fish->at, FISH_FIGURE.radius)) continue;
    pose.at = to_screen(camera, fish->at);
    pose.heading = vec_unit(fish->velocity);
    pose.kind = fish_kind(fish);
    pose.phase = (float)tail_phase(&swimmers, fish) / 256;
    FISH_FIGURE.draw(&pose);
  }
}
