#include "ui/desk.h"
#include "unit.h"

// A button, a slider and two fields, a row each.
typedef struct {
  Ui ui;
  int fired;
  float position;
  Line name, number;
} Form;

static const Vec2 BUTTON = {50, 20}, SLIDER = {50, 47}, NAME = {50, 74}, NUMBER = {50, 101},
                  NOWHERE = {300, 300};

static void send(Form *form, UiEvent event) {
  Ui *ui = &form->ui;
  Line entered;
  ui_begin(ui, event);
  ui_panel_begin(ui, (UiRect){{0, 0}, {200, 200}}, NULL);
  form->fired += ui_button(ui, ui_id("button", 0), "go", false);
  ui_slider(ui, ui_id("slider", 0), &form->position);
  if (ui_text_field(ui, ui_id("name", 0), form->name.text, &entered)) form->name = entered;
  if (ui_number_field(ui, ui_id("number", 0), 5, &entered)) form->number = entered;
  ui_panel_end(ui);
  ui_end(ui);
}

static void press_and_release(Form *form, Vec2 from, Vec2 to) {
  send(form, (UiEvent){.kind = UI_PRESS, .at = from});
  send(form, (UiEvent){.kind = UI_MOVE, .at = to});
  send(form, (UiEvent){.kind = UI_RELEASE, .at = to});
}

static UiEvent typed(const char *text) { return (UiEvent){.kind = UI_TEXT, .text = text}; }
static UiEvent key(const char *name) { return (UiEvent){.kind = UI_KEY, .text = name}; }

TEST(ui_a_button_fires_only_if_pressed_and_released_on) {
  Form form = {0};
  press_and_release(&form, BUTTON, NOWHERE);
  press_and_release(&form, NOWHERE, BUTTON);
  press_and_release(&form, SLIDER, BUTTON);
  assert_int_equal(form.fired, 0);
  press_and_release(&form, BUTTON, BUTTON);
  assert_int_equal(form.fired, 1);
  ui_free(&form.ui);
}

TEST(ui_a_slider_follows_a_drag_beyond_its_track) {
  Form form = {0};
  press_and_release(&form, SLIDER, NOWHERE);
  send(&form, (UiEvent){.kind = UI_MOVE, .at = SLIDER});
  assert_true(form.position == 1);
  ui_free(&form.ui);
}

TEST(ui_a_field_keeps_the_keys_while_the_pointer_is_elsewhere) {
  Form form = {0};
  press_and_release(&form, NAME, NAME);
  send(&form, typed("añt"));
  send(&form, (UiEvent){.kind = UI_MOVE, .at = NUMBER});
  const UiEvent events[] = {key("arrowleft"), key("backspace"), typed("n"), key("end"), typed("s")};
  for (int i = 0; i < COUNT_OF(events); i++) send(&form, events[i]);
  press_and_release(&form, NUMBER, NUMBER);
  assert_string_equal(form.name.text, "ants");
  const UiEvent more[] = {typed("1"), typed("x"), typed("2"), key("enter")};
  for (int i = 0; i < COUNT_OF(more); i++) send(&form, more[i]);
  assert_string_equal(form.number.text, "12");
  press_and_release(&form, NAME, NAME);
  send(&form, typed("abandoned"));
  send(&form, key("escape"));
  assert_string_equal(form.name.text, "ants");
  ui_free(&form.ui);
}

TEST(ui_the_console_completes_recalls_and_keeps_its_keys) {
  static Desk desk;
  desk = (Desk){.f = opened("classic"), .size = {800, 600}};
  desk_open(&desk);
  const UiEvent events[] = {key("`"),         typed("`"),   typed("set spe"), key("tab"),
                            typed("50"),      key("space"), key("enter"),     key("arrowup"),
                            key("arrowleft"), typed("1"),   key("enter"),     key("escape")};
  for (int i = 0; i < COUNT_OF(events); i++) desk_handle(&desk, events[i]);
  assert_contains(desk.console.log.chars,
                  "> set speed 50\n> set speed 510\nspeed must be from 0 to 400");
  assert_true(desk.f->run.world.params.speed == 50 && !desk.f->options.paused);
  desk_handle(&desk, key("space"));
  assert_true(desk.f->options.paused);
  desk_close(&desk);
}
