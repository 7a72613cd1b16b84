// What a press, drag and release do, by the tool in hand.
#include "core/session.h"

// In CSS pixels: a press that moves less is a click, and a click finds an ant this near.
static const float CLICK_SLOP = 4, ANT_REACH = 18;

// What is drawn in front comes first; a hit beats a near miss, except on something thin.
const Entity *entity_at(const Layout *layout, Vec2 at, float reach) {
  const Entity *best = NULL;
  int best_rank = INT32_MIN;
  EACH_ENTITY(entity, layout) {
    float distance = shape_distance(&entity->shape, at);
    if (entity->hidden || distance > reach) continue;
    int rank = 2 * entity->layer + !entity_is_terrain(entity);
    if (entity_is_terrain(entity) && distance > 0) rank -= FRAME_LAYERS;
    if (rank < best_rank) continue;
    best = entity;
    best_rank = rank;
  }
  return best;
}

static int32_t nearest_ant(const World *world, Vec2 at, float within) {
  int32_t nearest = NO_ANT;
  for (const Colony *colony = world->colonies; colony < world->colonies + world->colony_count;
       colony++)
    for (int ant = 0; ant < colony->out; ant++) {
      float distance = vec_distance(ant_position(colony, ant), at);
      if (distance >= within) continue;
      within = distance;
      nearest = colony->id[ant];
    }
  return nearest;
}

// A click follows the nearest ant, or lets go of the one that is followed.
static void click(Formicary *f, Vec2 at) {
  const View *view = &f->viewer.view;
  Pick *pick = &f->editor.pick;
  *pick = (Pick){.number = pick->number + 1, .at = at, .ant = NO_ANT};
  const Entity *entity = entity_at(run_layout(&f->run), at, 0);
  if (entity) memcpy(pick->entity, entity->name[0] ? entity->name : entity->group, NAME_SIZE);
  if (view->watched.id == NO_ANT && f->options.ants)
    pick->ant =
        nearest_ant(&f->run.world, at, ANT_REACH * view->camera.density / view->camera.zoom);
  formicary_watch(f, pick->ant, false);
  f->revision++;
}

static bool use_tool(Formicary *f, FormicaryPointer event, Vec2 pixel) {
  const Drag *drag = &f->editor.drag;
  Vec2 at = to_world(&f->viewer.view.camera, pixel);
  if (f->options.tool >= TOOL_SELECT) return !drag->down || selector_use(f, event, at);
  if (f->options.tool != TOOL_LOOK) return !drag->down || brush_stroke(f, at, event);
  if (!f->options.paused) run_scare(&f->run, at);
  Vec2 by = vec_sub(pixel, drag->last);
  if (drag->down && drag->moved) formicary_look(f, by.x, by.y, 0, 0, 1);
  if (drag->down && !drag->moved && event == FORMICARY_RELEASE) click(f, at);
  return true;
}

static void end_gesture(Formicary *f) {
  Editor *editor = &f->editor;
  editor->strokes += tool_is_brush(f->options.tool) && editor->gesture_has_step;
  editor->drag.down = editor->drag.boxing = editor->pen_down = false;
  formicary_gesture(f, false);
}

static void begin_gesture(Formicary *f) {
  formicary_gesture(f, false);
  formicary_gesture(f, true);
}

bool pen_touch(Formicary *f) {
  bool begins = !f->editor.pen_down;
  if (begins) begin_gesture(f);
  f->editor.pen_down = true;
  return brush_stroke(f, f->viewer.view.camera.centre,
                      begins ? FORMICARY_PRESS : FORMICARY_RELEASE);
}

void pen_lift(Formicary *f) {
  if (f->editor.pen_down) end_gesture(f);
}

bool formicary_pointer(Formicary *f, FormicaryPointer event, float x, float y) {
  Drag *drag = &f->editor.drag;
  Vec2 pixel = {clamp_float(x, -1e5f, 1e5f), clamp_float(y, -1e5f, 1e5f)};
  if (event == FORMICARY_PRESS || event == FORMICARY_PRESS_ADDING) {
    pen_lift(f);
    *drag = (Drag){.down = true,
                   .adding = event == FORMICARY_PRESS_ADDING,
                   .pressed = pixel,
                   .last = pixel,
                   .handle = -1};
    event = FORMICARY_PRESS;
    begin_gesture(f);
  }
  drag->moved |= vec_distance(pixel, drag->pressed) > CLICK_SLOP * f->viewer.view.camera.density;
  f->editor.hovering = event != FORMICARY_LEAVE;
  bool ok = !f->editor.hovering || use_tool(f, event, pixel);
  if (!drag->down || drag->moved) drag->last = pixel;
  if (drag->down && (event == FORMICARY_RELEASE || event == FORMICARY_LEAVE)) end_gesture(f);
  return ok;
}
