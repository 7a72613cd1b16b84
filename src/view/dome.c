#include "view/dome.h"

static const float DOME_SIZE = 1.9f;      // times the nest's radius
static const float RIPPLE_SECONDS = 2.2f; // no two start within half of this
static const float ELEVATION = 0.06f;     // of the point that a ripple begins at, in turns

static void start_ripple_if_due(Dome *dome, const Colony *colony, double now) {
  bool rested = now - dome->ripples[0].began >= RIPPLE_SECONDS / 2 || now < dome->ripples[0].began;
  if (colony->delivered > dome->delivered && rested) {
    memmove(dome->ripples + 1, dome->ripples, sizeof(Ripple) * (RIPPLES - 1));
    dome->ripples[0] = (Ripple){vec_unit(vec_sub(colony->last_delivery, colony->nest)), now};
  }
  dome->delivered = colony->delivered;
}

void dome_draw(const Drawing *drawing, int number, int layer) {
  const Colony *colony = &drawing->world->colonies[number];
  const Theme *theme = drawing->theme;
  Dome *dome = &drawing->view->domes[number];
  const double now = drawing->view->seconds;
  start_ripple_if_due(dome, colony, now);
  DomeShading shading = {
      .centre = to_screen(drawing->camera, colony->nest),
      .radius = DOME_SIZE * colony->nest_radius * drawing->camera->zoom,
      .hexagons = &drawing->view->textures.hexagons,
      .colour = mix_colours(theme->colonies[number].scent[SCENT_FOOD], theme->ink, 0.35f) | OPAQUE,
      .blend = theme->glow > 0 ? BLEND_ADD : BLEND_ALPHA};
  while (shading.hexagons->half && (float)shading.hexagons->width > 3 * shading.radius)
    shading.hexagons = shading.hexagons->half;
  const Vec2 tilt = vec_of_turns(ELEVATION);
  for (const Ripple *ripple = dome->ripples; ripple < dome->ripples + RIPPLES; ripple++) {
    const float age = (float)(now - ripple->began) / RIPPLE_SECONDS;
    if (age <= 0 || age >= 1 || vec_length(ripple->from) < 0.5f) continue;
    shading.waves[shading.wave_count++] =
        (Wave){.from = vec_scale(ripple->from, tilt.x),
               .from_height = tilt.y,
               .crest = age / 2,
               .strength = 0.6f * smooth_step(0, 0.1f, age) * smooth_step(1, 0.55f, age)};
  }
  if (shading.wave_count)
    draw_shader(drawing->frame, layer, box_around(&shading.centre, 1, shading.radius),
                PICK_KERNEL(drawing->frame->simd, dome_shade), &shading, sizeof shading);
}
