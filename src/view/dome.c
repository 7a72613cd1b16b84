// The dome over a nest. It is unseen but for ripples: circles on a sphere that spread at a steady
// pace from where a morsel arrived. Seen from above they creep at the rim and race over the top.
#include "view/view.h"

enum { ARC_POINTS = 29 };
static const float DOME_SIZE = 1.9f;      // times the nest's radius
static const float RIPPLE_SECONDS = 2.2f; // no two start within half of this
static const float ELEVATION = 0.06f, TAIL = 0.16f, FRONT = 0.012f; // turns

// The point `distance` turns over the sphere from the origin, at a bearing, seen from above. One
// that would be below the ground goes to the rim.
static Vec2 on_dome(Vec2 from, float distance, float bearing) {
  Vec2 tilt = vec_of_turns(ELEVATION), arc = vec_of_turns(clamp_float(distance, 0, 0.5f)),
       way = vec_of_turns(bearing);
  float out = arc.x * tilt.x + arc.y * way.x * tilt.y, up = arc.x * tilt.y - arc.y * way.x * tilt.x;
  Vec2 at = vec_turn((Vec2){out, arc.y * way.y}, from);
  return up < 0 ? vec_unit(at) : at;
}

// The band between the ripple's crest and `reach` turns from it, where it has faded to nothing.
static void draw_band(const Drawing *drawing, const Colony *colony, Pen pen, Vec2 from, float crest,
                      float reach) {
  Vec2 centre = to_screen(drawing->camera, colony->nest);
  float radius = DOME_SIZE * colony->nest_radius * drawing->camera->zoom;
  Vertex strip[2 * ARC_POINTS];
  for (int i = 0; i < 2 * ARC_POINTS; i++) {
    Vec2 at = on_dome(from, crest + (float)(i & 1) * reach, (float)(i >> 1) / (ARC_POINTS - 1));
    strip[i] = (Vertex){
        vec_along(centre, at, radius), {0.5f + at.x / 2, 0.5f + at.y / 2}, i & 1 ? 0 : pen.colour};
  }
  const Image *hexagons = &drawing->view->textures.hexagons;
  while (hexagons->half && (float)hexagons->width > 3 * radius) hexagons = hexagons->half;
  draw_strip(drawing->frame, pen, hexagons, strip, 2 * ARC_POINTS);
}

void dome_draw(const Drawing *drawing, int number, int layer) {
  const Colony *colony = &drawing->world->colonies[number];
  Dome *dome = &drawing->view->domes[number];
  double now = drawing->view->seconds;
  bool rested = now - dome->ripples[0].began >= RIPPLE_SECONDS / 2 || now < dome->ripples[0].began;
  if (colony->delivered > dome->delivered && rested) {
    memmove(dome->ripples + 1, dome->ripples, sizeof(Ripple) * (RIPPLES - 1));
    dome->ripples[0] = (Ripple){vec_unit(vec_sub(colony->last_delivery, colony->nest)), now};
  }
  dome->delivered = colony->delivered;
  const Theme *theme = drawing->theme;
  Pixel colour = mix_colours(theme->colonies[number].scent[SCENT_FOOD], theme->ink, 0.35f);
  for (const Ripple *ripple = dome->ripples; ripple < dome->ripples + RIPPLES; ripple++) {
    float age = (float)(now - ripple->began) / RIPPLE_SECONDS;
    if (age <= 0 || age >= 1 || vec_length(ripple->from) < 0.5f) continue;
    Pen pen = {with_alpha(colour, 0.6f * smooth_step(0, 0.1f, age) * smooth_step(1, 0.55f, age)),
               theme->glow > 0 ? BLEND_ADD : BLEND_ALPHA, layer};
    draw_band(drawing, colony, pen, ripple->from, age / 2, -TAIL);
    draw_band(drawing, colony, pen, ripple->from, age / 2, FRONT);
  }
}
