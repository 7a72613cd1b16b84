#include "base/random.h"
#include "view/view.h"

static_assert((int)LOOK_COLONIES == MAX_COLONIES, "each colony has a ramp");

// For all colonies together.
static const float MOST_TEXELS = 1280 * 720;
// In units. Few ants need larger texels to blend together, but not so large as to blur a trail.
static const float COARSEST_TEXEL = 2;
// The length of a streak in texels, unless those have been made larger for a small picture.
static const float STREAK = 8;
// A count stops at 255, so it should be no more than this on average.
static const float MOST_MEAN_COUNT = 2.5f;
// At an exposure of 1, ants are halfway up the ramp where they are this many times as dense as on
// average.
static const float HALFWAY = 8;

// Returns false if memory is refused.
static bool fit_film(Film *film, const World *world, float ants, float zoom) {
  const float width = (float)world->terrain.width, height = (float)world->terrain.height;
  const float area = width * height * (float)world->colony_count;
  const float finest = max_float(square_root(area / MOST_TEXELS),
                                 min_float(square_root(area / (3 * ants)), COARSEST_TEXEL));
  film->texel = finest;
  while (film->texel * zoom < LEAST_TEXEL_PIXELS) film->texel *= 1.125f;
  const float room = MOST_MEAN_COUNT * area / (film->texel * film->texel * ants);
  film->samples = (int)clamp_float(room, 1, MOST_SAMPLES);
  film->share = min_float(2 * room, 1);
  film->sample_gap = STREAK * finest / (float)film->samples;
  film->width = round_up(ceil_int(width / film->texel) + 2 * FILM_MARGIN, MAX_LANES);
  film->height = ceil_int(height / film->texel) + 2 * FILM_MARGIN;
  // The last two rows are for reading past the end.
  const int needed = film->width * (film->height * world->colony_count * COHORTS + 2);
  if (needed <= film->capacity) return true;
  memset(film->digests, 0, sizeof film->digests);
  if (!RESERVE_EXACTLY(film->counts, film->capacity, needed)) return false;
  memset(film->counts, 0, sizeof *film->counts * (size_t)needed);
  return true;
}

// As for specks (swarm.c), ants change only with a sync, a stride, a release or a death.
static void count_ants(const Drawing *drawing, Film *film) {
  const World *world = drawing->world;
  Counting counting = {.film = film, .colonies = world->colonies};
  int stale = 0;
  for (int plane = 0; plane < world->colony_count * COHORTS; plane++) {
    const Colony *colony = &world->colonies[plane / COHORTS];
    const int64_t strides = ((int64_t)colony->turns + COHORTS - 1 - plane % COHORTS) / COHORTS;
    const int64_t facts[] = {world->sync_number, colony->nest_id, colony->out, colony->deaths,
                             strides};
    const float scales[] = {film->texel, film->sample_gap, film->share};
    const uint64_t digest = digest_add(digest_add(1, facts, sizeof facts), scales, sizeof scales);
    if (digest != film->digests[plane]) counting.planes[stale++] = plane;
    film->digests[plane] = digest;
  }
  parallel_for(drawing->pool, PICK_KERNEL(drawing->frame->simd, film_count_plane), &counting,
               stale);
}

// The default ramp runs from black through the colony's ant colour to white.
static void fill_tones(const Theme *theme, int colony, Pixel tones[TONES]) {
  const Pixel ant = theme->colonies[colony].ant;
  const Pixel usual[RAMP_COLOURS] = {RGB(0x000000), brighten(ant, 0.45f), ant, RGB(0xFFFFFF)};
  const Pixel *ramp = theme->style.ramps[colony][0] ? theme->style.ramps[colony] : usual;
  int last = 1;
  while (last + 1 < RAMP_COLOURS && ramp[last + 1]) last++;
  for (int tone = 0; tone < TONES; tone++) {
    const float place = (float)(tone * last) / (TONES - 1);
    const int below = min_int((int)place, last - 1);
    tones[tone] = mix_colours(ramp[below], ramp[below + 1], place - (float)below);
  }
}

void light_draw(const Drawing *drawing) {
  const World *world = drawing->world;
  const Camera *camera = drawing->camera;
  Film *film = &drawing->view->film;
  if (!world->colony_count) return;
  float ants = 0;
  for (int colony = 0; colony < world->colony_count; colony++)
    ants += (float)world->colonies[colony].count;
  ants = max_float(ants, 1);
  background_finish(drawing->pool);
  if (!fit_film(film, world, ants, camera->zoom)) {
    drawing->frame->failed = true;
    return;
  }
  count_ants(drawing, film);

  const float mean_count = ants * film->share * (float)film->samples * film->texel * film->texel /
                           (float)(world->terrain.width * world->terrain.height);
  const Vec2 corner = vec_scale(to_world(camera, (Vec2){0, 0}), 1 / film->texel);
  Light light = {.film = *film,
                 .mapping = {{corner.x + FILM_MARGIN, corner.y + FILM_MARGIN},
                             1 / (camera->zoom * film->texel),
                             false},
                 .half_count = HALFWAY * mean_count / drawing->theme->style.exposure};
  for (int colony = 0; colony < world->colony_count; colony++) {
    light.first_plane = colony * COHORTS;
    fill_tones(drawing->theme, colony, light.tones);
    draw_shader(drawing->frame, LAYER_SCENT, frame_box(drawing->frame),
                PICK_KERNEL(drawing->frame->simd, light_shade), &light, sizeof light);
  }
}
