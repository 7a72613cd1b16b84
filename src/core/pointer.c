// What a press, drag and release do, by the tool in hand.
#include "core/session.h"

// In CSS pixels: a press that moves less is a click, and a click finds an ant this near.
static const float CLICK_SLOP = 4, ANT_REACH = 18;
enum { SCARE_TICKS = 20 };

static void watch_nearest_ant(Formicary *f, Vec2 at) {
  World *world = &f->world;
  float nearest = ANT_REACH * f->view.camera.density / f->view.camera.zoom;
  bool was_watching = f->view.watched.id != NO_ANT;
  f->view.watched.id = NO_ANT;
  for (int number = 0; number < world->colony_count && !was_watching; number++)
    for (int ant = 0; ant < world->colonies[number].out; ant++) {
      float distance = vec_distance(ant_position(&world->colonies[number], ant), at);
      if (distance >= nearest) continue;
      nearest = distance;
      f->view.watched = (AntPlace){world->colonies[number].id[ant], number, ant};
      session_leave_home(f);
    }
  if (was_watching) session_go_home(f);
}

static void look(Formicary *f, FormicaryPointer event, Vec2 pixel, Vec2 at) {
  f->world.shoal.scare = at;
  if (!f->options.paused) f->world.shoal.scared_until = f->world.tick + SCARE_TICKS;
  Vec2 by = vec_sub(pixel, f->drag.last);
  if (f->drag.down && f->drag.moved) formicary_look(f, by.x, by.y, 0, 0, 1);
  if (f->drag.down && !f->drag.moved && event == FORMICARY_RELEASE) watch_nearest_ant(f, at);
}

static bool use_tool(Formicary *f, FormicaryPointer event, Vec2 pixel) {
  Vec2 at = to_world(&f->view.camera, pixel);
  if (f->options.tool == TOOL_LOOK) {
    look(f, event, pixel, at);
    return true;
  }
  if (!f->drag.down) return true;
  if (f->options.tool < TOOL_SELECT) return brush_stroke(f, at, event);
  if (event == FORMICARY_PRESS) return selection_press(f, at);
  if (f->drag.moved && !f->selected) look(f, event, pixel, at);
  return !f->drag.moved || selection_drag(f, at);
}

bool formicary_pointer(Formicary *f, FormicaryPointer event, float x, float y) {
  Drag *drag = &f->drag;
  Vec2 pixel = {clamp_float(x, -1e5f, 1e5f), clamp_float(y, -1e5f, 1e5f)};
  if (event == FORMICARY_PRESS) {
    *drag = (Drag){.down = true, .pressed = pixel, .last = pixel, .handle = -1};
    formicary_gesture(f, false);
    formicary_gesture(f, true);
  }
  drag->moved |= vec_distance(pixel, drag->pressed) > CLICK_SLOP * f->view.camera.density;
  f->hovering = event != FORMICARY_LEAVE;
  bool ok = !f->hovering || use_tool(f, event, pixel);
  if (!drag->down || drag->moved) drag->last = pixel;
  if (drag->down && (event == FORMICARY_RELEASE || event == FORMICARY_LEAVE)) {
    drag->down = false;
    formicary_gesture(f, false);
  }
  return ok;
}
