// Great crowds: what is kept from frame to frame, or done in vectors, changes no pixel.
#include "render/span.h"
#include "unit.h"

// Two colonies of specks, with ants in runs of every cohort.
static const char THRONG[] = "world 900 600\nset ants 110000\nset release 0.2\n"
                             "nest 300 300 20 start=anywhere\nnest 600 300 20 start=anywhere\n"
                             "food 450 200 40 endless\nwall rect 400 350 100 20\n";

static const Crowd *first_specks(const Frame *frame) {
  for (int i = 0; i < frame->count; i++)
    if (frame->commands[i].kind == DRAW_SPECKS) return frame->commands[i].crowd;
  return NULL;
}

static int chunks_kept(const Formicary *f) {
  const Crowd *one = first_specks(&f->viewer.frames[0]),
              *other = first_specks(&f->viewer.frames[1]);
  int kept = 0;
  for (int i = 0; one && other && i < min_int(one->chunks, other->chunks); i++)
    kept += one->digests[i] == other->digests[i];
  return kept;
}

enum { KINDS_OF_EVENT = 12, FRAMES_TO_AN_EVENT = 4 };

static void befall(Formicary *f, int event) {
  static const char *const EDITS[] = {"wall circle 300 200 60", "set speed 400", "set speed 20",
                                      "set ants 120000", "set lifespan 1"};
  switch (event) {
  case 0: formicary_look(f, 7, -3, 0, 0, 1); break;
  case 1: formicary_look(f, 0, 0, 100, 100, 1.1f); break;
  case 2: formicary_resize(f, 250, 170, 1); break;
  case 3: assert_true(formicary_seek(f, formicary_tick(f) - 1)); break;
  case 4: assert_true(formicary_compose_draft(f) && formicary_step(f, 1)); break;
  case 5: assert_true(formicary_step(f, 2)); break;
  case 6: run(f, "seed 7"); break;
  default: run(f, EDITS[event - 7]);
  }
}

static void start_drawing(Formicary *f) {
  assert_true(formicary_compose_draft(f) && formicary_render(f));
}

TEST(crowd_kept_bins_give_the_picture_of_fresh_ones) {
  Formicary *keeping = opened(THRONG), *fresh = opened(THRONG), *both[] = {keeping, fresh};
  assert_true(formicary_set(keeping, "threads", "3") && formicary_set(fresh, "threads", "2"));
  for (int i = 0; i < 2; i++) formicary_resize(both[i], 240, 160, 1);
  int kept = 0;
  // The last edit makes ants mortal, and the frames go on until some have died.
  for (int frame = 0; frame < KINDS_OF_EVENT * FRAMES_TO_AN_EVENT + 50; frame++) {
    int event = frame / FRAMES_TO_AN_EVENT;
    for (int i = 0; i < 2; i++) {
      formicary_advance(both[i], 0);
      assert_true(formicary_step(both[i], 1));
      // Two frames at one tick: the second is composed while the first is rendered.
      for (int shot = 0; shot < 2; shot++) {
        if (shot && frame % FRAMES_TO_AN_EVENT == 3 && event < KINDS_OF_EVENT)
          befall(both[i], event);
        if (both[i] == fresh)
          fresh->run.world.sync_number = UINT32_MAX - (uint32_t)(2 * frame + shot);
        start_drawing(both[i]);
        if (both[i] == keeping && !shot) kept += chunks_kept(keeping);
      }
    }
    const Image *picture = &fresh->viewer.picture;
    assert_memory_equal(formicary_pixels(keeping), formicary_pixels(fresh),
                        sizeof(Pixel) * (size_t)(picture->width * picture->height));
    assert_int_equal(chunks_kept(fresh), 0);
  }
  assert_true(kept > 100 && keeping->run.world.colonies[0].deaths > 0);
}

TEST(crowd_places_of_a_block_are_those_of_each_ant) {
  Formicary *f =
      opened("world 120 90\nset ants 1001\nset speed 170\nset crowding 1\n"
             "nest 20 20 6 start=anywhere\nwall circle 60 45 17\nmud rect 0 60 120 20\n");
  const World *world = &f->run.world;
  const Colony *colony = world->colonies;
  for (int tick = 0; tick < 30; tick++) {
    assert_true(formicary_step(f, 7));
    float lead = (float)(tick % 5 - 2) / 4;
    Places places;
    for (int ant = 0; ant < colony->out; ant++) {
      int i = ant % BLOCK;
      if (i == 0) PICK_KERNEL(tick % 2, ants_place)
      (world, colony, ant, min_int(BLOCK, colony->out - ant), lead, &places);
      AntPlace one = ant_place(world, colony, ant, lead);
      AntPlace of_block = {{places.x[i], places.y[i]}, {places.dx[i], places.dy[i]}};
      assert_memory_equal(&one, &of_block, sizeof one);
    }
  }
  assert_true(colony->out > 2 * BLOCK);
}

// Each of two tiles has the same heaps of specks along its top row. The second has so many more
// below that it is painted row by row, from several chunks.
static const struct {
  int plain, marked;
} HEAPS[] = {{1, 0}, {0, 1}, {3, 2}, {63, 63}, {0, 0}, {1, 0}, {64, 0}, {2, 70}, {0, 0}, {20, 0}};
enum { MOST_SPECKS = 3 * SPECK_CHUNK };
static uint32_t speck_keys[MOST_SPECKS];

static void copy_keys(const void *context, int first, int count, uint32_t *out) {
  (void)context;
  memcpy(out, speck_keys + first, sizeof *out * (size_t)count);
}

static uint64_t no_digest(const void *context, int first, int count) {
  (void)context, (void)first, (void)count;
  return 0;
}

static uint32_t key_of(int x, int y, bool marked) {
  uint32_t keys[LANES];
  vu_store(keys, speck_key(2, 1, vi_all(x), vi_all(y), vi_all(-marked)));
  return keys[0];
}

TEST(crowd_a_pixel_has_the_colour_of_its_counts_however_it_is_painted) {
  const Pixel ground = RGB(0x402010), plain = RGB(0x0000FF), hot = RGB(0xFFFFFF);
  int count = 0;
  for (int tile = 0; tile < 2; tile++)
    for (int x = 0; x < COUNT_OF(HEAPS); x++)
      for (int n = 0; n < HEAPS[x].plain + HEAPS[x].marked; n++)
        speck_keys[count++] = key_of(tile * TILE + x, 0, n >= HEAPS[x].plain);
  for (; count < MOST_SPECKS; count++)
    speck_keys[count] = key_of(TILE + count % TILE, 1 + count % (TILE - 1), false);
  Pool *pool = pool_create();
  Image image = {0};
  assert_true(image_resize(&image, 2 * TILE, TILE));
  for (int simd = 0; simd < 2; simd++) {
    Frame frame = {.simd = simd};
    frame_begin(&frame, 2 * TILE, TILE);
    draw_rect(&frame, (Pen){ground, BLEND_OPAQUE, 0}, (Vec2){0, 0}, (Vec2){2 * TILE, TILE});
    Crowd crowd = {.specks = copy_keys,
                   .digest = no_digest,
                   .context = "",
                   .count = count,
                   .marked = RGB(0x00FF00),
                   .hot = hot,
                   .faintest = 0.5f,
                   .peak = 64};
    draw_specks(&frame, (Pen){plain, BLEND_ALPHA, 0}, crowd, 1);
    frame_prepare(&frame, pool);
    frame_render(&frame, &image, pool);
    const Pixel expected[] = {RGB(0x201088), RGB(0x209008), 0,   hot,   ground,
                              RGB(0x201088), hot,           hot, ground};
    for (int x = 0; x < COUNT_OF(expected); x++)
      if (expected[x]) assert_int_equal(image.pixels[x], expected[x]);
    assert_memory_equal(image.pixels, image.pixels + TILE, sizeof(Pixel) * TILE);
    frame_free(&frame);
  }
  image_free(&image);
  pool_destroy(pool);
}
