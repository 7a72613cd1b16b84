#include "render/draw.h"

// Anti-aliased shapes are measured in floats, which lose their fractions beyond this.
static const float FAR = 1e7f;

static Pixel source_colour(Blend blend, Pixel colour) {
  if (blend == BLEND_OPAQUE) return colour | OPAQUE;
  return blend == BLEND_LINEAR ? colour : premultiply(colour);
}

static DrawCommand *add(Frame *frame, DrawKind kind, Pen pen, const Image *texture, Box bounds) {
  bounds = box_overlap(box_overlap(bounds, frame->clip), frame_box(frame));
  if (pen.layer < frame->low_layers) bounds = box_overlap(bounds, frame->low_clip);
  if (box_is_empty(bounds) || (texture && texture->width * texture->height == 0)) return NULL;
  if (frame->count == frame->capacity &&
      !RESERVE(frame->commands, frame->capacity, frame->count + 1)) {
    frame->failed = true;
    return NULL;
  }
  DrawCommand *command = &frame->commands[frame->count++];
  *command = (DrawCommand){.kind = kind,
                           .blend = pen.blend,
                           .texture = texture,
                           .layer = clamp_int(pen.layer, 0, FRAME_LAYERS - 1),
                           .bounds = bounds,
                           .colour = source_colour(pen.blend, pen.colour)};
  return command;
}

static bool is_place(Vec2 v) { return is_finite(v.x) && is_finite(v.y); }
static bool is_near(Vec2 v) { return abs_float(v.x) < FAR && abs_float(v.y) < FAR; }

void draw_rect(Frame *frame, Pen pen, Vec2 low, Vec2 high) {
  if (!is_place(low) || !is_place(high) || low.x >= high.x || low.y >= high.y) return;
  DrawCommand *command = add(frame, DRAW_RECT, pen, NULL, box_around((Vec2[]){low, high}, 2, 0));
  if (!command) return;
  command->rect.low = low;
  command->rect.high = high;
}

void draw_rect_outline(Frame *frame, Pen pen, Vec2 low, Vec2 high, float width) {
  Vec2 in_low = {low.x + width, low.y + width}, in_high = {high.x - width, high.y - width};
  if (in_low.x >= in_high.x || in_low.y >= in_high.y) {
    draw_rect(frame, pen, low, high);
    return;
  }
  draw_rect(frame, pen, low, (Vec2){high.x, in_low.y});
  draw_rect(frame, pen, (Vec2){low.x, in_low.y}, (Vec2){in_low.x, in_high.y});
  draw_rect(frame, pen, (Vec2){in_high.x, in_low.y}, (Vec2){high.x, in_high.y});
  draw_rect(frame, pen, (Vec2){low.x, in_high.y}, high);
}

void draw_capsule(Frame *frame, Pen pen, Capsule capsule) {
  Vec2 radii = {capsule.from_radius, capsule.to_radius};
  float radius = max_float(radii.x, radii.y);
  if (!is_near(capsule.from) || !is_near(capsule.to) || !is_near(radii) ||
      !is_near((Vec2){capsule.outline, capsule.blur}) || radius <= 0)
    return;
  // What is thinner than a pixel is drawn a pixel wide, and fainter.
  if (radius < 0.5f) {
    bool is_dot = vec_distance(capsule.from, capsule.to) < 1;
    pen.colour = with_alpha(pen.colour, (float)(pen.colour >> 24) / 255 * 2 * radius *
                                            (is_dot ? 2 * radius : 1));
    radius = capsule.from_radius = capsule.to_radius = 0.5f;
  }
  Box bounds = box_around((Vec2[]){capsule.from, capsule.to}, 2,
                          radius + max_float(capsule.blur - 1, 0) / 2);
  DrawCommand *command = add(frame, DRAW_CAPSULE, pen, NULL, bounds);
  if (command) command->capsule = capsule;
}

void draw_circle_outline(Frame *frame, Pen pen, Vec2 centre, float radius, float width) {
  if (width > 0) draw_capsule(frame, pen, (Capsule){centre, centre, radius, radius, width, 0});
}

void draw_circle(Frame *frame, Pen pen, Vec2 centre, float radius) {
  draw_capsule(frame, pen, (Capsule){centre, centre, radius, radius, 0, 0});
}

void draw_glow(Frame *frame, Pen pen, Vec2 centre, float radius) {
  draw_capsule(frame, pen, (Capsule){centre, centre, radius / 2, radius / 2, 0, radius});
}

// Draws the part of a + (b - a) * t, for t from `first` to `last`, that is near the picture.
static void draw_stretch(Frame *frame, Pen pen, Vec2 a, Vec2 b, double first, double last,
                         float width) {
  if (!is_place(a) || !is_place(b) || !(width > 0 && width < FAR)) return;
  double start[] = {a.x, a.y}, way[] = {(double)b.x - a.x, (double)b.y - a.y};
  double side[] = {frame->width, frame->height}, margin = width + 2;
  for (int axis = 0; axis < 2; axis++) {
    if (way[axis] == 0) continue;
    double low = (-margin - start[axis]) / way[axis],
           high = (side[axis] + margin - start[axis]) / way[axis];
    double enters = low < high ? low : high, leaves = low < high ? high : low;
    first = enters > first ? enters : first;
    last = leaves < last ? leaves : last;
  }
  if (first > last) return;
  Vec2 from = {(float)(start[0] + way[0] * first), (float)(start[1] + way[1] * first)};
  Vec2 to = {(float)(start[0] + way[0] * last), (float)(start[1] + way[1] * last)};
  draw_capsule(frame, pen, (Capsule){from, to, width / 2, width / 2, 0, 0});
}

void draw_segment(Frame *frame, Pen pen, Vec2 from, Vec2 to, float width) {
  draw_stretch(frame, pen, from, to, 0, 1, width);
}

void draw_ray(Frame *frame, Pen pen, Vec2 from, Vec2 through, float width) {
  draw_stretch(frame, pen, from, through, 0, 1e60, width);
}

void draw_line(Frame *frame, Pen pen, Vec2 a, Vec2 b, float width) {
  draw_stretch(frame, pen, a, b, -1e60, 1e60, width);
}

void draw_outline(Frame *frame, Pen pen, const Vec2 *corners, int count, float width) {
  for (int i = 0; i < count; i++)
    draw_segment(frame, pen, corners[i], corners[(i + 1) % count], width);
}

void draw_strip(Frame *frame, Pen pen, const Image *texture, const Vertex *vertices, int count) {
  Vec2 ends[] = {{1e9f, 1e9f}, {-1e9f, -1e9f}};
  for (int i = 0; i < count; i++) {
    Vec2 at = vertices[i].at;
    if (!is_place(at)) continue;
    ends[0] = (Vec2){min_float(ends[0].x, at.x), min_float(ends[0].y, at.y)};
    ends[1] = (Vec2){max_float(ends[1].x, at.x), max_float(ends[1].y, at.y)};
  }
  if (count < 3 || ends[0].x > ends[1].x) return;
  DrawCommand *command = add(frame, DRAW_STRIP, pen, texture, box_around(ends, 2, 0));
  Vertex *kept = command ? frame_copy(frame, vertices, sizeof *vertices * (size_t)count) : NULL;
  if (!kept) return;
  for (int i = 0; i < count; i++) kept[i].colour = source_colour(pen.blend, kept[i].colour);
  command->strip.vertices = kept;
  command->strip.count = count;
}

void draw_triangle(Frame *frame, Pen pen, Vec2 a, Vec2 b, Vec2 c) {
  Vertex vertices[] = {{a, {0, 0}, pen.colour}, {b, {0, 0}, pen.colour}, {c, {0, 0}, pen.colour}};
  draw_strip(frame, pen, NULL, vertices, 3);
}

void draw_quad(Frame *frame, Pen pen, const Vec2 corners[4]) {
  Vertex vertices[4];
  for (int i = 0; i < 4; i++) vertices[i] = (Vertex){corners[i ^ i >> 1], {0, 0}, pen.colour};
  draw_strip(frame, pen, NULL, vertices, 4);
}

void draw_sprite(Frame *frame, Pen pen, const Image *texture, Vec2 centre, Vec2 size,
                 Vec2 heading) {
  heading = vec_unit(heading);
  if (!is_near(centre) || !is_near(size) || size.x < 0.01f || size.y < 0.01f ||
      !(vec_length(heading) > 0.5f))
    return;
  while (texture->half && (float)texture->width > 1.5f * size.x) texture = texture->half;
  Vec2 reach = {(abs_float(heading.x) * size.x + abs_float(heading.y) * size.y) / 2,
                (abs_float(heading.y) * size.x + abs_float(heading.x) * size.y) / 2};
  Box bounds = box_around((Vec2[]){vec_sub(centre, reach), vec_add(centre, reach)}, 2, 0);
  DrawCommand *command = add(frame, DRAW_SPRITE, pen, texture, bounds);
  if (!command) return;
  float per_x = (float)texture->width / size.x, per_y = (float)texture->height / size.y;
  command->sprite.centre = centre;
  command->sprite.across = (Vec2){heading.x * per_x, -heading.y * per_y};
  command->sprite.down = (Vec2){heading.y * per_x, heading.x * per_y};
}

void draw_smooth(Frame *frame, Pen pen, const Image *texture, Mapping mapping, Box bounds) {
  if (!is_near(mapping.origin) || !(mapping.step > 0 && mapping.step < FAR)) return;
  DrawCommand *command = add(frame, DRAW_SMOOTH, pen, texture, bounds);
  if (command) command->smooth = mapping;
}

static void add_crowd(Frame *frame, DrawKind kind, Pen pen, const Image *cells, Crowd crowd,
                      size_t context_size) {
  if (crowd.count <= crowd.skipped) return;
  crowd.context = frame_copy(frame, crowd.context, context_size);
  Crowd *kept = crowd.context ? frame_copy(frame, &crowd, sizeof crowd) : NULL;
  Box clip = frame->clip;
  frame->clip = frame_box(frame);
  DrawCommand *command = kept ? add(frame, kind, pen, cells, frame->clip) : NULL;
  frame->clip = clip;
  if (command) command->crowd = kept;
}

void draw_stamps(Frame *frame, int layer, const Image *cells, StampSource source,
                 const void *context, size_t context_size, int count) {
  Crowd crowd = {.stamps = source, .context = context, .count = count, .size = cells->width};
  add_crowd(frame, DRAW_STAMPS, (Pen){.layer = layer}, cells, crowd, context_size);
}

void draw_specks(Frame *frame, Pen pen, Crowd crowd, size_t context_size) {
  add_crowd(frame, DRAW_SPECKS, pen, NULL, crowd, context_size);
}

void draw_shader(Frame *frame, int layer, Box bounds, Shader shader, const void *context,
                 size_t context_size) {
  context = frame_copy(frame, context, context_size);
  DrawCommand *command =
      context ? add(frame, DRAW_SHADER, (Pen){.layer = layer}, NULL, bounds) : NULL;
  if (!command) return;
  command->shader.shade = shader;
  command->shader.context = context;
}

void draw_wireframe(Frame *frame, Pen pen) {
  for (int i = 0, count = min_int(frame->count, 20000); i < count; i++) {
    DrawCommand command = frame->commands[i];
    Box b = command.bounds;
    if (command.kind != DRAW_STRIP) {
      draw_rect_outline(frame, pen, (Vec2){(float)b.x0, (float)b.y0},
                        (Vec2){(float)b.x1, (float)b.y1}, 1);
      continue;
    }
    const Vertex *v = command.strip.vertices;
    for (int n = 1; n < command.strip.count; n++) {
      draw_segment(frame, pen, v[n - 1].at, v[n].at, 1);
      if (n > 1) draw_segment(frame, pen, v[n - 2].at, v[n].at, 1);
    }
  }
}
