// Draws nests, piles of food and gates.
#include "base/random.h"
#include "view/view.h"

// However many piles there are, a frame holds this many seeds, and piles cover it this many times.
enum { MOST_SEEDS = 5000, MAX_OVERDRAW = 12, CRUMBS = 900 };
static const float SEED_SPACING = 2.1f, GOLDEN_TURN = 0.381966f;

static Blend light_blend(const Theme *theme) { return theme->glow > 0 ? BLEND_ADD : BLEND_ALPHA; }

// Close up, the mound's texture alone would be a blur.
static void draw_crumbs(const Drawing *drawing, Pen pen, Vec2 middle, float radius) {
  float strength = smooth_step(45, 90, radius);
  for (uint32_t i = 0; i < CRUMBS && strength > 0; i++) {
    Vec2 way = vec_of_turns((float)i * GOLDEN_TURN), lie = vec_of_turns(random_unit(i, 0));
    float inward = (float)i / CRUMBS,
          out = 0.52f + (1 - inward) * (0.8f + 0.35f * random_unit(i, 1) * (1 - inward));
    float size = radius * (0.08f + 0.08f * random_unit(i, 2)),
          light = lit(way) * clamp_float(6 * (out - 0.68f), -1, 1);
    Pixel colour = brighten(drawing->theme->mound,
                            0.45f + 0.45f * inward + 0.2f * light + 0.25f * random_unit(i, 3));
    draw_sprite(drawing->frame, pen_with(pen, with_alpha(colour, strength)),
                &drawing->view->textures.seed, vec_along(middle, way, out * radius),
                (Vec2){size, size}, lie);
  }
}

static void draw_nest(const Drawing *drawing, int number, int layer) {
  const Colony *colony = &drawing->world->colonies[number];
  const Theme *theme = drawing->theme;
  Vec2 at = to_screen(drawing->camera, colony->nest);
  float radius = colony->nest_radius * drawing->camera->zoom;
  Pen pen = {with_alpha(0, 0.3f + 0.35f * theme->glow), BLEND_ALPHA, layer_of(layer, SLOT_PROP)};
  draw_glow(drawing->frame, pen, vec_along(at, (Vec2){0.15f, 0.2f}, radius), 2.1f * radius);
  draw_sprite(drawing->frame, pen_with(pen, theme->mound), &drawing->view->textures.mound, at,
              (Vec2){3.3f * radius, 3.3f * radius}, (Vec2){1, 0});
  draw_crumbs(drawing, pen, at, radius);
  // The shaft is drawn over the ants, so that they go down into it.
  float hole = NEST_ENTRANCE * radius;
  pen.layer = layer_of(layer, SLOT_ABOVE);
  draw_capsule(drawing->frame, pen_with(pen, RGB(0x080504)),
               (Capsule){at, at, hole, hole, 0, 0.3f * radius});
  draw_glow(
      drawing->frame,
      (Pen){with_alpha(theme->colonies[number].scent[SCENT_HOME], 0.5f), BLEND_ADD, pen.layer}, at,
      0.5f * radius);
  if (drawing->view->shown.ripples)
    dome_draw(drawing, number, layer_of(max_int(layer, 0), SLOT_ABOVE));
}

// Seeds lie in a sunflower's spiral, the outer ones first and lowest, and go from the outside in.
static void draw_seeds(const Drawing *drawing, const Pile *pile, Pen pen, int count, float share) {
  float spacing = pile->full_radius / square_root((float)count),
        size = 3.3f * spacing * drawing->camera->zoom;
  for (int i = count - 1; i >= 0; i--) {
    uint32_t key =
        random_key((uint32_t)round_int(pile->centre.x + 4096 * pile->centre.y), (uint32_t)i);
    float rank = ((float)i + 0.5f) / (float)count;
    if (rank * (0.72f + 0.28f * random_unit(key, 0)) > share * (share < 1 ? 0.86f : 1)) continue;
    Vec2 way = vec_of_turns((float)i * GOLDEN_TURN), lie = vec_of_turns(random_unit(key, 1));
    Vec2 at = vec_along(vec_along(pile->centre, way, pile->full_radius * square_root(rank)), lie,
                        0.4f * spacing);
    float height = 1 - min_float(rank / share, 1), slope = lit(way) * (1 - height);
    Pixel colour =
        brighten(pen.colour, 0.74f + 0.26f * height + 0.14f * slope + 0.22f * random_unit(key, 2));
    draw_sprite(drawing->frame, pen_with(pen, colour), &drawing->view->textures.seed,
                to_screen(drawing->camera, at), (Vec2){size, size}, lie);
  }
}

static void draw_pile(const Drawing *drawing, const Pile *pile, int layer, int seeds) {
  const Theme *theme = drawing->theme;
  Pixel colour = mix_colours(theme->food, theme->rich_food, (pile->quality - 1) / 1.5f);
  colour = mix_colours(colour, theme->rock, 0.7f * (1 - pile->quality));
  Pen pen = {colour, BLEND_ALPHA, layer_of(layer, SLOT_PROP)};
  Vec2 at = to_screen(drawing->camera, pile->centre);
  float radius = pile->radius * drawing->camera->zoom, share = pile->radius / pile->full_radius;
  Box reach = box_around(&at, 1, 2 * pile->full_radius * drawing->camera->zoom);
  if (pen.layer < drawing->frame->low_layers &&
      box_is_empty(box_overlap(reach, drawing->frame->low_clip)))
    return;
  if (pile->left == 0) {
    // What is growing back shows faintly.
    pen.colour = with_alpha(colour, 0.22f);
    if (pile->growth > 0 && seeds > 3)
      draw_seeds(drawing, pile, pen, seeds, pile->growth / (float)pile->amount);
    return;
  }
  if (seeds <= 3) {
    draw_circle(drawing->frame, pen, at, radius);
    return;
  }
  draw_glow(drawing->frame, (Pen){with_alpha(colour, 0.3f), light_blend(theme), pen.layer}, at,
            2 * radius);
  draw_glow(drawing->frame, pen_with(pen, brighten(colour, 0.25f)), at, 1.35f * radius);
  draw_seeds(drawing, pile, pen, seeds, share * share);
}

static void draw_gate(const Drawing *drawing, const Entity *gate) {
  Vec2 from = to_screen(drawing->camera, shape_point(&gate->shape, 0)),
       to = to_screen(drawing->camera, shape_point(&gate->shape, 1));
  float unit = drawing->camera->density;
  Pen pen = {drawing->theme->accent, BLEND_ALPHA, layer_of(gate->layer, SLOT_ABOVE)};
  draw_segment(drawing->frame, pen_with(pen, with_alpha(pen.colour, 0.6f)), from, to, 1.5f * unit);
  draw_circle(drawing->frame, pen, from, 3 * unit);
  draw_circle(drawing->frame, pen, to, 3 * unit);
  Vec2 above = {(from.x + to.x) / 2, min_float(from.y, to.y) - 15 * unit};
  if (drawing->world->gates.count <= 16) overlay_label(drawing, above, gate->name);
}

static float seeds_wanted(const Drawing *drawing, const Pile *pile) {
  float across = pile->full_radius / max_float(SEED_SPACING, 0.7f / drawing->camera->zoom);
  return camera_sees(drawing->camera, pile->centre, 2 * pile->full_radius)
             ? min_float(across * across, MOST_SEEDS)
             : 0;
}

void props_draw(const Drawing *drawing) {
  const World *world = drawing->world;
  float wanted = 1, picture = (float)drawing->frame->width * (float)drawing->frame->height,
        pixels_left = MAX_OVERDRAW * picture;
  for (int i = 0; i < world->food.count; i++)
    wanted += seeds_wanted(drawing, &world->food.piles[i]);
  EACH_ENTITY(entity, drawing->layout) {
    if (entity_is(entity, ENTITY_GATE) && drawing->view->shown.gates) draw_gate(drawing, entity);
    for (int number = 0; number < world->colony_count && entity->kind == ENTITY_NEST; number++)
      if (world->colonies[number].nest_id == entity->id) draw_nest(drawing, number, entity->layer);
    if (!entity_is_food(entity)) continue;
    for (int i = food_find(&world->food, entity->id); i < world->food.count && pixels_left > 0;
         i++) {
      const Pile *pile = &world->food.piles[i];
      if (pile->id != entity->id) break;
      float seeds = seeds_wanted(drawing, pile),
            side = 2 * pile->full_radius * drawing->camera->zoom;
      if (seeds == 0) continue;
      draw_pile(drawing, pile, entity->layer, (int)(seeds * min_float(1, MOST_SEEDS / wanted)));
      pixels_left -= min_float(side * side, picture);
    }
  }
}
