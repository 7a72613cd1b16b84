// The pass, and the list of things to draw.
#include "ui/ui.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

static const UiRect EVERYWHERE = {{-1e6f, -1e6f}, {1e6f, 1e6f}};

void ui_begin(Ui *ui, UiEvent event) {
  ui->event = event;
  if (event.kind == UI_MOVE || event.kind == UI_PRESS || event.kind == UI_RELEASE)
    ui->pointer = event.at;
  ui->hot = 0;
  ui->over_panel = ui->active != 0;
  ui->took_keys = ui->focused != 0;
  ui->focused_seen = false;
  ui->panel = EVERYWHERE;
  ui->count = 0;
  text_clear(&ui->strings);
}

void ui_end(Ui *ui) {
  if (ui->event.kind == UI_RELEASE) ui->active = 0;
  if (!ui->focused_seen) ui->focused = 0;
}

void ui_free(Ui *ui) {
  free(ui->items);
  free(ui->drawn);
  text_free(&ui->strings);
}

UiId ui_id(const char *name, uint32_t number) {
  return (UiId)digest_add(number, name, strlen(name)) | 1u << 31;
}

bool ui_pressed_key(const Ui *ui, const char *key) {
  return ui->event.kind == UI_KEY && !strcmp(ui->event.text, key);
}

static void add_item(Ui *ui, UiRect rect, Pixel colour, int text) {
  if (rect.high.y > ui->panel.low.y && rect.low.y < ui->panel.high.y &&
      RESERVE(ui->items, ui->capacity, ui->count + 1))
    ui->items[ui->count++] = (UiItem){rect, ui->panel, colour, text};
}

void ui_fill(Ui *ui, UiRect rect, Pixel colour) { add_item(ui, rect, colour, -1); }

void ui_text(Ui *ui, Vec2 at, Pixel colour, const char *text, int bytes) {
  int start = ui->strings.length;
  text_add_bytes(&ui->strings, text, bytes);
  text_add_bytes(&ui->strings, "", 1);
  if (!ui->strings.failed) add_item(ui, (UiRect){at, {at.x, at.y + UI_TEXT_HEIGHT}}, colour, start);
}

int ui_fit(const char *text, float width) {
  const char *at = text, *end = text + strcspn(text, "\n"), *space = NULL;
  for (int room = max_int((int)(width / formicary_text_width("m", 1, UI_TEXT_HEIGHT)), 1);
       at < end && room > 0; room--) {
    utf8_next(&at, end);
    if (*at == ' ') space = at;
  }
  return (int)((at < end && space ? space : at) - text);
}

void ui_line(Ui *ui, UiRect rect, const Line *line) {
  const char *from = line->text, *caret = from + line->caret, *end = from + strlen(from);
  float room = rect.high.x - rect.low.x - UI_PADDING;
  while (from < caret && formicary_text_width(from, (int)(caret - from), UI_TEXT_HEIGHT) > room)
    utf8_next(&from, caret);
  const char *to = caret;
  while (to < end &&
         formicary_text_width(from, (int)(to - from), UI_TEXT_HEIGHT) < room - UI_PADDING)
    utf8_next(&to, end);
  Vec2 at = {rect.low.x + UI_PADDING / 2.0f, (rect.low.y + rect.high.y - UI_TEXT_HEIGHT) / 2};
  float x = at.x + formicary_text_width(from, (int)(caret - from), UI_TEXT_HEIGHT);
  ui_fill(ui, (UiRect){{line->selected ? at.x : x, at.y}, {x + 1, at.y + UI_TEXT_HEIGHT}},
          with_alpha(ui->theme.accent, line->selected ? 0.4f : 1));
  ui_text(ui, at, ui->theme.ink, from, (int)(to - from));
}

static FormicaryRect edges_of(UiRect rect) {
  return (FormicaryRect){rect.low.x, rect.low.y, rect.high.x, rect.high.y};
}

void ui_draw(Ui *ui, Formicary *f) {
  int count = RESERVE(ui->drawn, ui->drawn_capacity, ui->count) ? ui->count : 0;
  for (int i = 0; i < count; i++) {
    const UiItem *item = &ui->items[i];
    ui->drawn[i] = (FormicaryPanelItem){edges_of(item->rect), edges_of(item->clip), item->colour,
                                        item->text < 0 ? NULL : ui->strings.chars + item->text};
  }
  formicary_panels(f, ui->drawn, count);
}
