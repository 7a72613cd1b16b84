// Placing, picking, dragging and resizing entities. Every change is a command.
#include "core/session.h"
#include "scene/commands.h"

// In CSS pixels.
static const float GRAB = 14, NEW_SIZE = 40;

const Entity *selection(const Formicary *f) {
  return layout_find(&f->script.saved.layout, f->selected);
}

void formicary_select(Formicary *f, uint32_t id, bool group) {
  f->selected = id;
  const Entity *entity = selection(f);
  f->selected = entity ? id : 0;
  f->group_selected = group && entity && entity->group[0];
  f->revision++;
}

bool selection_lists(const Formicary *f, const Entity *entity) {
  if (entity == f->script.saved.layout.entities || entity->name[0] ||
      !keyword_starts_with(entity->group, STROKE_GROUP))
    return true;
  return strcmp(entity->group, entity[-1].group) != 0 || entity->id == f->selected;
}

bool selection_command(Formicary *f, const char *verb, const char *arguments) {
  if (!selection(f)) return fail(&f->error, "nothing is selected");
  Text target = {0};
  if (f->group_selected && selection(f)->group[0])
    word_write(selection(f)->group, &target);
  else
    text_print(&target, "@%u", (unsigned)f->selected);
  bool ok = session_command(f, "%s %s %s", verb, text_string(&target), arguments);
  text_free(&target);
  return ok;
}

bool selection_move(Formicary *f, Vec2 by) {
  char arguments[32];
  format_into(arguments, sizeof arguments, "%d %d", round_int(by.x), round_int(by.y));
  return selection_command(f, "move", arguments);
}

bool formicary_edit(Formicary *f, const char *key, const char *value) {
  Text change = {0};
  bool ok, scales = same_keyword(key, "scale");
  if (!scales) {
    word_write(key, &change);
    text_add(&change, "=");
  }
  word_write(value, &change);
  if (strpbrk(text_string(&change), "\r\n")) {
    ok = fail(&f->error, "a value must be on one line");
  } else if (scales) {
    Words words;
    float percent = 0;
    ok = words_split(&words, change.chars, change.length, &f->error) &&
         words_number(&words, "the scale", 1, 10000, &percent);
    text_clear(&change);
    text_add_number(&change, percent / 100);
    ok = ok && selection_command(f, "scale", text_string(&change));
  } else {
    ok = selection_command(f, "edit", text_string(&change));
  }
  text_free(&change);
  return ok;
}

// A group has only the properties that every entity has.
bool selection_field(const Formicary *f, int n, char key[NAME_SIZE], Text *value,
                     const char **choices) {
  const Entity *entity = selection(f);
  text_clear(value);
  *choices = NULL;
  if (!entity) return false;
  for (int number = 0; !f->group_selected && entity_number_name(entity, number, key); number++)
    if (n-- == 0) {
      text_add_number(value, entity->shape.v[number]);
      return true;
    }
  for (const Property *property = PROPERTIES; property < PROPERTIES + PROPERTY_TOTAL; property++) {
    bool shared =
        property->kinds == (1u << ENTITY_KINDS) - 1 && strcmp(property->name, "name") != 0;
    if (!(f->group_selected ? shared : property->kinds >> entity->kind & 1) || n-- > 0) continue;
    format_into(key, NAME_SIZE, "%s", property->name);
    *choices = property->choices;
    if (property->type == PROPERTY_TEXT)
      text_add(value, (const char *)entity + property->offset);
    else
      property_write(entity, property, value);
    return true;
  }
  format_into(key, NAME_SIZE, "scale");
  text_add(value, "100");
  return n == 0;
}

// A rectangle is resized by its far corner, a circle by its rim, and the others by their points.
static int handles_of(const Entity *entity, Vec2 handles[3]) {
  const Shape *shape = &entity->shape;
  for (int i = 0; i < 3; i++) handles[i] = shape_point(shape, i);
  if (shape->kind == SHAPE_RECT) handles[0] = shape_extent(shape).high;
  if (shape->kind == SHAPE_CIRCLE) handles[0].x += shape->v[2];
  return entity->kind == ENTITY_WAYPOINT ? 0 : shape_points(shape->kind);
}

static bool drag_handle(Formicary *f, const Entity *entity, Vec2 at) {
  Vec2 from = vec_sub(at, shape_point(&entity->shape, 0));
  unsigned id = entity->id;
  int n = f->drag.handle + 1;
  if (entity->shape.kind == SHAPE_RECT)
    return session_command(f, "edit @%u w=%d h=%d", id, max_int(round_int(from.x), CELL),
                           max_int(round_int(from.y), CELL));
  if (entity->shape.kind == SHAPE_CIRCLE)
    return session_command(f, "edit @%u r=%d", id, max_int(round_int(vec_length(from)), CELL));
  return session_command(f, "edit @%u x%d=%d y%d=%d", id, n, round_int(at.x), n, round_int(at.y));
}

bool selection_drag(Formicary *f, Vec2 at) {
  if (!selection(f)) return true;
  if (f->drag.handle >= 0) return drag_handle(f, selection(f), at);
  Vec2 by = {(float)round_int(at.x - f->drag.reached.x),
             (float)round_int(at.y - f->drag.reached.y)};
  if (by.x == 0 && by.y == 0) return true;
  if (!selection_move(f, by)) return false;
  f->drag.reached = vec_add(f->drag.reached, by);
  return true;
}

static float in_units(const Formicary *f, float css_pixels) {
  return css_pixels * f->view.camera.density / f->view.camera.zoom;
}

static bool has_name(const Layout *layout, const char *name) {
  EACH_ENTITY(entity, layout)
    if (!strcmp(entity->name, name)) return true;
  return false;
}

// A new entity has a handy size; dragging on from the press resizes it.
static bool place(Formicary *f, Vec2 at) {
  float x = (float)round_int(at.x), y = (float)round_int(at.y),
        s = (float)max_int(round_int(in_units(f, NEW_SIZE) / 2), CELL);
  const Shape shapes[] = {{SHAPE_RECT, {x, y, 4 * s, 3 * s}},
                          {SHAPE_CIRCLE, {x, y, s}},
                          {SHAPE_LINE, {x, y, x, y + 4 * s, 12}},
                          {SHAPE_TRIANGLE, {x, y, x - 2 * s, y + 3 * s, x + 2 * s, y + 3 * s}}};
  Entity entity = {.kind = (EntityKind)(f->options.tool - TOOL_ADD), .quality = 1, .size = 90};
  entity.shape = shapes[entity_is_terrain(&entity)   ? f->options.shape
                        : entity.kind == ENTITY_GATE ? SHAPE_LINE
                                                     : SHAPE_CIRCLE];
  entity.amount = entity.kind == ENTITY_FOOD ? 2000 : entity.kind == ENTITY_POND ? 60 : 0;
  for (int n = 1;
       entity.kind == ENTITY_GATE && (n == 1 || has_name(&f->script.saved.layout, entity.name));
       n++)
    format_into(entity.name, NAME_SIZE, "gate-%d", n);
  Text command = {0};
  entity_write(&entity, &command);
  bool ok = session_command(f, "%s", text_string(&command));
  text_free(&command);
  formicary_select(f, ok ? f->script.saved.layout.next_id - 1 : 0, false);
  f->drag.handle = entity.kind == ENTITY_WAYPOINT ? -1 : shape_points(entity.shape.kind) - 1;
  // Ground is built of many pieces, so its tool stays in hand.
  if (!entity_is_terrain(&entity)) f->options.tool = TOOL_SELECT;
  return ok;
}

// What is drawn in front is picked first; a hit beats a near miss, except on something thin.
static const Entity *pick(const Formicary *f, Vec2 at) {
  const Entity *best = NULL;
  float best_rank = -1e9f;
  EACH_ENTITY(entity, &f->script.saved.layout) {
    float distance = shape_distance(&entity->shape, at);
    if (entity->hidden != 0 || distance > in_units(f, GRAB / 2)) continue;
    float rank = entity->layer + (entity_is_terrain(entity) ? distance > 0 ? -4000.0f : 0 : 0.5f);
    if (rank < best_rank) continue;
    best = entity;
    best_rank = rank;
  }
  return best;
}

bool selection_press(Formicary *f, Vec2 at) {
  f->drag.reached = at;
  if (f->options.tool >= TOOL_ADD) return place(f, at);
  Vec2 handles[3] = {0};
  const Entity *held = f->group_selected ? NULL : selection(f);
  for (int i = 0, count = held ? handles_of(held, handles) : 0; i < count; i++) {
    float distance = vec_distance(handles[i], at);
    if (distance < in_units(f, GRAB) && distance < vec_distance(shape_centre(&held->shape), at))
      f->drag.handle = i;
  }
  const Entity *picked = pick(f, at);
  if (f->drag.handle < 0 && (!picked || picked != held))
    formicary_select(f, picked ? picked->id : 0, true);
  return true;
}

void selection_draw(const Formicary *f, const Stage *stage) {
  enum { MOST_OUTLINED = 400 };
  if (f->options.tool < TOOL_SELECT) return;
  const Entity *held = selection(f);
  float unit = stage->camera->density;
  Pen accent = {stage->theme->accent, BLEND_ALPHA, LAYER_OVERLAY};
  int outlined = 0;
  EACH_ENTITY(entity, &f->script.saved.layout) {
    bool chosen =
        entity == held || (held && f->group_selected && !strcmp(entity->group, held->group));
    bool unseen = entity->kind == ENTITY_WAYPOINT && entity->hidden == 0;
    if ((chosen || unseen) && (outlined++ < MOST_OUTLINED || entity == held))
      overlay_shape(stage, chosen ? accent : pen_with(accent, stage->theme->ink), &entity->shape,
                    2 * unit);
  }
  Vec2 handles[3] = {0};
  for (int i = 0, count = held && !f->group_selected ? handles_of(held, handles) : 0; i < count;
       i++) {
    draw_circle(stage->frame, accent, to_screen(stage->camera, handles[i]), 7 * unit);
    draw_circle(stage->frame, pen_with(accent, stage->theme->paper),
                to_screen(stage->camera, handles[i]), 4 * unit);
  }
}
