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
      if (i == 0)
        PICK_KERNEL(tick % 2, ants_place)
        (world, colony, ant, min_int(BLOCK, colony->out - ant), lead, &places);
      AntPlace one = ant_place(world, colony, ant, lead);
      AntPlace of_block = {{places.x[i], places.y[i]}, {places.dx[i], places.dy[i]}};
      assert_memory_equal(&one, &of_block, sizeof one);
    }
  }
  assert_true(colony->out > 2 * BLOCK);
}
