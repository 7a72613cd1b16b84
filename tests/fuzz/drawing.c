#include "drawing.h"

#include <math.h>

#include "base/random.h"

typedef struct {
  const uint8_t *at, *end;
} Bytes;

static int byte(Bytes *bytes) { return bytes->at < bytes->end ? *bytes->at++ : 0; }

static uint32_t word(Bytes *bytes) {
  uint32_t value = 0;
  for (int i = 0; i < 4; i++) value = value << 8 | (uint32_t)byte(bytes);
  return value;
}

// Mostly on or near the picture; now and then an extreme, or any bits at all.
static float number(Bytes *bytes) {
  static const float EXTREMES[] = {0,     1e-30f, 0.5f,     1e6f,      -1e6f, 9.9e6f,
                                   3e38f, -3e38f, INFINITY, -INFINITY, NAN,   64};
  int kind = byte(bytes);
  if (kind < 240) return (float)(kind - 40) + (float)byte(bytes) / 256;
  if (kind < 252) return EXTREMES[kind - 240];
  return ((union {
           uint32_t bits;
           float value;
         }){word(bytes)})
      .value;
}

static void numbers(Bytes *bytes, Vec2 *points, int count) {
  for (int i = 0; i < count; i++) {
    points[i].x = number(bytes);
    points[i].y = number(bytes);
  }
}

static int scatter_stamps(const void *context, int first, int count, Stamp *out) {
  for (int i = 0; i < count; i++) {
    uint32_t key = random_key(*(const uint32_t *)context, (uint32_t)(first + i));
    out[i] = (Stamp){(int16_t)((key & 255) - 40), (int16_t)((key >> 8 & 255) - 40), key >> 31};
  }
  return count;
}

static void add_command(Frame *frame, Bytes *bytes, const Image *texture) {
  int kind = byte(bytes), state = byte(bytes);
  Pen pen = {word(bytes), (Blend)(state % BLENDS), state / 128};
  Vec2 p[4];
  numbers(bytes, p, 4);
  Vertex strip[5];
  switch (kind % 16) {
  case 0: draw_rect(frame, pen, p[0], p[1]); break;
  case 1: draw_rect_outline(frame, pen, p[0], p[1], p[2].x / 16); break;
  case 2: draw_circle(frame, pen, p[0], p[1].x / 8); break;
  case 3:
    draw_capsule(frame, pen,
                 (Capsule){p[0], p[1], p[2].x / 8, p[2].y / 8, p[3].x / 16, p[3].y / 16});
    break;
  case 4: draw_segment(frame, pen, p[0], p[1], p[2].x / 16); break;
  case 5: draw_ray(frame, pen, p[0], p[1], p[2].x / 16); break;
  case 6: draw_line(frame, pen, p[0], p[1], p[2].x / 16); break;
  case 7: draw_triangle(frame, pen, p[0], p[1], p[2]); break;
  case 8: draw_quad(frame, pen, p); break;
  case 9:
    for (int i = 0; i < COUNT_OF(strip); i++) {
      numbers(bytes, p, 2);
      strip[i] = (Vertex){p[0], vec_scale(p[1], 0.01f), word(bytes)};
    }
    draw_strip(frame, pen, state & 16 ? texture : NULL, strip, COUNT_OF(strip));
    break;
  case 10: draw_sprite(frame, pen, texture, p[0], vec_scale(p[1], 0.3f), p[2]); break;
  case 11:
    draw_smooth(frame, pen, texture, (Mapping){p[0], p[1].x / 200, state & 16},
                box_around(p + 2, 2, 0));
    break;
  case 12:
    draw_stamps(frame, pen.layer, texture, scatter_stamps, &pen.colour, sizeof pen.colour, state);
    break;
  case 13:
    draw_text(frame, pen, p[0], p[1].x / 4, (char[]){(char)kind, (char)state, 'g', 0});
    break;
  case 14: draw_glow(frame, pen, p[0], p[1].x / 8); break;
  default: frame->clip = state & 16 ? frame_box(frame) : box_around(p, 2, 0);
  }
}

uint64_t digest_of_drawing(const uint8_t *data, size_t size, Variant variant) {
  Bytes bytes = {data, data + size};
  Frame frame = {.simd = variant.simd, .batch = variant.batch};
  Image texture = {0}, picture = {0};
  Pool *pool = pool_create();
  pool_set_threads(pool, variant.threads);
  image_resize(&texture, 8, 16);
  for (uint32_t i = 0; i < 8 * 16; i++) texture.pixels[i] = premultiply(random_hash(i + 1));
  int width = byte(&bytes) % 160;
  frame_begin(&frame, width, byte(&bytes) % 100);
  while (bytes.at < bytes.end) add_command(&frame, &bytes, &texture);
  frame_prepare(&frame, pool);
  image_resize(&picture, frame.width, frame.height);
  frame_render(&frame, &picture, pool);
  uint64_t digest =
      digest_add(0, picture.pixels, sizeof(Pixel) * (size_t)frame.width * (size_t)frame.height);
  pool_destroy(pool);
  frame_free(&frame);
  image_free(&texture);
  image_free(&picture);
  return digest;
}
