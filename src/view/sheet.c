#include "view/sheet.h"

#include "base/random.h"

enum { SCALES_PER_OCTAVE = 8, SMALL_CELL = 16, LARGEST_CELL = 60 };

static Vec2 heading_of_turn(int turn, int turns) {
  float quarters = 4 * (float)turn / (float)turns;
  float y = quarters < 1   ? quarters
            : quarters < 3 ? 2 - quarters
                           : quarters - 4,
        x = 1 - abs_float(y);
  return vec_unit((Vec2){quarters > 1 && quarters < 3 ? -x : x, y});
}

static bool paint(Sheet *sheet, const Figure *figure, Pose pose, int size, Pool *pool) {
  int places = sheet->places * sheet->places,
      cells = figure->kinds * sheet->phases * places * sheet->turns;
  Frame frame = {.simd = pose.frame->simd};
  frame_begin(&frame, size, size * cells);
  pose.frame = &frame;
  for (int cell = 0; cell < cells; cell++) {
    int place = cell / sheet->turns % places, look = cell / sheet->turns / places;
    pose.kind = look / sheet->phases;
    pose.phase = ((float)(look % sheet->phases) + 0.5f) / (float)sheet->phases;
    pose.heading = heading_of_turn(cell % sheet->turns, sheet->turns);
    pose.at = (Vec2){(float)(size + (place & 1)) / 2,
                     (float)(size + (place >> 1)) / 2 + (float)(cell * size)};
    frame.clip = (Box){0, cell * size, size, (cell + 1) * size};
    figure->draw(&pose);
  }
  frame_prepare(&frame, pool);
  bool ok = !frame.failed && image_resize(&sheet->cells, frame.width, frame.height);
  if (ok) frame_render(&frame, &sheet->cells, pool);
  frame_free(&frame);
  return ok && image_find_filled(&sheet->cells);
}

bool sheet_update(Sheet *sheet, const Figure *figure, Pose pose, Pool *pool) {
  int step = round_int((float)logarithm_two(pose.scale) * SCALES_PER_OCTAVE);
  pose.scale = min_float((float)power_of_two((double)step / SCALES_PER_OCTAVE),
                         (LARGEST_CELL - 1) / (2 * figure->radius));
  uint64_t digest = digest_add(digest_add((uint64_t)figure->kinds, &pose.scale, sizeof pose.scale),
                               pose.theme, sizeof(Theme));
  sheet->simd = pose.frame->simd;
  if (digest == sheet->digest) return true;
  background_finish(pool);
  int size =
      min_int(round_up(ceil_int(2 * figure->radius * pose.scale + 0.9f), MAX_LANES), LARGEST_CELL);
  bool small = size <= SMALL_CELL;
  sheet->turns = figure->turns;
  sheet->places = small ? 2 : 1;
  sheet->phases = small ? figure->phases / 2 : figure->phases;
  sheet->digest = paint(sheet, figure, pose, size, pool) ? digest : 0;
  pose.frame->failed |= !sheet->digest;
  return sheet->digest;
}
