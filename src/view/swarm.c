// Draws the ants, with less work for each the more of them are in sight: a few large ones limb by
// limb, thousands as stamps, and any beyond what stamps can show as specks underneath.
#include "view/swarm.h"

#include "base/random.h"

enum { SAMPLES = 1024, MOST_DRAWN = 500, MOST_STAMPED = 1 << 17, STRIDE_TICKS = 9 };
// Ants next to each other in the arrays come from memory together.
enum { SAMPLED_TOGETHER = 16 };
// In pixels per unit: smaller ants are specks, larger ones may be drawn one by one.
static const float SMALLEST_STAMP = 0.22f, SMALLEST_DRAWN = 5.5f;
// Stamps may cover the picture this many times.
static const float STAMP_COVER = 1.2f;
// Those that `draw ants size=` has enlarged may cover this much, so that the rest still show.
static const float ENLARGED_COVER = 0.3f;

static void draw_each(const Swarm *swarm, Pose pose) {
  const Colony *colony = swarm->colony;
  for (int ant = 0, drawn = 0; ant < colony->out && drawn < 4 * MOST_DRAWN; ant++) {
    if (!camera_sees(&swarm->camera, ant_position(colony, ant), ANT_FIGURE.radius + 2 * CELL))
      continue;
    AntPlace place = ant_place(swarm->world, colony, ant, swarm->lead);
    pose.at = to_screen(&swarm->camera, place.at);
    pose.heading = place.heading;
    pose.kind = (colony->state[ant] & ANT_LADEN) != 0;
    if (swarm->tints) pose.kind += 2 * round_int(swarm->tints[ant] * TINT_STEPS);
    const uint32_t stride = ~colony->state[ant] & ANT_DELAY ? swarm->stride : 0;
    pose.phase = (float)LEG_PHASE(stride, (uint32_t)colony->id[ant]) / 256;
    ANT_FIGURE.draw(&pose);
    drawn++;
  }
}

// Between one sync of the world and the next, ants change only when their cohort takes a stride and
// when a death gives another ant its index.
static uint64_t digest_of_specks(const void *context, int first, int count) {
  _Static_assert(RUN_ANTS % SPECK_CHUNK == 0, "a chunk of specks must lie within one run");
  const Swarm *swarm = context;
  const Colony *colony = swarm->colony;
  int64_t turns = colony->turns;
  int64_t strides =
      first < MIXED_ANTS ? turns : (turns + COHORTS - 1 - cohort_of_ant(first)) / COHORTS;
  int64_t facts[] = {
      swarm->world->sync_number, colony->nest_id, first, count, strides, colony->deaths,
      swarm->tints != NULL};
  return digest_add(digest_add(1, facts, sizeof facts), &swarm->camera, sizeof swarm->camera);
}

static void draw_as_specks(const Drawing *drawing, Swarm swarm, Pose pose, int stamped,
                           float ants_per_pixel) {
  const Theme *theme = drawing->theme;
  Crowd crowd = {.specks = PICK_KERNEL(drawing->frame->simd, swarm_specks),
                 .digest = digest_of_specks,
                 .context = &swarm,
                 .count = swarm.colony->out,
                 .skipped = stamped,
                 .marked = swarm.tints
                               ? theme->tint
                               : mix_colours(theme->laden,
                                             theme->colonies[pose.colony].scent[SCENT_FOOD], 0.15f),
                 .hot = theme->dense,
                 .faintest = clamp_float(0.17f / square_root(ants_per_pixel + 1e-6f), 0.22f, 0.9f),
                 .peak = 12 + 90 * ants_per_pixel};
  draw_specks(drawing->frame, (Pen){theme->colonies[pose.colony].ant, BLEND_ALPHA, pose.layer},
              crowd, sizeof swarm);
}

// Judged from a sample, and changed only when it is well off.
static float share_in_sight(const Drawing *drawing) {
  const Terrain *terrain = &drawing->world->terrain;
  const Vec2 far_corner = {(float)terrain->width, (float)terrain->height};
  const bool sees_all = camera_sees(drawing->camera, (Vec2){0, 0}, ANT_FIGURE.radius) &&
                        camera_sees(drawing->camera, far_corner, ANT_FIGURE.radius);
  int looked = 1, seen = 1;
  for (int number = 0; number < drawing->world->colony_count && !sees_all; number++) {
    const Colony *colony = &drawing->world->colonies[number];
    int apart = SAMPLED_TOGETHER * (colony->out / SAMPLES + 1);
    for (int first = 0; first < colony->out; first += apart)
      for (int ant = first; ant < min_int(first + SAMPLED_TOGETHER, colony->out); ant++, looked++)
        seen += camera_sees(drawing->camera, ant_position(colony, ant), ANT_FIGURE.radius);
  }
  float share = (float)seen / (float)looked, *held = &drawing->view->ants_in_sight;
  if (share > *held * 1.3f || share < *held / 1.3f) *held = share;
  return *held;
}

void swarm_draw(const Drawing *drawing) {
  const World *world = drawing->world;
  const Camera *camera = drawing->camera;
  float ants = 1, pixels = (float)camera->width * (float)camera->height;
  for (int number = 0; number < world->colony_count; number++)
    ants += (float)world->colonies[number].count;
  float planned = 1;
  for (int number = 0; number < world->colony_count; number++)
    planned += world->colonies[number].params.ants;
  float in_sight = ants * share_in_sight(drawing);
  // Where ants are many they are drawn smaller, and where they are few, larger.
  float room = (float)(world->terrain.width * world->terrain.height) / planned;
  Pose pose = {.frame = drawing->frame,
               .theme = drawing->theme,
               .layer = layer_of(0, SLOT_CREATURE),
               .scale =
                   camera->zoom * clamp_float(square_root(square_root(room / 380)), 0.55f, 1.5f)};
  const float least_scale = drawing->theme->style.size * camera->density / (2 * ANT_FIGURE.radius);
  const bool is_enlarged = pose.scale < least_scale;
  const float cover = is_enlarged
                          ? max_float(ENLARGED_COVER, STAMP_COVER * pose.scale * pose.scale /
                                                          (least_scale * least_scale))
                          : STAMP_COVER;
  pose.scale = max_float(pose.scale, least_scale);
  float cell = min_float(2 * ANT_FIGURE.radius * pose.scale + 1, TILE);
  float stamps = cover * pixels / (cell * cell);
  // Well past what stamps can show, they thin out until specks have the picture to themselves.
  float share = min_float(stamps / in_sight, 1), thinning = smooth_step(0.6f, 1.2f, pose.scale);
  if (!is_enlarged)
    share =
        pose.scale < SMALLEST_STAMP ? 0 : share * max_float(smooth_step(0.4f, 1, share), thinning);

  for (int number = 0; number < world->colony_count; number++) {
    const Colony *colony = &world->colonies[number];
    Sheet *sheet = &drawing->view->ants[number];
    uint32_t pace = (uint32_t)(min_float(colony->params.speed / 80, 2) * 256 / STRIDE_TICKS);
    Swarm swarm = {world,
                   colony,
                   sheet,
                   *camera,
                   drawing->view->lead,
                   world->tick * pace,
                   drawing->theme->tint && colony->own_used >> OWN_TINT & 1 ? colony->own[OWN_TINT]
                                                                            : NULL};
    pose.colony = number;
    if (pose.scale >= SMALLEST_DRAWN && in_sight <= MOST_DRAWN) {
      draw_each(&swarm, pose);
      pebbles_draw_held(drawing, colony, pose.scale);
      continue;
    }
    int stamped = min_int((int)(share * (float)colony->count), MOST_STAMPED / world->colony_count);
    stamped = stamped >= colony->out ? colony->out : stamped / MAX_LANES * MAX_LANES;
    if (stamped &&
        !sheet_update(sheet, swarm.tints ? &TINTED_ANT_FIGURE : &ANT_FIGURE, pose, drawing->pool))
      stamped = 0;
    draw_as_specks(drawing, swarm, pose, stamped,
                   ants / ((float)(world->terrain.width * world->terrain.height) * camera->zoom *
                           camera->zoom));
    draw_stamps(drawing->frame, pose.layer, &sheet->cells,
                PICK_KERNEL(drawing->frame->simd, swarm_stamps), &swarm, sizeof swarm, stamped);
    if (stamped == colony->out) pebbles_draw_held(drawing, colony, pose.scale);
  }
}
