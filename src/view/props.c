// Draws nests, piles of food and gates.
#include "base/random.h"
#include "view/view.h"

// However many piles there are, a frame holds this many seeds, and piles cover it this many times.
enum { MOST_SEEDS = 5000, MAX_OVERDRAW = 12, CRUMBS = 900 };
static const float SEED_SPACING = 2.1f, GOLDEN_TURN = 0.381966f;

// A gate, a nest, or one pile of an entity's.
typedef struct {
  const Entity *entity;
  int colony;       // of a nest
  const Pile *pile; // else NULL
  int seeds;
} Prop;

// How far from its middle a nest or a pile is drawn, in units. A pile's outermost seeds count.
static float nest_reach(const Colony *colony) { return 2.4f * colony->nest_radius; }
static float pile_reach(const Pile *pile, int seeds) {
  return pile->full_radius * max_float(2, seeds > 3 ? 1 + 2.8f / square_root((float)seeds) : 0);
}

static bool is_wanted(const Drawing *drawing, int layer, Vec2 middle, float reach) {
  Vec2 at = to_screen(drawing->camera, middle);
  return backdrop_wants(drawing, layer, box_around(&at, 1, reach * drawing->camera->zoom + 1));
}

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
  if (is_wanted(drawing, pen.layer, colony->nest, nest_reach(colony))) {
    draw_glow(drawing->frame, pen, vec_along(at, (Vec2){0.15f, 0.2f}, radius), 2.1f * radius);
    draw_sprite(drawing->frame, pen_with(pen, theme->mound), &drawing->view->textures.mound, at,
                (Vec2){3.3f * radius, 3.3f * radius}, (Vec2){1, 0});
    draw_crumbs(drawing, pen, at, radius);
  }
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
  const Vec2 back = vec_of_turns(-GOLDEN_TURN);
  Vec2 way = vec_of_turns((float)count * GOLDEN_TURN);
  for (int i = count - 1; i >= 0; i--) {
    way = vec_turn(way, back);
    uint32_t key =
        random_key((uint32_t)round_int(pile->centre.x + 4096 * pile->centre.y), (uint32_t)i);
    float rank = ((float)i + 0.5f) / (float)count;
    if (rank * (0.72f + 0.28f * random_unit(key, 0)) > share * (share < 1 ? 0.86f : 1)) continue;
    Vec2 lie = vec_of_turns(random_unit(key, 1));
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
  Pixel colour = pile->quality > 1 ? theme->rich_food : theme->food;
  colour = mix_colours(colour, theme->rock, 0.7f * (1 - pile->quality));
  Pen pen = {colour, BLEND_ALPHA, layer_of(layer, SLOT_PROP)};
  Vec2 at = to_screen(drawing->camera, pile->centre);
  float radius = pile->radius * drawing->camera->zoom, share = pile->radius / pile->full_radius;
  if (!is_wanted(drawing, pen.layer, pile->centre, pile_reach(pile, seeds))) return;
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

static void each_prop(const Drawing *drawing, void (*visit)(const Drawing *, Prop)) {
  const World *world = drawing->world;
  float wanted = 1, picture = (float)drawing->frame->width * (float)drawing->frame->height,
        pixels_left = MAX_OVERDRAW * picture;
  for (int i = 0; i < world->food.count; i++)
    wanted += seeds_wanted(drawing, &world->food.piles[i]);
  EACH_ENTITY(entity, drawing->layout) {
    if (entity_is(entity, ENTITY_GATE) && drawing->view->shown.gates)
      visit(drawing, (Prop){.entity = entity});
    for (int number = 0;
         number < world->colony_count && entity->kind == ENTITY_NEST && !entity->no_hole; number++)
      if (world->colonies[number].nest_id == entity->id)
        visit(drawing, (Prop){.entity = entity, .colony = number});
    if (!entity_is_food(entity)) continue;
    for (int i = food_find(&world->food, entity->id); i < world->food.count && pixels_left > 0;
         i++) {
      const Pile *pile = &world->food.piles[i];
      if (pile->id != entity->id) break;
      float seeds = seeds_wanted(drawing, pile),
            side = 2 * pile->full_radius * drawing->camera->zoom;
      if (seeds == 0) continue;
      visit(drawing, (Prop){entity, 0, pile, (int)(seeds * min_float(1, MOST_SEEDS / wanted))});
      pixels_left -= min_float(side * side, picture);
    }
  }
}

static void draw_prop(const Drawing *drawing, Prop prop) {
  if (prop.pile)
    draw_pile(drawing, prop.pile, prop.entity->layer, prop.seeds);
  else if (prop.entity->kind == ENTITY_NEST)
    draw_nest(drawing, prop.colony, prop.entity->layer);
  else
    draw_gate(drawing, prop.entity);
}

void props_draw(const Drawing *drawing) { each_prop(drawing, draw_prop); }

static Note pile_note(const Pile *pile, int seeds) {
  const float regrown = pile->left == 0 ? pile->growth / (float)pile->amount : -1;
  const float look[] = {pile->centre.x, pile->centre.y, pile->full_radius, pile->radius,
                        pile->quality,  regrown,        (float)seeds};
  return (Note){digest_add(0, look, sizeof look),
                box_around(&pile->centre, 1, pile_reach(pile, seeds))};
}

static Note nest_note(const Colony *colony, int number) {
  const float look[] = {colony->nest.x, colony->nest.y, colony->nest_radius, (float)number};
  return (Note){digest_add(0, look, sizeof look), box_around(&colony->nest, 1, nest_reach(colony))};
}

static Note gate_note(const Camera *camera, const Entity *gate) {
  const Vec2 ends[] = {shape_point(&gate->shape, 0), shape_point(&gate->shape, 1)};
  return (Note){digest_add(0, ends, sizeof ends),
                box_around(ends, 2, 4 * camera->density / camera->zoom)};
}

static void note_prop(const Drawing *drawing, Prop prop) {
  Note note = prop.pile ? pile_note(prop.pile, prop.seeds)
              : prop.entity->kind == ENTITY_NEST
                  ? nest_note(&drawing->world->colonies[prop.colony], prop.colony)
                  : gate_note(drawing->camera, prop.entity);
  note.look = digest_add(note.look, &prop.entity->layer, sizeof prop.entity->layer);
  backdrop_note(drawing, note);
}

void props_note(const Drawing *drawing) {
  if (drawing->view->backdrop.is_kept) each_prop(drawing, note_prop);
}
