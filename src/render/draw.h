// Adds commands to a frame. Higher layers are drawn later; within a layer, later commands are.
// Shapes that are off the picture, empty, or not made of finite numbers are left out.
#pragma once

#include "render/frame.h"

typedef struct {
  Pixel colour; // straight alpha
  Blend blend;
  int layer; // from 0 to FRAME_LAYERS - 1
} Pen;

static inline Pen pen_with(Pen pen, Pixel colour) { return (Pen){colour, pen.blend, pen.layer}; }

// Anti-aliased shapes. An outline lies inside its rectangle or circle.
void draw_rect(Frame *frame, Pen pen, Vec2 low, Vec2 high);
void draw_rect_outline(Frame *frame, Pen pen, Vec2 low, Vec2 high, float width);
void draw_capsule(Frame *frame, Pen pen, Capsule capsule);
void draw_circle(Frame *frame, Pen pen, Vec2 centre, float radius);
void draw_circle_outline(Frame *frame, Pen pen, Vec2 centre, float radius, float width);
// Full in the middle and gone at `radius`.
void draw_glow(Frame *frame, Pen pen, Vec2 centre, float radius);
void draw_segment(Frame *frame, Pen pen, Vec2 from, Vec2 to, float width);
// A ray goes on for ever past `through`; a line, both ways.
void draw_ray(Frame *frame, Pen pen, Vec2 from, Vec2 through, float width);
void draw_line(Frame *frame, Pen pen, Vec2 a, Vec2 b, float width);
// The outline of a triangle, a quad or any other polygon.
void draw_outline(Frame *frame, Pen pen, const Vec2 *corners, int count, float width);

// Hard-edged shapes that fit together exactly. A quad is convex, its corners in order.
void draw_triangle(Frame *frame, Pen pen, Vec2 a, Vec2 b, Vec2 c);
void draw_quad(Frame *frame, Pen pen, const Vec2 corners[4]);
// Each three vertices in a row make a triangle. The vertices' colours stand in for the pen's, and
// tint the texture if there is one.
void draw_strip(Frame *frame, Pen pen, const Image *texture, const Vertex *vertices, int count);

// The texture, tinted by the pen, with its top row running along the unit vector `heading`.
void draw_sprite(Frame *frame, Pen pen, const Image *texture, Vec2 centre, Vec2 size, Vec2 heading);
// The texture enlarged smoothly, within `bounds`.
void draw_smooth(Frame *frame, Pen pen, const Image *texture, Mapping mapping, Box bounds);
// `cells` is a column of square cells whose side is a multiple of 4, up to TILE. Contexts are
// copied.
void draw_stamps(Frame *frame, int layer, const Image *cells, StampSource source,
                 const void *context, size_t context_size, int count);
// One pixel each, shaded by how many share it. `crowd` gives the source, count and look.
void draw_specks(Frame *frame, Pen pen, Crowd crowd, size_t context_size);
void draw_shader(Frame *frame, int layer, Box bounds, Shader shader, const void *context,
                 size_t context_size);

// Text in a monospaced stroke font (font.c), from the top left of a line `height` tall. Characters
// beyond ASCII show as a box.
void draw_text(Frame *frame, Pen pen, Vec2 at, float height, const char *text);
float text_width(const char *text, int bytes, float height);

// Adds the outline of every command so far: each triangle's edges, and the bounds of the rest.
void draw_wireframe(Frame *frame, Pen pen);
