#include "ui/desk.h"

static const float ZOOM_PER_NOTCH = 0.25f; // octaves

void desk_open(Desk *desk) {
  text_add(&desk->console.log,
           "Type help for the commands. Tab completes, the arrows recall, Escape closes.\n");
}

void desk_close(Desk *desk) {
  formicary_panels(desk->f, NULL, 0);
  ui_free(&desk->ui);
  text_free(&desk->console.log);
}

void desk_check(Desk *desk, bool ok) {
  if (!ok) fail(&desk->notice, "%s", formicary_error(desk->f));
}

static void pass_to_world(Desk *desk, UiEvent event) {
  Formicary *f = desk->f;
  FormicaryCamera camera;
  formicary_camera(f, &camera);
  Vec2 at = vec_scale(desk->ui.pointer, camera.density);
  bool in_world = !desk->ui.over_panel || desk->dragging;
  const char *action =
      event.kind == UI_KEY && !desk->ui.took_keys ? formicary_action_of_key(event.text) : NULL;
  if (action) desk_check(desk, formicary_act(f, action));
  if (event.kind == UI_MOVE)
    desk_check(desk, formicary_pointer(f, in_world ? FORMICARY_MOVE : FORMICARY_LEAVE, at.x, at.y));
  if (event.kind == UI_PRESS && in_world) {
    desk->dragging = true;
    desk_check(desk, formicary_pointer(f, FORMICARY_PRESS, at.x, at.y));
  }
  if (event.kind == UI_RELEASE) {
    if (desk->dragging) desk_check(desk, formicary_pointer(f, FORMICARY_RELEASE, at.x, at.y));
    desk->dragging = false;
    formicary_gesture(f, false);
  }
  if (event.kind == UI_WHEEL && in_world)
    formicary_look(f, 0, 0, at.x, at.y, (float)power_of_two(ZOOM_PER_NOTCH * event.notches));
}

void desk_handle(Desk *desk, UiEvent event) {
  Ui *ui = &desk->ui;
  if (event.kind == UI_PRESS || event.kind == UI_KEY) desk->notice.message[0] = 0;
  ui->theme.ink = formicary_colour(desk->f, "ink");
  ui->theme.paper = formicary_colour(desk->f, "paper");
  ui->theme.accent = formicary_colour(desk->f, "highlight");
  ui_begin(ui, event);
  side_panel(desk);
  bool taken = console_panel(desk);
  ui_end(ui);
  ui_draw(ui, desk->f);
  if (!taken) pass_to_world(desk, event);
}
