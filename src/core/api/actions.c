// What buttons and keys do, the same in the page and in the native window.
#include "core/api/actions.h"

#include "core/api/session.h"

// name, keys, help
// clang-format off
#define ACTIONS(X) \
  X(pause, "space", "Play or pause") \
  X(step, ".", "One tick") \
  X(restart, "r", "Restart") \
  X(faster, "f", "Fast-forward") \
  X(left, "a arrowleft", "Pan left") \
  X(right, "d arrowright", "Pan right") \
  X(up, "w arrowup", "Pan up") \
  X(down, "s arrowdown", "Pan down") \
  X(closer, "+ =", "Zoom in") \
  X(farther, "-", "Zoom out") \
  X(home, "0", "Reset the view") \
  X(look, "1", "Look") \
  X(food, "2", "Food brush") \
  X(wall, "3", "Wall brush") \
  X(mud, "4", "Mud brush") \
  X(erase, "5", "Eraser") \
  X(select, "6", "Select") \
  X(thinner, "[", "Smaller brush") \
  X(thicker, "]", "Larger brush") \
  X(use, "enter", "Use the tool in the middle of the view. A brush draws on as you pan, until Enter again") \
  X(nudge_left, "shift+arrowleft", "Move the selection left") \
  X(nudge_right, "shift+arrowright", "Move the selection right") \
  X(nudge_up, "shift+arrowup", "Move the selection up") \
  X(nudge_down, "shift+arrowdown", "Move the selection down") \
  X(duplicate, "ctrl+d", "Duplicate the selection") \
  X(delete, "delete backspace", "Delete the selection") \
  X(undo, "ctrl+z", "Undo") \
  X(redo, "ctrl+y ctrl+shift+z", "Redo") \
  X(batch, "b", "Batching on or off") \
  X(lift, "", "End the stroke that the keys are drawing") \
  X(forget, "", "Forget the steps that could be undone")
// clang-format on

#define AS_ACTION_ID(name, ...) ACTION_##name,
typedef enum { ACTIONS(AS_ACTION_ID) } Action;
#define AS_ACTION_INFO(name, keys, help) {#name, keys, help},
const ActionInfo ACTION_INFO[] = {ACTIONS(AS_ACTION_INFO)};
const int ACTION_COUNT = COUNT_OF(ACTION_INFO);

static const Vec2 WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static const float PAN_STEP = 48, ZOOM_STEP = 1.4f; // CSS pixels, and a factor

const char *formicary_action_of_key(const char *key) {
  size_t length = strlen(key);
  for (int i = 0; i < ACTION_COUNT; i++)
    for (const char *at = ACTION_INFO[i].keys; *at; at += strspn(at, " ")) {
      size_t word = strcspn(at, " ");
      if (word == length && !strncmp(at, key, length)) return ACTION_INFO[i].name;
      at += word;
    }
  return NULL;
}

static bool pan(Formicary *f, Vec2 way) {
  Vec2 by = vec_scale(way, -PAN_STEP * f->viewer.view.camera.density);
  formicary_look(f, by.x, by.y, 0, 0, 1);
  return !f->editor.pen_down || pen_touch(&f->editor, &f->run, &f->error);
}

static bool nudge(Formicary *f, Vec2 way) {
  char arguments[32];
  format_into(arguments, sizeof arguments, "%d %d", (int)way.x * CELL, (int)way.y * CELL);
  return selector_command(&f->editor, &f->run, "move", arguments, &f->error);
}

static bool use_tool(Formicary *f, Vec2 middle) {
  int tool = f->options.tool;
  if (f->editor.pen_down) {
    pen_lift(&f->editor);
    return true;
  }
  if (tool == TOOL_WALL || tool == TOOL_MUD || tool == TOOL_ERASE)
    return pen_touch(&f->editor, &f->run, &f->error);
  bool ok = formicary_pointer(f, FORMICARY_PRESS, middle.x, middle.y);
  return formicary_pointer(f, FORMICARY_RELEASE, middle.x, middle.y) && ok;
}

// With nothing else asked of the camera, it shows the whole world.
static void reset_view(Formicary *f) {
  if (f->viewer.framing == FRAME_WHAT_MATTERS) f->viewer.framing = FRAME_WHOLE;
  viewer_go_home(&f->viewer, &f->run, false);
}

static bool perform(Formicary *f, Action action) {
  Options *options = &f->options;
  const OptionInfo *brush = &OPTION_INFO[OPTION_brush];
  Vec2 middle = camera_middle(&f->viewer.view.camera);
  if (action >= ACTION_left && action <= ACTION_down) return pan(f, WAYS[action - ACTION_left]);
  if (action >= ACTION_look && action <= ACTION_select)
    return formicary_set(f, "tool", ACTION_INFO[action].name);
  if (action >= ACTION_nudge_left && action <= ACTION_nudge_down)
    return nudge(f, WAYS[action - ACTION_nudge_left]);
  if (action == ACTION_undo || action == ACTION_redo || action == ACTION_restart ||
      action == ACTION_lift)
    pen_lift(&f->editor);
  switch (action) {
  case ACTION_pause: options->paused = !options->paused; break;
  case ACTION_step: options->paused = true; return formicary_step(f, 1);
  case ACTION_restart: return editor_restart(&f->editor, &f->run, &f->error);
  case ACTION_faster:
    options->rate = options->rate >= 16 ? 1 : options->rate * 4;
    options->paused = false;
    break;
  case ACTION_closer: formicary_look(f, 0, 0, middle.x, middle.y, ZOOM_STEP); break;
  case ACTION_farther: formicary_look(f, 0, 0, middle.x, middle.y, 1 / ZOOM_STEP); break;
  case ACTION_home: reset_view(f); break;
  case ACTION_thinner: options->brush = max_int(options->brush * 4 / 5, brush->least); break;
  case ACTION_thicker: options->brush = min_int(options->brush * 5 / 4 + 1, brush->most); break;
  case ACTION_use: return use_tool(f, middle);
  case ACTION_duplicate:
  case ACTION_delete:
    return selector_command(&f->editor, &f->run, ACTION_INFO[action].name, "", &f->error);
  case ACTION_undo: return editor_undo(&f->editor, &f->run, &f->error);
  case ACTION_redo: return editor_redo(&f->editor, &f->run, &f->error);
  case ACTION_batch: options->batch = !options->batch; break;
  case ACTION_forget: editor_forget(&f->editor); break;
  default: break;
  }
  return true;
}

bool formicary_act(Formicary *f, const char *action) {
  Suggestion suggestion = {.word = action};
  f->revision++;
  for (int i = 0; i < ACTION_COUNT; i++) {
    if (same_keyword(action, ACTION_INFO[i].name))
      return session_after_edit(f, perform(f, (Action)i));
    suggestion_offer(&suggestion, ACTION_INFO[i].name);
  }
  return fail_unknown(&f->error, "action", &suggestion, "the catalogue lists them");
}
