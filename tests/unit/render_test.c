#include <math.h>
#include <pixman.h>

#include "../fuzz/drawing.h"
#include "render/span.h"
#include "unit.h"

static Frame frame;
static Image picture;

static void begin(int width, int height, bool simd) {
  frame.simd = simd;
  frame.batch = true;
  frame_begin(&frame, width, height);
}

static void finish(void) {
  Pool *pool = pool_create();
  frame_prepare(&frame, pool);
  assert_true(!frame.failed && image_resize(&picture, frame.width, frame.height));
  frame_render(&frame, &picture, pool);
  pool_destroy(pool);
}

static Pixel pixel_at(int x, int y) { return picture.pixels[y * picture.width + x]; }
static const Pen WHITE = {RGB(0xFFFFFF), BLEND_ALPHA, 0};
// Each time that a pixel is drawn its red goes up by one.
static const Pen COUNTING = {OPAQUE | 1, BLEND_ADD, 0};

TEST(render_mesh_covers_each_pixel_once) {
  enum { SIDE = 7, STEP = 34, WIDTH = 170, HEIGHT = 150 };
  for (uint32_t seed = 1, trial = 0; trial < 60; trial++) {
    // Corners on whole pixels, on pixel middles and on tile borders are where rules differ.
    float grain = (float[]){1, 0.5f, 1.0f / 256, 0.013f}[trial % 4];
    Vec2 mesh[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++)
      for (int x = 0; x < SIDE; x++) {
        mesh[y][x].x = (float)(x * STEP - 16) + grain * (float)draw_lot(&seed, (int)(14 / grain));
        mesh[y][x].y = (float)(y * STEP - 16) + grain * (float)draw_lot(&seed, (int)(14 / grain));
      }
    begin(WIDTH, HEIGHT, trial / 4 % 2);
    for (int y = 1; y < SIDE; y++)
      for (int x = 1; x < SIDE; x++) {
        Vec2 quad[] = {mesh[y - 1][x - 1], mesh[y - 1][x], mesh[y][x], mesh[y][x - 1]};
        int cut = draw_lot(&seed, 3);
        if (cut == 2) draw_quad(&frame, COUNTING, quad);
        if (cut < 2) draw_triangle(&frame, COUNTING, quad[cut], quad[cut + 1], quad[cut + 2]);
        if (cut < 2) draw_triangle(&frame, COUNTING, quad[cut], quad[(cut + 3) % 4], quad[cut + 2]);
      }
    finish();
    for (int i = 0; i < WIDTH * HEIGHT; i++) assert_int_equal(picture.pixels[i], 1);
  }
}

TEST(render_follows_the_top_left_rule) {
  begin(8, 8, true);
  draw_triangle(&frame, COUNTING, (Vec2){0.5f, 0.5f}, (Vec2){5.5f, 0.5f}, (Vec2){5.5f, 5.5f});
  finish();
  for (int y = 0; y < 8; y++)
    for (int x = 0; x < 8; x++) assert_int_equal(pixel_at(x, y), y <= x && x < 5);
}

TEST(render_alpha_matches_pixman) {
  enum { COUNT = 30003 };
  static Pixel source[COUNT + MAX_LANES], ours[COUNT + MAX_LANES], theirs[COUNT + MAX_LANES];
  for (int simd = 0; simd < 2; simd++) {
    for (uint32_t i = 0; i < COUNT + MAX_LANES; i++) {
      source[i] = i % 3 ? premultiply(random_key(1, i)) : random_key(1, i);
      ours[i] = theirs[i] = random_key(2, i);
    }
    PICK_KERNEL(simd, span_of)(BLEND_ALPHA)(ours, source, COUNT);
    pixman_image_t *from = pixman_image_create_bits(PIXMAN_a8b8g8r8, COUNT, 1, source, 4 * COUNT);
    pixman_image_t *to = pixman_image_create_bits(PIXMAN_a8b8g8r8, COUNT, 1, theirs, 4 * COUNT);
    pixman_image_composite32(PIXMAN_OP_OVER, from, NULL, to, 0, 0, 0, 0, 0, 0, COUNT, 1);
    pixman_image_unref(from);
    pixman_image_unref(to);
    assert_memory_equal(ours, theirs, sizeof ours);
  }
}

static int scattered(const void *context, int first, int count, Stamp *out) {
  (void)context;
  for (uint32_t i = 0, n = (uint32_t)first; i < (uint32_t)count; i++, n++)
    out[i] = (Stamp){(int16_t)(random_key(1, n) % 260 - 60), (int16_t)(random_key(2, n) % 210 - 60),
                     n % 2};
  return count;
}

TEST(render_stamps_match_pixman_across_edges_and_tiles) {
  enum { WIDTH = 197, HEIGHT = 131, STAMPS = 2500 };
  const int sides[] = {4, 8, 12, 16, 28, 64};
  for (int trial = 0; trial < 4 * COUNT_OF(sides); trial++) {
    const int side = sides[trial / 4];
    const bool has_blanks = trial / 2 % 2;
    Image cells = {0};
    image_resize(&cells, side, 2 * side);
    for (uint32_t i = 0; i < (uint32_t)(2 * side * side); i++)
      cells.pixels[i] = has_blanks && random_key(4, i) % 6 ? 0 : premultiply(random_key(3, i));
    if (has_blanks) assert_true(image_find_filled(&cells));
    begin(WIDTH, HEIGHT, trial % 2);
    draw_stamps(&frame, 0, &cells, scattered, "", 1, STAMPS);
    finish();
    pixman_image_t *from =
        pixman_image_create_bits(PIXMAN_a8b8g8r8, side, 2 * side, cells.pixels, 4 * side);
    pixman_image_t *to = pixman_image_create_bits(PIXMAN_a8b8g8r8, WIDTH, HEIGHT, NULL, 0);
    for (int i = 0; i < STAMPS; i++) {
      Stamp stamp;
      scattered(NULL, i, 1, &stamp);
      pixman_image_composite32(PIXMAN_OP_OVER, from, NULL, to, 0, (int)stamp.cell * side, 0, 0,
                               stamp.x, stamp.y, side, side);
    }
    assert_memory_equal(picture.pixels, pixman_image_get_data(to), sizeof(Pixel) * WIDTH * HEIGHT);
    pixman_image_unref(from);
    pixman_image_unref(to);
    image_free(&cells);
  }
}

static double light_of(int level) {
  return level / 255.0 <= 0.04045 ? level / 255.0 / 12.92
                                  : pow((level / 255.0 + 0.055) / 1.055, 2.4);
}
static double level_of(double light) {
  return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055);
}

TEST(render_linear_blend_is_within_one_level) {
  span_init_tables();
  for (uint32_t i = 0; i < 100000; i++) {
    Pixel source[MAX_LANES] = {random_key(1, i) & (i % 2 ? ~0u : 0xFF0F0F0Fu)},
          under = random_key(2, i) | OPAQUE, out[MAX_LANES] = {under};
    PICK_KERNEL(i % 3, span_of)(BLEND_LINEAR)(out, source, 1);
    double alpha = pixel_channel(source[0], 3) / 255.0;
    for (int c = 0; c < 3; c++) {
      double exact = level_of(light_of(pixel_channel(source[0], c)) * alpha +
                              light_of(pixel_channel(under, c)) * (1 - alpha));
      assert_true(fabs(pixel_channel(out[0], c) - exact) <= 1);
    }
  }
}

TEST(render_opaque_replaces_and_add_saturates) {
  begin(2, 1, true);
  draw_rect(&frame, (Pen){RGB(0xC01020), BLEND_ALPHA, 0}, (Vec2){0, 0}, (Vec2){2, 1});
  draw_rect(&frame, (Pen){with_alpha(RGB(0x010203), 0.2f), BLEND_OPAQUE, 0}, (Vec2){0, 0},
            (Vec2){1, 1});
  draw_rect(&frame, (Pen){RGB(0x801010), BLEND_ADD, 0}, (Vec2){1, 0}, (Vec2){2, 1});
  finish();
  assert_int_equal(pixel_at(0, 0), RGB(0x010203));
  assert_int_equal(pixel_at(1, 0), RGB(0xFF2030));
}

static double area_drawn(void) {
  finish();
  double area = 0;
  for (int i = 0; i < picture.width * picture.height; i++)
    area += pixel_channel(picture.pixels[i], 3) / 255.0;
  begin(200, 200, true);
  return area;
}

TEST(render_shapes_cover_their_areas) {
  Image white = {.pixels = (Pixel[8]){~0u, ~0u, ~0u, ~0u}, .width = 2, .height = 2};
  begin(200, 200, true);
  draw_rect(&frame, WHITE, (Vec2){61.25f, 60.5f}, (Vec2){131.75f, 70.5f});
  assert_float_equal(area_drawn(), 705, 1);
  draw_rect_outline(&frame, WHITE, (Vec2){10, 10}, (Vec2){110, 90}, 2);
  assert_float_equal(area_drawn(), 100 * 80 - 96 * 76, 0.01f);
  draw_circle(&frame, WHITE, (Vec2){64, 64}, 30);
  assert_float_equal(area_drawn(), TAU / 2 * 900, 3);
  draw_circle_outline(&frame, WHITE, (Vec2){64.3f, 70}, 30, 4);
  assert_float_equal(area_drawn(), TAU / 2 * (900 - 676), 3);
  draw_segment(&frame, WHITE, (Vec2){20, 20}, (Vec2){80, 100}, 4);
  assert_float_equal(area_drawn(), 400 + TAU * 2, 3);
  draw_ray(&frame, WHITE, (Vec2){50, 100}, (Vec2){51, 100}, 2);
  assert_float_equal(area_drawn(), 300 + TAU / 4, 1);
  draw_line(&frame, WHITE, (Vec2){50, 100}, (Vec2){51, 100}, 2);
  assert_float_equal(area_drawn(), 400, 1);
  draw_sprite(&frame, WHITE, &white, (Vec2){100, 100}, (Vec2){80, 30}, (Vec2){3, 4});
  assert_float_equal(area_drawn(), 2400, 6);
  draw_triangle(&frame, WHITE, (Vec2){-1e30f, -1e30f}, (Vec2){1e30f, -1e30f}, (Vec2){0, 1e30f});
  assert_float_equal(area_drawn(), 40000, 0.01f);
  draw_triangle(&frame, WHITE, (Vec2){NAN, 0}, (Vec2){100, 0}, (Vec2){0, 100});
  draw_triangle(&frame, WHITE, (Vec2){0, 0}, (Vec2){50, 50}, (Vec2){100, 100});
  draw_circle(&frame, WHITE, (Vec2){50, 50}, INFINITY);
  draw_rect(&frame, WHITE, (Vec2){300, 0}, (Vec2){400, 100});
  assert_float_equal(area_drawn(), 0, 0.01f);
}

TEST(render_strips_map_textures_and_blend_colours) {
  Image halves = {.pixels = (Pixel[8]){RGB(0xFF0000), RGB(0xFF0000), RGB(0x00FF00), RGB(0x00FF00)},
                  .width = 4,
                  .height = 1};
  Vertex strip[] = {{{0, 0}, {0, 0}, ~0u},
                    {{0, 100}, {0, 1}, OPAQUE},
                    {{100, 0}, {1, 0}, ~0u},
                    {{100, 100}, {1, 1}, OPAQUE}};
  begin(100, 100, true);
  draw_strip(&frame, WHITE, &halves, strip, 4);
  finish();
  assert_in_range(pixel_at(10, 0) - OPAQUE, 252, 255);
  assert_in_range(pixel_at(10, 75) - OPAQUE, 61, 64);
  assert_in_range((pixel_at(90, 50) - OPAQUE) / 256.0, 125, 128);
}

TEST(render_orders_by_layer_then_by_call) {
  begin(130, 1, true);
  draw_rect(&frame, (Pen){RGB(3), BLEND_ALPHA, 7}, (Vec2){60, 0}, (Vec2){70, 1});
  draw_rect(&frame, (Pen){RGB(1), BLEND_ALPHA, 2}, (Vec2){0, 0}, (Vec2){130, 1});
  draw_rect(&frame, (Pen){RGB(2), BLEND_OPAQUE, 2}, (Vec2){50, 0}, (Vec2){80, 1});
  draw_rect(&frame, (Pen){RGB(4), BLEND_ALPHA, 2}, (Vec2){75, 0}, (Vec2){90, 1});
  finish();
  for (int x = 0; x < 130; x++)
    assert_int_equal(pixel_at(x, 0), RGB(x < 50   ? 1
                                         : x < 60 ? 2
                                         : x < 70 ? 3
                                         : x < 75 ? 2
                                         : x < 90 ? 4
                                                  : 1));
}

TEST(render_batches_entities_without_changing_the_picture) {
  Image sprite = {
      .pixels = (Pixel[8]){~0u, RGB(0xFF0000), 0x80008000, OPAQUE}, .width = 2, .height = 2};
  uint64_t digests[2];
  for (int batch = 0; batch < 2; batch++) {
    begin(1280, 720, true);
    frame.batch = batch;
    for (uint32_t i = 0; i < 500; i++) {
      Vec2 at = {random_unit(1, i) * 1280, random_unit(2, i) * 720};
      draw_glow(&frame, (Pen){RGB(0x4020A0), BLEND_ALPHA, 0}, at, 20);
      draw_sprite(&frame, WHITE, &sprite, at, (Vec2){16, 16}, vec_of_turns((float)i / 9));
      draw_glow(&frame, (Pen){RGB(0x20A080), BLEND_ADD, 0}, at, 10);
    }
    finish();
    digests[batch] = digest_add(0, picture.pixels, sizeof(Pixel) * 1280 * 720);
    assert_in_range(frame.batches, batch ? 3 : 1500, batch ? 150 : 1500);
  }
  assert_int_equal(digests[0], digests[1]);
}

TEST(threads_simd_and_batching_draw_random_commands_alike) {
  uint8_t bytes[1200];
  uint64_t previous = 0;
  int differing = 0;
  for (uint32_t seed = 1, trial = 0; trial < 120; trial++) {
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)draw_lot(&seed, 256);
    uint64_t plain = digest_of_drawing(bytes, sizeof bytes, (Variant){false, false, 1});
    assert_int_equal(
        digest_of_drawing(bytes, sizeof bytes, (Variant){true, true, 1 + (int)trial % 9}), plain);
    differing += plain != previous;
    previous = plain;
  }
  assert_true(differing > 110);
}
