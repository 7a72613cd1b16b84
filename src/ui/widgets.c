// Panels, their layout, and the widgets in them.
#include <stdarg.h>
#include <stdio.h>

#include "ui/ui.h"

enum { GAP = 3, WHEEL_STEP = 48, PARAGRAPH_ROW = UI_TEXT_HEIGHT + 3 };

static bool holds(UiRect rect, Vec2 point) {
  return point.x >= rect.low.x && point.x < rect.high.x && point.y >= rect.low.y &&
         point.y < rect.high.y;
}

static Pixel shade(const Ui *ui, float ink) {
  return mix_colours(ui->theme.paper, ui->theme.ink, ink);
}
static float inner_width(const Ui *ui) {
  return ui->panel.high.x - ui->panel.low.x - 2 * UI_PADDING;
}

void ui_panel_begin(Ui *ui, UiRect rect, float *scroll) {
  ui->panel = rect;
  ui->scroll = scroll;
  ui->cursor = vec_add(rect.low, (Vec2){UI_PADDING, UI_PADDING - (scroll ? *scroll : 0)});
  ui->columns = 1;
  ui->column = 0;
  ui->over_panel |= holds(rect, ui->pointer);
  ui_fill(ui, rect, with_alpha(ui->theme.paper, 0.94f));
}

void ui_panel_end(Ui *ui) {
  ui_columns(ui, 1);
  if (!ui->scroll) return;
  UiRect panel = ui->panel;
  float height = panel.high.y - panel.low.y,
        content = ui->cursor.y + *ui->scroll + UI_PADDING - panel.low.y;
  if (ui->event.kind == UI_WHEEL && holds(panel, ui->pointer))
    *ui->scroll -= WHEEL_STEP * ui->event.notches;
  *ui->scroll = clamp_float(*ui->scroll, 0, max_float(content - height, 0));
  float top = panel.low.y + *ui->scroll * height / content;
  if (content > height)
    ui_fill(ui,
            (UiRect){{panel.high.x - GAP, top}, {panel.high.x, top + height * height / content}},
            shade(ui, 0.4f));
}

void ui_columns(Ui *ui, int columns) {
  if (ui->column) ui->cursor.y += UI_ROW + GAP;
  ui->columns = columns;
  ui->column = 0;
}

bool ui_skip_row(Ui *ui) {
  bool unseen = ui->cursor.y + UI_ROW < ui->panel.low.y || ui->cursor.y > ui->panel.high.y;
  if (unseen) ui->cursor.y += UI_ROW + GAP;
  return unseen;
}

static UiRect next_place(Ui *ui) {
  float pitch = (inner_width(ui) + GAP) / (float)ui->columns;
  Vec2 low = {(float)round_int(ui->cursor.x + pitch * (float)ui->column), ui->cursor.y};
  if (++ui->column == ui->columns) ui_columns(ui, ui->columns);
  return (UiRect){low, {low.x + (float)(int)pitch - GAP, low.y + UI_ROW}};
}

// `across` is 0 to start at the left and 1/2 to centre. Text that is too long is cut.
static void write_in(Ui *ui, UiRect rect, Pixel colour, const char *text, float across) {
  const char *to = text, *end = text + strlen(text);
  float room = rect.high.x - rect.low.x, letter = formicary_text_width("m", 1, UI_TEXT_HEIGHT),
        width = 0;
  for (int letters = 1; to < end && (float)letters * letter <= room; letters++) {
    utf8_next(&to, end);
    width += letter;
  }
  ui_text(ui, vec_add(rect.low, (Vec2){(room - width) * across, (UI_ROW - UI_TEXT_HEIGHT) / 2.0f}),
          colour, text, (int)(to - text));
}

void ui_label(Ui *ui, const char *format, ...) {
  char text[LINE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  write_in(ui, next_place(ui), ui->theme.ink, text, 0);
}

void ui_paragraph(Ui *ui, const char *text, Pixel colour) {
  ui_columns(ui, 1);
  for (int bytes; *text; text += bytes + (text[bytes] == ' ' || text[bytes] == '\n')) {
    bytes = ui_fit(text, inner_width(ui));
    ui_text(ui, ui->cursor, colour, text, bytes);
    ui->cursor.y += PARAGRAPH_ROW;
  }
}

// While one widget is active, no other is hot.
static void track(Ui *ui, UiId id, UiRect rect) {
  if (holds(rect, ui->pointer) && holds(ui->panel, ui->pointer) &&
      (!ui->active || ui->active == id))
    ui->hot = id;
  if (ui->hot == id && ui->event.kind == UI_PRESS) ui->active = id;
}

bool ui_button(Ui *ui, UiId id, const char *label, bool lit) {
  UiRect rect = next_place(ui);
  track(ui, id, rect);
  bool held = ui->hot == id && ui->active == id;
  ui_fill(ui, rect, lit ? ui->theme.accent : shade(ui, held ? 0.3f : ui->hot == id ? 0.2f : 0.11f));
  write_in(ui, rect, lit ? ui->theme.paper : ui->theme.ink, label, 0.5f);
  return held && ui->event.kind == UI_RELEASE;
}

bool ui_slider(Ui *ui, UiId id, float *position) {
  const float knob = 5;
  UiRect rect = next_place(ui);
  track(ui, id, rect);
  float left = rect.low.x + knob, right = rect.high.x - knob,
        middle = (rect.low.y + rect.high.y) / 2;
  bool dragged = ui->active == id && (ui->event.kind == UI_PRESS || ui->event.kind == UI_MOVE);
  if (dragged) *position = clamp_float((ui->pointer.x - left) / (right - left), 0, 1);
  float x = mix(left, right, *position);
  ui_fill(ui, (UiRect){{left, middle - 2}, {right, middle + 2}}, shade(ui, 0.2f));
  ui_fill(ui, (UiRect){{left, middle - 2}, {x, middle + 2}}, ui->theme.accent);
  ui_fill(ui, (UiRect){{x - knob, middle - 8}, {x + knob, middle + 8}},
          ui->hot == id || ui->active == id ? ui->theme.ink : ui->theme.accent);
  return dragged;
}

// A press ends one field's edit and the release begins the next's, so they never need the line at
// once.
static bool field(Ui *ui, UiId id, const char *value, Line *entered, const char *alphabet) {
  UiRect rect = next_place(ui);
  track(ui, id, rect);
  UiEvent event = ui->event;
  if (event.kind == UI_RELEASE && ui->hot == id && ui->active == id && ui->focused != id) {
    ui->focused = id;
    line_set(&ui->line, value);
    ui->line.selected = true;
  }
  ui_fill(ui, rect, shade(ui, ui->focused == id ? 0.22f : ui->hot == id ? 0.14f : 0.07f));
  if (ui->focused != id) {
    rect.low.x += UI_PADDING / 2.0f;
    write_in(ui, rect, ui->theme.ink, value, 0);
    return false;
  }
  if (event.kind == UI_TEXT && (!alphabet || !event.text[strspn(event.text, alphabet)]))
    line_insert(&ui->line, event.text);
  if (event.kind == UI_KEY) line_key(&ui->line, event.text);
  ui_line(ui, rect, &ui->line);
  bool done = ui_pressed_key(ui, "enter") || ui_pressed_key(ui, "tab") ||
              (event.kind == UI_PRESS && ui->hot != id);
  ui->focused_seen = !done && !ui_pressed_key(ui, "escape");
  *entered = ui->line;
  return done && strcmp(entered->text, value) != 0;
}

bool ui_text_field(Ui *ui, UiId id, const char *value, Line *entered) {
  return field(ui, id, value, entered, NULL);
}

bool ui_number_field(Ui *ui, UiId id, float value, Line *entered) {
  Text text = {0};
  text_add_number(&text, value);
  // A comma is let in, so that the error can say why it is ambiguous.
  bool changed = field(ui, id, text_string(&text), entered, "0123456789.,+-eE");
  text_free(&text);
  return changed;
}
