// The native window's drop-down console. The core parses, completes and helps.
#include "ui/desk.h"

enum { LOG_BYTES = 1 << 15, ROW = UI_TEXT_HEIGHT + 3, PAGE_ROWS = 8 };
static const float SLIDE_PER_FRAME = 0.12f;

static void print(Console *console, const char *prefix, const char *text) {
  Text *log = &console->log;
  if (!*text) return;
  text_print(log, "%s%s%s", prefix, text, text[strlen(text) - 1] == '\n' ? "" : "\n");
  console->rows_back = 0;
  if (log->failed || log->length <= LOG_BYTES) return;
  const char *kept = strchr(log->chars + log->length - LOG_BYTES / 2, '\n') + 1;
  log->length -= (int)(kept - log->chars);
  memmove(log->chars, kept, (size_t)log->length + 1);
}

static void enter(Desk *desk) {
  Console *console = &desk->console;
  Line typed = console->line, name;
  if (!typed.text[0]) return;
  console->history[console->entered++ % CONSOLE_HISTORY] = typed;
  console->recalled = console->entered;
  line_set(&console->line, "");
  print(console, "> ", typed.text);
  FormicaryRequest request;
  const char *answer = formicary_enter(desk->f, typed.text, &request);
  if (!answer || request == FORMICARY_PRINT) {
    print(console, "", answer ? answer : formicary_error(desk->f));
    return;
  }
  bool saves = request == FORMICARY_SAVE_FILE;
  Error error = {.message = "give it a file name, such as scene.colony"};
  line_set(&name, answer);
  if (name.text[0] && strcmp(name.text, "-") != 0 &&
      (saves ? desk->save : desk->load)(desk->f, name.text, &error))
    print(console, saves ? "saved " : "loaded ", name.text);
  else
    print(console, "", error.message);
}

static void complete(Desk *desk) {
  Console *console = &desk->console;
  Line before = console->line, after;
  line_set(&after, before.text + before.caret);
  before.text[before.caret] = 0;
  const char *answer = formicary_complete(desk->f, before.text);
  if (!answer) return;
  size_t length = strcspn(answer, "\n");
  Text text = {0};
  text_print(&text, "%.*s%s", (int)length, answer, after.text);
  if (text.length < LINE_SIZE) {
    line_set(&console->line, text_string(&text));
    console->line.caret = min_int((int)length, console->line.caret);
  }
  text_clear(&text);
  for (const char *at = answer + length + 1; *at; at++)
    text_add_bytes(&text, *at == '\n' ? " " : at, 1);
  print(console, "", text_string(&text));
  text_free(&text);
}

// The line being typed waits in the history's next place while older ones are shown.
static void recall(Console *console, int step) {
  if (console->recalled == console->entered)
    console->history[console->entered % CONSOLE_HISTORY] = console->line;
  console->recalled =
      clamp_int(console->recalled + step, max_int(console->entered - CONSOLE_HISTORY + 1, 0),
                console->entered);
  console->line = console->history[console->recalled % CONSOLE_HISTORY];
}

static void take_key(Desk *desk, const char *key) {
  Console *console = &desk->console;
  if (!strcmp(key, "enter")) enter(desk);
  if (!strcmp(key, "tab")) complete(desk);
  if (!strcmp(key, "arrowup")) recall(console, -1);
  if (!strcmp(key, "arrowdown")) recall(console, 1);
  if (!strcmp(key, "pageup")) console->rows_back += PAGE_ROWS;
  if (!strcmp(key, "pagedown")) console->rows_back -= PAGE_ROWS;
  if (!strcmp(key, "escape")) console->open = false;
  line_key(&console->line, key);
}

static const char *next_row(const char *row, int bytes) {
  return row + bytes + (row[bytes] == ' ' || row[bytes] == '\n');
}

static void show_log(Desk *desk, UiRect rect) {
  Console *console = &desk->console;
  float width = rect.high.x - 2 * UI_PADDING;
  int rows = 0, fit = (int)((rect.high.y - rect.low.y) / ROW);
  for (const char *row = text_string(&console->log); *row; row = next_row(row, ui_fit(row, width)))
    rows++;
  console->rows_back = clamp_int(console->rows_back, 0, max_int(rows - fit, 0));
  int above = rows - console->rows_back;
  for (const char *row = text_string(&console->log); above > 0; above--) {
    int bytes = ui_fit(row, width);
    Pixel colour = *row == '>' ? desk->ui.theme.accent : desk->ui.theme.ink;
    if (above <= fit)
      ui_text(&desk->ui, (Vec2){UI_PADDING, rect.high.y - (float)(above * ROW)}, colour, row,
              bytes);
    row = next_row(row, bytes);
  }
}

bool console_panel(Desk *desk) {
  Console *console = &desk->console;
  Ui *ui = &desk->ui;
  UiEvent event = ui->event;
  bool toggles = ui_pressed_key(ui, "`") && !ui->took_keys;
  bool takes = console->open && !ui->took_keys && (event.kind == UI_KEY || event.kind == UI_TEXT);
  if (toggles)
    console->open = !console->open;
  else if (takes && event.kind == UI_KEY)
    take_key(desk, event.text);
  else if (takes && strcmp(event.text, "`") != 0)
    line_insert(&console->line, event.text);
  if (event.kind == UI_NOTHING)
    console->shown =
        clamp_float(console->shown + (console->open ? SLIDE_PER_FRAME : -SLIDE_PER_FRAME), 0, 1);
  if (console->shown == 0) return toggles || takes;

  float height = desk->size.y / 2,
        bottom = (float)round_int(height * smooth_step(0, 1, console->shown)),
        right = desk->size.x - PANEL_WIDTH;
  ui_panel_begin(ui, (UiRect){{0, bottom - height}, {right, bottom}}, NULL);
  if (event.kind == UI_WHEEL && ui->pointer.y < bottom && ui->pointer.x < right)
    console->rows_back += round_int(3 * event.notches);
  show_log(desk, (UiRect){{0, bottom - height}, {right, bottom - UI_ROW - 2}});
  ui_text(ui, (Vec2){UI_PADDING, bottom - UI_ROW + 3}, ui->theme.accent, ">", 1);
  ui_line(ui, (UiRect){{2 * UI_PADDING, bottom - UI_ROW - 2}, {right, bottom - 2}}, &console->line);
  ui_fill(ui, (UiRect){{0, bottom - 2}, {right, bottom}}, ui->theme.accent);
  ui_panel_end(ui);
  return toggles || takes;
}
