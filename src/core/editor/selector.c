// The tools that place, pick, drag and resize entities. Every change is a command.
#include "core/editor/editor.h"
#include "scene/commands.h"

// In CSS pixels.
static const float GRAB = 14, NEW_SIZE = 40;
// However small a selected circle is, a press this near its middle moves it, and its handle lies
// further out.
static const float CIRCLE_BODY = 18, LEAST_HANDLE_RADIUS = 28;

static float in_units(const Editor *editor, float css_pixels) {
  return css_pixels * editor->camera->density / editor->camera->zoom;
}

// Selects what the last change has added. `before` is the layout's next id before it.
static bool select_new(Editor *editor, const Run *run, uint32_t before, int count_before,
                       bool group, Error *error) {
  const Layout *layout = run_layout(run);
  chosen_clear(&editor->chosen);
  for (int i = 0; i < layout->count; i++) {
    const Entity *entity = &layout->entities[i];
    // What was added as a timed command has no id from that count, and comes last.
    bool is_new = layout->next_id == before ? i >= count_before
                                            : entity->id >= before && entity->id < layout->next_id;
    if (is_new && !selection_add(editor, entity, group, error)) return false;
  }
  return true;
}

bool selector_command(Editor *editor, Run *run, const char *verb, const char *arguments,
                      Error *error) {
  const Layout *layout = run_layout(run);
  if (!selection(editor, run)) return fail_as(error, FORMICARY_STATE, "nothing is selected");
  EACH_ENTITY(entity, layout)
    if (entity->locked && selection_has(editor, entity))
      return fail_as(error, FORMICARY_LOCKED, "that %s is locked", COMMANDS[entity->kind].name);
  Text commands = {0};
  for (int i = 0; i < editor->chosen.count; i++) {
    const Chosen *chosen = &editor->chosen.items[i];
    const Entity *entity = layout_find(layout, chosen->id);
    if (!entity) continue;
    text_print(&commands, "%s ", verb);
    target_write(layout, entity, chosen->group[0], &commands);
    text_print(&commands, " %s\n", arguments);
  }
  uint32_t next_id = layout->next_id;
  int count = layout->count;
  if (!editor_run_text(editor, run, &commands, error)) return false;
  if (layout->count > count)
    return select_new(editor, run, next_id, count, selection_is_group(editor), error);
  if (layout->count < count) chosen_clear(&editor->chosen);
  return true;
}

// A rectangle is resized by its far corner, a circle by its rim, and the others by their points.
static int handles_of(const Editor *editor, const Run *run, Vec2 handles[3]) {
  const Entity *entity = selection(editor, run);
  if (!entity || editor->chosen.count > 1 || selection_is_group(editor) || entity->locked ||
      entity->kind == ENTITY_WAYPOINT)
    return 0;
  const Shape *shape = &entity->shape;
  for (int i = 0; i < 3; i++) handles[i] = shape_point(shape, i);
  if (shape->kind == SHAPE_RECT) handles[0] = shape_extent(shape).high;
  if (shape->kind == SHAPE_CIRCLE)
    handles[0].x += max_float(shape->v[2], in_units(editor, LEAST_HANDLE_RADIUS));
  return shape_points(shape->kind);
}

static bool drag_handle(Editor *editor, Run *run, const Entity *entity, Vec2 at, Error *error) {
  const Drag *drag = &editor->drag;
  Vec2 from = vec_sub(at, drag->anchor);
  unsigned id = entity->id;
  int n = drag->handle + 1;
  if (entity->shape.kind == SHAPE_RECT) {
    int width = max_int(round_int(abs_float(from.x)), CELL),
        height = max_int(round_int(abs_float(from.y)), CELL);
    return editor_command(editor, run, error, "edit @%u x=%d y=%d w=%d h=%d", id,
                          round_int(drag->anchor.x) - (from.x < 0 ? width : 0),
                          round_int(drag->anchor.y) - (from.y < 0 ? height : 0), width, height);
  }
  if (entity->shape.kind == SHAPE_CIRCLE)
    return editor_command(editor, run, error, "edit @%u r=%d", id,
                          max_int(round_int(vec_length(from)), CELL));
  // A new triangle has its tip at the press and the corners of its base either side of that.
  if (entity->shape.kind == SHAPE_TRIANGLE && editor->options->tool >= TOOL_ADD)
    return editor_command(editor, run, error, "edit @%u x2=%d y2=%d x3=%d y3=%d", id,
                          round_int(drag->anchor.x - from.x), round_int(at.y), round_int(at.x),
                          round_int(at.y));
  return editor_command(editor, run, error, "edit @%u x%d=%d y%d=%d", id, n, round_int(at.x), n,
                        round_int(at.y));
}

// Food that moves with anything else may be taking its ground along, so only food alone is checked.
static bool check_food_move(const Editor *editor, const Run *run, Vec2 by, Error *error) {
  EACH_ENTITY(entity, run_layout(run))
    if (entity->kind != ENTITY_FOOD && selection_has(editor, entity)) return true;
  EACH_ENTITY(entity, run_layout(run)) {
    const Vec2 to = vec_add(shape_centre(&entity->shape), by);
    if (selection_has(editor, entity) && !check_food_place(run, to, entity->shape.v[2], error))
      return false;
  }
  return true;
}

static bool drag_selection(Editor *editor, Run *run, FormicaryPointer event, Vec2 at,
                           Error *error) {
  Drag *drag = &editor->drag;
  if (!selection(editor, run)) return true;
  if (drag->handle >= 0) return drag_handle(editor, run, selection(editor, run), at, error);
  int dx = round_int(at.x - drag->reached.x), dy = round_int(at.y - drag->reached.y);
  if (!dx && !dy) return true;
  // Food waits at its last good place while the pointer passes over rock.
  if (!check_food_move(editor, run, (Vec2){(float)dx, (float)dy}, error))
    return event != FORMICARY_RELEASE;
  char arguments[32];
  format_into(arguments, sizeof arguments, "%d %d", dx, dy);
  if (!selector_command(editor, run, "move", arguments, error)) return false;
  drag->reached = vec_add(drag->reached, (Vec2){(float)dx, (float)dy});
  return true;
}

static void name_gate(const Layout *layout, Entity *gate) {
  bool taken = true;
  for (int n = 1; taken; n++) {
    format_into(gate->name, NAME_SIZE, "gate-%d", n);
    taken = false;
    EACH_ENTITY(entity, layout) taken = taken || entity_is_called(entity, gate->name);
  }
}

// The scene's first scent or kind of grain. If it has none, it gets one.
static void give_material(const RuleSet *rule_set, Entity *entity, Text *commands) {
  const bool is_source = entity->kind == ENTITY_SOURCE;
  const char *first = rule_set_name(rule_set, is_source ? NAMED_SCENT : NAMED_GRAIN, 0);
  format_into(entity->material, NAME_SIZE, "%s", *first ? first : is_source ? "lure" : "sand");
  if (is_source && !*first) text_print(commands, "scent %s\n", entity->material);
  entity->rate = is_source ? 1 : 0;
  entity->amount = is_source ? 0 : FULL;
}

// A new entity has a handy size; dragging on from the press resizes it.
static bool place(Editor *editor, Run *run, Vec2 at, Error *error) {
  const Layout *layout = run_layout(run);
  float x = (float)round_int(at.x), y = (float)round_int(at.y);
  float size = (float)max_int(round_int(in_units(editor, NEW_SIZE) / 2), CELL);
  const Shape shapes[] = {
      {SHAPE_RECT, {x, y, 4 * size, 3 * size}},
      {SHAPE_CIRCLE, {x, y, size}},
      {SHAPE_LINE, {x, y, x, y + 4 * size, 12}},
      {SHAPE_TRIANGLE, {x, y, x - 2 * size, y + 3 * size, x + 2 * size, y + 3 * size}}};
  Entity entity = entity_of_kind((EntityKind)(editor->options->tool - TOOL_ADD));
  bool any_shape = COMMANDS[entity.kind].traits & TAKES_SHAPE;
  entity.shape = shapes[entity.kind == ENTITY_GATE ? SHAPE_LINE : SHAPE_CIRCLE];
  if (any_shape) entity.shape = shapes[editor->options->shape];
  if (entity.kind == ENTITY_FOOD && !check_food_place(run, at, size, error)) {
    editor->drag.down = false;
    editor_gesture(editor, false);
    return false;
  }
  if (entity.kind == ENTITY_FOOD) entity.amount = 2000;
  if (entity.kind == ENTITY_CRUMBS) entity.pieces = entity.amount = 30;
  if (entity.kind == ENTITY_POND) entity.amount = 60;
  if (entity.kind == ENTITY_GATE) name_gate(layout, &entity);
  Text line = {0};
  if (entity.kind == ENTITY_SOURCE || entity.kind == ENTITY_GRAINS)
    give_material(layout->rule_set, &entity, &line);
  entity_write(&entity, NULL, &line);
  uint32_t next_id = layout->next_id;
  int count = layout->count;
  chosen_clear(&editor->chosen);
  if (!editor_run_text(editor, run, &line, error)) return false;
  if (!select_new(editor, run, next_id, count, false, error)) return false;
  editor->drag.anchor = (Vec2){x, y};
  editor->drag.handle = entity.kind == ENTITY_WAYPOINT ? -1 : shape_points(entity.shape.kind) - 1;
  // Ground is built of many pieces, so its tool stays in hand.
  if (!entity_is_terrain(&entity)) editor->options->tool = TOOL_SELECT;
  return true;
}

static bool grab_handle(Editor *editor, const Run *run, Vec2 at) {
  Vec2 handles[3];
  for (int i = 0, count = handles_of(editor, run, handles); i < count; i++) {
    const Shape *shape = &selection(editor, run)->shape;
    float distance = vec_distance(handles[i], at);
    if (distance >= in_units(editor, GRAB) || distance >= vec_distance(shape_centre(shape), at))
      continue;
    editor->drag.handle = i;
    editor->drag.anchor = shape_point(shape, 0);
    // The radius must not jump out to a handle that lies beyond the rim.
    if (shape->kind == SHAPE_CIRCLE)
      editor->drag.anchor.x +=
          max_float(min_float(at.x, handles[i].x) - shape->v[0] - shape->v[2], 0);
  }
  return editor->drag.handle >= 0;
}

static bool is_on_selected_circle(const Editor *editor, const Run *run, Vec2 at) {
  const Entity *entity = selection(editor, run);
  if (!entity || entity->hidden || entity->shape.kind != SHAPE_CIRCLE) return false;
  return vec_distance(shape_centre(&entity->shape), at) < in_units(editor, CIRCLE_BODY);
}

static bool press(Editor *editor, const Run *run, Vec2 at, Error *error) {
  Drag *drag = &editor->drag;
  const bool is_on_circle = is_on_selected_circle(editor, run, at);
  if (!drag->adding && !is_on_circle && grab_handle(editor, run, at)) return true;
  const Entity *picked = entity_at(run_layout(run), at, in_units(editor, GRAB / 2));
  if (is_on_circle && (!picked || entity_is_terrain(picked))) picked = selection(editor, run);
  drag->anchor = at;
  drag->boxing = !picked || drag->adding;
  if (drag->adding || (picked && selection_has(editor, picked))) return true;
  return selection_set(editor, run, picked ? picked->id : 0, true, error);
}

static Extent dragged_box(const Drag *drag) {
  return extent_union((Extent){drag->anchor, drag->anchor}, (Extent){drag->reached, drag->reached});
}

// A box takes what lies wholly in it, and a click with Shift what is under it.
static bool end_box(Editor *editor, const Run *run, Vec2 at, Error *error) {
  const Layout *layout = run_layout(run);
  if (!editor->drag.moved) {
    const Entity *picked = entity_at(layout, at, in_units(editor, GRAB / 2));
    return !picked || selection_toggle(editor, run, picked->id, true, error);
  }
  Extent box = dragged_box(&editor->drag);
  EACH_ENTITY(entity, layout) {
    Extent extent = shape_extent(&entity->shape);
    bool inside = extent.low.x >= box.low.x && extent.low.y >= box.low.y &&
                  extent.high.x <= box.high.x && extent.high.y <= box.high.y;
    if (inside && !entity->hidden && !selection_add(editor, entity, true, error)) return false;
  }
  return true;
}

bool selector_use(Editor *editor, Run *run, FormicaryPointer event, Vec2 at, Error *error) {
  Drag *drag = &editor->drag;
  if (event == FORMICARY_PRESS || drag->boxing) drag->reached = at;
  if (event == FORMICARY_PRESS && editor->options->tool >= TOOL_ADD)
    return place(editor, run, at, error);
  if (event == FORMICARY_PRESS && !press(editor, run, at, error)) return false;
  if (event == FORMICARY_RELEASE && drag->boxing) return end_box(editor, run, at, error);
  return drag->boxing || !drag->moved || drag_selection(editor, run, event, at, error);
}

// Past MOST_OUTLINED, one box goes round the whole selection, so that none of it looks left out.
static void draw_outlines(const Editor *editor, const Drawing *drawing, Pen accent) {
  enum { MOST_OUTLINED = 400 };
  float width = 2 * drawing->camera->density;
  Extent all = {{1e9f, 1e9f}, {-1e9f, -1e9f}};
  int count = 0;
  EACH_ENTITY(entity, drawing->layout) {
    if (selection_has(editor, entity)) {
      all = extent_union(all, shape_extent(&entity->shape));
      if (count++ < MOST_OUTLINED) overlay_shape(drawing, accent, &entity->shape, width);
    } else if (entity_is(entity, ENTITY_WAYPOINT) || entity_is(entity, ENTITY_SOURCE)) {
      overlay_shape(drawing, pen_with(accent, drawing->theme->ink), &entity->shape, width);
    }
  }
  if (count <= MOST_OUTLINED) return;
  Vec2 size = vec_sub(all.high, all.low);
  Shape box = {SHAPE_RECT, {all.low.x, all.low.y, size.x, size.y}};
  overlay_shape(drawing, accent, &box, width);
}

void selector_draw(const Editor *editor, const Run *run, const Drawing *drawing) {
  float unit = drawing->camera->density;
  Pen accent = {drawing->theme->accent, BLEND_ALPHA, LAYER_OVERLAY};
  draw_outlines(editor, drawing, accent);
  Vec2 handles[3] = {{0}};
  for (int i = 0, count = handles_of(editor, run, handles); i < count; i++) {
    draw_circle(drawing->frame, accent, to_screen(drawing->camera, handles[i]), 7 * unit);
    draw_circle(drawing->frame, pen_with(accent, drawing->theme->paper),
                to_screen(drawing->camera, handles[i]), 4 * unit);
  }
  if (!editor->drag.boxing) return;
  Extent box = dragged_box(&editor->drag);
  draw_rect_outline(drawing->frame, accent, to_screen(drawing->camera, box.low),
                    to_screen(drawing->camera, box.high), unit);
}
