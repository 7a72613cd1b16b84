// Immediate-mode widgets. For each input event, and once for each frame, the program describes its
// panels from scratch between ui_begin and ui_end; a widget returns what the event did to it. The
// last description is what ui_draw draws.
//
// All that lasts is three ids: the hot widget is under the pointer, the active one was pressed and
// is not yet released, and the focused one gets the keys. Lengths are in CSS pixels.
#pragma once

#include <string.h>

#include "base/colour.h"
#include "base/text.h"
#include "formicary.h"
#include "ui/line.h"

typedef enum { UI_NOTHING, UI_MOVE, UI_PRESS, UI_RELEASE, UI_WHEEL, UI_KEY, UI_TEXT } UiEventKind;

typedef struct {
  UiEventKind kind;
  Vec2 at;          // of the pointer, for UI_MOVE, UI_PRESS and UI_RELEASE
  float notches;    // of the wheel, upward
  const char *text; // what was typed, or a key's name as the core's action table has it
} UiEvent;

typedef struct {
  Vec2 low, high;
} UiRect;

typedef struct {
  UiRect rect, clip;
  Pixel colour;
  int text; // where it starts in Ui.strings; -1 for a filled rectangle
} UiItem;

typedef uint32_t UiId;
enum { UI_ROW = 24, UI_TEXT_HEIGHT = 14, UI_PADDING = 8 };

typedef struct {
  UiEvent event;
  Vec2 pointer;
  UiId hot, active, focused;
  bool over_panel, took_keys; // so the event is not for the world behind
  Line line;                  // of the focused field
  struct {
    Pixel ink, paper, accent;
  } theme;

  UiRect panel;
  Vec2 cursor;
  int columns, column;
  float *scroll;
  bool focused_seen;

  UiItem *items;
  int count, capacity;
  Text strings;
  FormicaryPanelItem *drawn;
  int drawn_capacity;
} Ui;

void ui_begin(Ui *ui, UiEvent event);
void ui_end(Ui *ui);
// Has the core draw the last description. It is good until the next ui_begin.
void ui_draw(Ui *ui, Formicary *f);
void ui_free(Ui *ui);

UiId ui_id(const char *name, uint32_t number);
bool ui_pressed_key(const Ui *ui, const char *key);
void ui_fill(Ui *ui, UiRect rect, Pixel colour);
void ui_text(Ui *ui, Vec2 at, Pixel colour, const char *text, int bytes);
// The line with its caret, moved along so that the caret is in the rectangle.
void ui_line(Ui *ui, UiRect rect, const Line *line);
// How many bytes of the text go on a row of this width; it breaks at a space or a line end.
int ui_fit(const char *text, float width);

// Widgets fill a panel from the top, in rows of equal columns. `scroll` may be NULL.
void ui_panel_begin(Ui *ui, UiRect rect, float *scroll);
void ui_panel_end(Ui *ui);
void ui_columns(Ui *ui, int columns);
// Passes over rows that would be out of sight, and returns whether it did.
bool ui_skip_row(Ui *ui);
void ui_label(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
void ui_paragraph(Ui *ui, const char *text, Pixel colour);
// Fires on a release over it, if the press was on it too.
bool ui_button(Ui *ui, UiId id, const char *label, bool lit);
// `position` runs from 0 to 1. True while it is being dragged.
bool ui_slider(Ui *ui, UiId id, float *position);
// Shows `value` until it is clicked. True when Enter or a click elsewhere ends an edit that changed
// it; the new value is in `entered`. Escape abandons the edit. A number field takes only the
// characters of a number.
bool ui_text_field(Ui *ui, UiId id, const char *value, Line *entered);
bool ui_number_field(Ui *ui, UiId id, float value, Line *entered);
