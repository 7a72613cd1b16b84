// Chooses a sheet's cell for each of some figures, and where in the picture to stamp it.
#include "view/sheet.h"

// Headings are numbered round a diamond, which takes a division where an angle would take an
// arctangent.
INLINE vi turn_of_heading(vf dx, vf dy, int turns) {
  vf up = dy / (vf_abs(dx) + vf_abs(dy) + 1e-9f);
  vf quarters = vf_pick(vf_lt(dx, vf_all(0)), 2.0f - up, up);
  return vf_round(quarters * ((float)turns / 4)) & (turns - 1);
}

int KERNEL(sheet_stamps)(const Sheet *sheet, const Camera *camera, const Figures *figures,
                         Stamp *out) {
  const int count = figures->count, turns = sheet->turns, phases = sheet->phases,
            half = sheet->places - 1;
  const float size = (float)sheet->cells.width, places = (float)sheet->places, zoom = camera->zoom;
  const Vec2 middle = camera_middle(camera), centre = camera->centre;
  int seen = 0;
  for (int i = 0; i < count; i += LANES) {
    // In pixels from the middle of the picture.
    vf across = (vf_load(figures->places.x + i) - centre.x) * zoom;
    vf down = (vf_load(figures->places.y + i) - centre.y) * zoom;
    unsigned in_sight = vi_lane_bits(vf_lt(vf_abs(across), vf_all(middle.x + size)) &
                                     vf_lt(vf_abs(down), vf_all(middle.y + size)) &
                                     vi_lt(vi_lane_numbers() + i, vi_all(count)));
    if (!in_sight) continue;
    vi x = vf_round((across + (middle.x - size / 2)) * places);
    vi y = vf_round((down + (middle.y - size / 2)) * places);
    vi look = vi_load(figures->kind + i) * phases + (vi_load(figures->phase + i) * phases >> 8);
    vi cell =
        ((look << half | (y & half)) << half | (x & half)) * turns +
        turn_of_heading(vf_load(figures->places.dx + i), vf_load(figures->places.dy + i), turns);
    uint32_t corners[LANES], cells[LANES];
    vu_store(corners, ((vu)(x >> half) & 0xFFFF) | (vu)(y >> half) << 16);
    vu_store(cells, (vu)cell);
    // One that is out of sight is written over by the next.
    UNROLL(4)
    for (int lane = 0; lane < LANES; lane++) {
      memcpy(out + seen, corners + lane, sizeof *corners);
      out[seen].cell = cells[lane];
      seen += (int)(in_sight >> lane & 1);
    }
  }
  return seen;
}
