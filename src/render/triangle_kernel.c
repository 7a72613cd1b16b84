// Triangle strips, by Direct3D's rules: corners snap to 1/256 of a pixel, a pixel belongs to a
// triangle if its middle is inside, and a middle exactly on an edge counts for top and left edges
// only. The tests are done in integers, so triangles that share an edge share no pixel and miss
// none.
#include "render/texture.h"

enum { SUBPIXELS = 256, ATTRIBUTES = 6 };

// Corners beyond this are clipped away, which keeps products within 64 bits.
static const double GUARD = 1 << 21;

typedef struct {
  double at[2];
} Corner;

typedef struct {
  int64_t x, y;
} Snapped;

// Red, green, blue, alpha, u and v, each as value + dx * x + dy * y from the area's corner.
typedef struct {
  float value[ATTRIBUTES], dx[ATTRIBUTES], dy[ATTRIBUTES];
} Planes;

static double attribute(const DrawCommand *command, const Vertex *vertex, int n) {
  if (n < 4) return pixel_channel(vertex->colour, n);
  if (!command->texture) return 0;
  return n == 4 ? (double)vertex->uv.x * command->texture->width
                : (double)vertex->uv.y * command->texture->height;
}

static float tame(double v) { return v > 1e12 ? 1e12f : v > -1e12 ? (float)v : -1e12f; }

static Planes planes_of(const DrawCommand *command, const Vertex *v, Box area) {
  double x1 = (double)v[1].at.x - v[0].at.x, y1 = (double)v[1].at.y - v[0].at.y;
  double x2 = (double)v[2].at.x - v[0].at.x, y2 = (double)v[2].at.y - v[0].at.y;
  double twice_area = x1 * y2 - x2 * y1, per_area = twice_area != 0 ? 1 / twice_area : 0;
  Planes planes;
  for (int n = 0; n < ATTRIBUTES; n++) {
    double a = attribute(command, &v[0], n);
    double a1 = attribute(command, &v[1], n) - a, a2 = attribute(command, &v[2], n) - a;
    double dx = (a1 * y2 - a2 * y1) * per_area, dy = (a2 * x1 - a1 * x2) * per_area;
    planes.value[n] =
        tame(a + dx * (area.x0 - (double)v[0].at.x) + dy * (area.y0 - (double)v[0].at.y));
    planes.dx[n] = tame(dx);
    planes.dy[n] = tame(dy);
  }
  return planes;
}

static void shade(const DrawCommand *command, const Planes *planes, int x0, int count, int y,
                  Pixel *row) {
  for (int i = 0; i < count; i += LANES) {
    vf x = pixel_middles(x0 + i), at[ATTRIBUTES];
    for (int n = 0; n < ATTRIBUTES; n++)
      at[n] = x * planes->dx[n] + (planes->value[n] + planes->dy[n] * ((float)y + 0.5f));
    vu colour = pixels_of(vf_clamp(at[0], 0, 255), vf_clamp(at[1], 0, 255), vf_clamp(at[2], 0, 255),
                          vf_clamp(at[3], 0, 255));
    if (command->texture)
      colour = pixels_tint(texture_read(command->texture, at[4], at[5]), colour);
    vu_store(row + i, colour);
  }
}

static int64_t floor_divide(int64_t a, int64_t by) { return (a < 0 ? a - by + 1 : a) / by; }

// An edge of a clockwise triangle, row by row. Pixel x is on its inner side when
// whole * step + rest >= side * step * x, where 0 <= rest < step. So no row needs a division.
typedef struct {
  int side; // 1 if it bounds a row on the right, -1 on the left, 0 if it is level
  int64_t step, whole, rest, whole_per_row, rest_per_row;
} Edge;

static Edge edge_at_row(Snapped a, Snapped b, int y) {
  int64_t dx = b.x - a.x, dy = b.y - a.y, per_row = dx * SUBPIXELS;
  bool top_or_left = dy < 0 || (dy == 0 && dx > 0);
  int64_t at_zero = dx * ((int64_t)y * SUBPIXELS + SUBPIXELS / 2 - a.y) -
                    dy * (SUBPIXELS / 2 - a.x) - !top_or_left;
  int side = (dy > 0) - (dy < 0);
  int64_t step = side ? side * dy * SUBPIXELS : 1;
  int64_t whole = floor_divide(at_zero, step), whole_per_row = floor_divide(per_row, step);
  return (Edge){
      side, step, whole, at_zero - whole * step, whole_per_row, per_row - whole_per_row * step};
}

// Narrows a row to the inner side of the edge, and moves the edge on to the next row.
INLINE void cut_by_edge(Edge *edge, int64_t *x0, int64_t *x1) {
  if (edge->side > 0)
    *x1 = edge->whole < *x1 ? edge->whole + 1 : *x1;
  else if (edge->side < 0)
    *x0 = -edge->whole > *x0 ? -edge->whole : *x0;
  else if (edge->whole < 0)
    *x1 = *x0;
  edge->rest += edge->rest_per_row;
  int64_t carry = edge->rest >= edge->step;
  edge->rest -= edge->step & -carry;
  edge->whole += edge->whole_per_row + carry;
}

static Snapped snap(Corner corner) {
  const int64_t shift = (int64_t)GUARD * 2 * SUBPIXELS; // so that the casts round down
  return (Snapped){(int64_t)(corner.at[0] * SUBPIXELS + 0.5 + (double)shift) - shift,
                   (int64_t)(corner.at[1] * SUBPIXELS + 0.5 + (double)shift) - shift};
}

// Keeps the side of the polygon where sign * at[axis] <= GUARD. An edge is always measured from its
// inner end, so both triangles that share it get the same new corner.
static int clip(Corner *corners, int count, int axis, double sign) {
  Corner kept[12];
  int total = 0;
  for (int i = 0; i < count && total < COUNT_OF(kept) - 1; i++) {
    Corner a = corners[i], b = corners[(i + 1) % count];
    bool a_in = sign * a.at[axis] <= GUARD, b_in = sign * b.at[axis] <= GUARD;
    if (a_in) kept[total++] = a;
    if (a_in == b_in) continue;
    Corner in = a_in ? a : b, out = a_in ? b : a, *cut = &kept[total++];
    double share = (sign * GUARD - in.at[axis]) / (out.at[axis] - in.at[axis]);
    double other = in.at[!axis] + (out.at[!axis] - in.at[!axis]) * share;
    cut->at[axis] = sign * GUARD;
    cut->at[!axis] = axis == 0 ? other : other > GUARD ? GUARD : other < -GUARD ? -GUARD : other;
  }
  memcpy(corners, kept, sizeof *kept * (size_t)total);
  return total;
}

static void paint_triangle(const DrawCommand *command, const Vertex *v, const Tile *tile, Box area,
                           Span span) {
  Corner corners[12];
  Vec2 low = v[0].at, high = low;
  for (int i = 0; i < 3; i++) {
    Vec2 at = v[i].at;
    if (!is_finite(at.x) || !is_finite(at.y)) return;
    corners[i] = (Corner){{at.x, at.y}};
    low = (Vec2){min_float(low.x, at.x), min_float(low.y, at.y)};
    high = (Vec2){max_float(high.x, at.x), max_float(high.y, at.y)};
  }
  // Most of a strip's triangles lie in other tiles.
  if (high.x < (float)area.x0 || low.x > (float)area.x1 || high.y < (float)area.y0 ||
      low.y > (float)area.y1)
    return;
  area = box_overlap(area, box_around((Vec2[]){low, high}, 2, 0));
  int count = 3;
  if (max_float(-min_float(low.x, low.y), max_float(high.x, high.y)) > GUARD)
    for (int side = 0; side < 4; side++) count = clip(corners, count, side / 2, side % 2 ? -1 : 1);
  Planes planes = planes_of(command, v, area);
  Pixel row[TILE];
  for (int i = 2; i < count; i++) {
    Snapped p[] = {snap(corners[0]), snap(corners[i - 1]), snap(corners[i])};
    int64_t turn = (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x);
    if (turn == 0) continue;
    Edge edges[3];
    for (int n = 0; n < 3; n++)
      edges[n] = edge_at_row(p[(n + (turn < 0)) % 3], p[(n + (turn > 0)) % 3], area.y0);
    for (int y = area.y0; y < area.y1; y++) {
      int64_t x0 = area.x0, x1 = area.x1;
      for (int n = 0; n < 3; n++) cut_by_edge(&edges[n], &x0, &x1);
      if (x0 >= x1) continue;
      shade(command, &planes, (int)x0 - area.x0, (int)(x1 - x0), y - area.y0, row);
      span(tile_at(tile, (int)x0, y), row, (int)(x1 - x0));
    }
  }
}

void KERNEL(paint_strip)(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  for (int i = 0; i + 2 < command->strip.count; i++)
    paint_triangle(command, command->strip.vertices + i, tile, area, span);
}
