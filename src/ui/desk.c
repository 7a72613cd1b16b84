#include "ui/desk.h"

static const float ZOOM_PER_NOTCH = 0.25f; // octaves

static void draw_desk(void *context, Frame *frame) {
  const Desk *desk = context;
  ui_draw(&desk->ui, frame, LAYER_PANELS, desk->f->view.camera.density);
}

void desk_open(Desk *desk) {
  desk->f->draw_panels = draw_desk;
  desk->f->panels = desk;
  text_add(&desk->console.log,
           "Type help for the commands. Tab completes, the arrows recall, Escape closes.\n");
}

void desk_close(Desk *desk) {
  desk->f->draw_panels = NULL;
  ui_free(&desk->ui);
  text_free(&desk->console.log);
}

void desk_check(Desk *desk, bool ok) {
  if (!ok) desk->notice = desk->f->error;
}

static void pass_to_world(Desk *desk, UiEvent event) {
  Formicary *f = desk->f;
  Vec2 at = vec_scale(desk->ui.pointer, f->view.camera.density);
  bool free = !desk->ui.over_panel || f->drag.down;
  const char *action =
      event.kind == UI_KEY && !desk->ui.took_keys ? action_of_key(event.text) : NULL;
  if (action) desk_check(desk, formicary_act(f, action));
  if (event.kind == UI_MOVE)
    desk_check(desk, formicary_pointer(f, free ? FORMICARY_MOVE : FORMICARY_LEAVE, at.x, at.y));
  if (event.kind == UI_PRESS && free)
    desk_check(desk, formicary_pointer(f, FORMICARY_PRESS, at.x, at.y));
  if (event.kind == UI_RELEASE && f->drag.down)
    desk_check(desk, formicary_pointer(f, FORMICARY_RELEASE, at.x, at.y));
  if (event.kind == UI_RELEASE) formicary_gesture(f, false);
  if (event.kind == UI_WHEEL && free)
    formicary_look(f, 0, 0, at.x, at.y, (float)power_of_two(ZOOM_PER_NOTCH * event.notches));
}

void desk_handle(Desk *desk, UiEvent event) {
  Ui *ui = &desk->ui;
  if (event.kind == UI_PRESS || event.kind == UI_KEY) desk->notice.message[0] = 0;
  ui->theme = theme_of(desk->f->options.theme, desk->f->options.palette);
  ui_begin(ui, event);
  side_panel(desk);
  bool taken = console_panel(desk);
  ui_end(ui);
  if (!taken) pass_to_world(desk, event);
}
