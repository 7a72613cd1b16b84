// What a press, drag and release do, by the tool in hand.
#include <string.h>

#include "core/editor/editor.h"

// In CSS pixels: a press that moves less is a click, and a click finds an ant this near.
static const float CLICK_SLOP = 4, ANT_REACH = 18;

// What is drawn in front comes first; a hit beats a near miss, except on something thin.
const Entity *entity_at(const Layout *layout, Vec2 at, float reach) {
  const Entity *best = NULL;
  int best_rank = INT32_MIN;
  EACH_ENTITY(entity, layout) {
    float distance = shape_distance(&entity->shape, at);
    if (entity->hidden || distance > reach) continue;
    const bool is_ground = entity->kind >= ENTITY_SOURCE;
    int rank = 2 * entity->layer + !is_ground;
    if (is_ground && distance > 0) rank -= FRAME_LAYERS;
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
      if (vec_distance(ant_position(colony, ant), at) >= within + CELL) continue;
      float distance = vec_distance(ant_place(world, colony, ant, 0).at, at);
      if (distance >= within) continue;
      within = distance;
      nearest = colony->id[ant];
    }
  return nearest;
}

// A click follows the nearest ant, or lets go of the one that is followed.
static bool click(Editor *editor, const Run *run, Viewer *viewer, Vec2 at, Error *error) {
  const View *view = &viewer->view;
  Pick *pick = &editor->pick;
  *pick = (Pick){.number = pick->number + 1, .at = at, .ant = NO_ANT};
  const Entity *entity = entity_at(run_layout(run), at, 0);
  if (entity) memcpy(pick->entity, entity->name[0] ? entity->name : entity->group, NAME_SIZE);
  const bool lets_go = editor->options->following && view->watched.id != NO_ANT;
  if (!lets_go && editor->options->ants)
    pick->ant = nearest_ant(&run->world, at, ANT_REACH * view->camera.density / view->camera.zoom);
  editor->revision++;
  return !editor->options->following || viewer_watch(viewer, run, pick->ant, false, error);
}

// Until the reader has zoomed, a drag that begins among fish only scares them. Nor does a drag take
// the camera off an ant that the reader may not let go.
static bool drag_pans(const Editor *editor, const Run *run, const Viewer *viewer) {
  if (viewer->view.watched.id != NO_ANT) return editor->options->following;
  return !viewer->at_home || !run->world.shoal.count ||
         !water_depth(&run->world.terrain, to_world(editor->camera, editor->drag.pressed));
}

static bool use_tool(Editor *editor, Run *run, Viewer *viewer, FormicaryPointer event, Vec2 pixel,
                     Error *error) {
  const Drag *drag = &editor->drag;
  Vec2 at = to_world(editor->camera, pixel);
  if (editor->options->tool >= TOOL_SELECT)
    return !drag->down || selector_use(editor, run, event, at, error);
  if (editor->options->tool != TOOL_LOOK)
    return !drag->down || brush_stroke(editor, run, at, event, error);
  if (!editor->options->paused) run_scare(run, at);
  Vec2 by = vec_sub(pixel, drag->last);
  if (drag->down && drag->moved && drag_pans(editor, run, viewer))
    viewer_look(viewer, run, by.x, by.y, 0, 0, 1);
  if (drag->down && !drag->moved && event == FORMICARY_RELEASE)
    return click(editor, run, viewer, at, error);
  return true;
}

static void end_gesture(Editor *editor) {
  editor->strokes += tool_is_brush(editor->options->tool) && editor->gesture_has_step;
  editor->drag.down = editor->drag.boxing = editor->pen_down = false;
  editor_gesture(editor, false);
}

static void begin_gesture(Editor *editor) {
  editor_gesture(editor, false);
  editor_gesture(editor, true);
}

bool pen_touch(Editor *editor, Run *run, Error *error) {
  bool begins = !editor->pen_down;
  if (begins) begin_gesture(editor);
  editor->pen_down = true;
  return brush_stroke(editor, run, editor->camera->centre,
                      begins ? FORMICARY_PRESS : FORMICARY_RELEASE, error);
}

void pen_lift(Editor *editor) {
  if (editor->pen_down) end_gesture(editor);
}

bool editor_pointer(Editor *editor, Run *run, Viewer *viewer, FormicaryPointer event, float x,
                    float y, Error *error) {
  Drag *drag = &editor->drag;
  Vec2 pixel = {clamp_float(x, -1e5f, 1e5f), clamp_float(y, -1e5f, 1e5f)};
  if (event == FORMICARY_PRESS || event == FORMICARY_PRESS_ADDING) {
    pen_lift(editor);
    *drag = (Drag){.down = true,
                   .adding = event == FORMICARY_PRESS_ADDING,
                   .pressed = pixel,
                   .last = pixel,
                   .handle = -1};
    event = FORMICARY_PRESS;
    begin_gesture(editor);
  }
  drag->moved |= vec_distance(pixel, drag->pressed) > CLICK_SLOP * editor->camera->density;
  editor->hovering = event != FORMICARY_LEAVE;
  bool ok = !editor->hovering || use_tool(editor, run, viewer, event, pixel, error);
  if (!drag->down || drag->moved) drag->last = pixel;
  if (drag->down && (event == FORMICARY_RELEASE || event == FORMICARY_LEAVE)) end_gesture(editor);
  return ok;
}

void editor_draw_tool(const Editor *editor, const Run *run, const Drawing *drawing) {
  if (editor->options->tool >= TOOL_SELECT) {
    selector_draw(editor, run, drawing);
  } else if (editor->options->tool != TOOL_LOOK && (editor->hovering || editor->pen_down)) {
    Pen pen = {with_alpha(drawing->theme->ink, 0.8f), BLEND_ALPHA, LAYER_OVERLAY};
    Vec2 at = editor->pen_down ? camera_middle(drawing->camera) : editor->drag.last;
    draw_circle_outline(drawing->frame, pen, at, brush_radius(editor) * drawing->camera->zoom,
                        1.5f * drawing->camera->density);
  }
}
