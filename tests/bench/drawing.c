// Benchmarks of the renderer alone, on one thread at 1280 x 720.
#include "base/random.h"
#include "bench.h"
#include "render/span.h"

#ifndef __EMSCRIPTEN__
#include <pixman.h>
#endif

enum { WIDTH = 1280, HEIGHT = 720, SPRITES = 100000, SIDE = 8, ENTITIES = 500 };

static Stamp places[SPRITES];

static void fill_with_noise(Image *image, int width, int height) {
  image_resize(image, width, height);
  for (int i = 0; i < width * height; i++)
    image->pixels[i] = premultiply(random_hash((uint32_t)i + 1));
}

// The alpha span on rows that are in the cache, as a tile's are.
static double ns_per_pixel(Span span, int rounds) {
  Image from = {0}, to = {0};
  fill_with_noise(&from, TILE, TILE);
  fill_with_noise(&to, TILE, TILE);
  double began = clock_ms();
  for (int round = 0; round < rounds; round++)
    for (int y = 0; y < TILE; y++) span(to.pixels + y * TILE, from.pixels + y * TILE, TILE);
  double ms = clock_ms() - began;
  image_free(&from);
  image_free(&to);
  return ms * 1e6 / rounds / TILE / TILE;
}

void bench_blending(void) {
  for (int simd = 0; simd < 2; simd++) {
    Span span = PICK_KERNEL(simd, span_of)(BLEND_ALPHA);
    ns_per_pixel(span, 2000);
    report(simd ? "blend_ns" : "blend_scalar_ns", ns_per_pixel(span, 10000));
  }
}

static double ms_per_frame(void (*compose)(Frame *, const Image *), Frame *frame,
                           const Image *sprite, int frames) {
  Pool *pool = pool_create();
  Image target = {0};
  image_resize(&target, WIDTH, HEIGHT);
  double began = 0;
  for (int i = -frames / 4; i < frames; i++) {
    if (i == 0) began = clock_ms();
    frame_begin(frame, WIDTH, HEIGHT);
    compose(frame, sprite);
    frame_prepare(frame, pool);
    frame_render(frame, &target, pool);
  }
  double ms = (clock_ms() - began) / frames;
  image_free(&target);
  pool_destroy(pool);
  return ms;
}

static int copy_places(const void *context, int first, int count, Stamp *out) {
  (void)context;
  memcpy(out, places + first, sizeof *out * (size_t)count);
  return count;
}

static void compose_sprites(Frame *frame, const Image *sprite) {
  draw_stamps(frame, 0, sprite, copy_places, "", 1, SPRITES);
}

void bench_sprites(void) {
  Image sprite = {0};
  Frame frame = {.simd = true, .batch = true};
  fill_with_noise(&sprite, SIDE, SIDE);
  for (uint32_t i = 0; i < SPRITES; i++)
    places[i] = (Stamp){(int16_t)(random_key(1, i) % (WIDTH - SIDE)),
                        (int16_t)(random_key(2, i) % (HEIGHT - SIDE)), 0};
  report("sprites_ms", ms_per_frame(compose_sprites, &frame, &sprite, 40));
#ifndef __EMSCRIPTEN__
  pixman_image_t *from =
      pixman_image_create_bits(PIXMAN_a8r8g8b8, SIDE, SIDE, sprite.pixels, 4 * SIDE);
  pixman_image_t *to = pixman_image_create_bits(PIXMAN_a8r8g8b8, WIDTH, HEIGHT, NULL, 0);
  double began = clock_ms();
  for (int i = 0; i < 10 * SPRITES; i++)
    pixman_image_composite32(PIXMAN_OP_OVER, from, NULL, to, 0, 0, 0, 0, places[i % SPRITES].x,
                             places[i % SPRITES].y, SIDE, SIDE);
  report("pixman_ms", (clock_ms() - began) / 10);
  pixman_image_unref(from);
  pixman_image_unref(to);
#endif
  frame_free(&frame);
  image_free(&sprite);
}

static void compose_entities(Frame *frame, const Image *sprite) {
  for (uint32_t i = 0; i < ENTITIES; i++) {
    Vec2 at = {random_unit(3, i) * WIDTH, random_unit(4, i) * HEIGHT};
    draw_glow(frame, (Pen){RGB(0x4020A0), BLEND_ALPHA, 0}, at, 16);
    draw_sprite(frame, (Pen){RGB(0xFFFFFF), BLEND_ALPHA, 0}, sprite, at, (Vec2){16, 16},
                vec_of_turns(random_unit(5, i)));
    draw_glow(frame, (Pen){RGB(0x20A080), BLEND_ADD, 0}, at, 8);
  }
}

void bench_batching(void) {
  Image sprite = {0};
  Frame frame = {.simd = true};
  fill_with_noise(&sprite, 16, 16);
  double ms[2] = {0};
  for (int turn = 0; turn < 2 * TURNS; turn++) {
    frame.batch = turn % 2;
    ms[turn % 2] += ms_per_frame(compose_entities, &frame, &sprite, 12) / TURNS;
  }
  report("unbatched_ms", ms[0]);
  report("batched_ms", ms[1]);
  report("commands", frame.count);
  report("batches", frame.batches);
  frame_free(&frame);
  image_free(&sprite);
}
