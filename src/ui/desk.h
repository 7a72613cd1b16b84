// The native window's interface: the side panel and the console round a session. It takes events
// and needs nothing of the platform but a way to save and load.
#pragma once

#include "base/words.h"
#include "ui/ui.h"

enum { PANEL_WIDTH = 290, CONSOLE_HISTORY = 64 };

typedef struct {
  bool open;
  float shown; // how far it has slid down, from 0 to 1
  Line line, history[CONSOLE_HISTORY];
  int entered, recalled; // lines so far, and which of them is being shown
  Text log;
  int rows_back;
} Console;

typedef struct {
  Formicary *f;
  bool (*save)(Formicary *f, const char *path, Error *error);
  bool (*load)(Formicary *f, const char *name, Error *error);
  Vec2 size; // CSS pixels
  Ui ui;
  Console console;
  bool editing, dragging; // `dragging` is in the world, not on a panel
  float scroll[2];
  Error notice;
} Desk;

// Pass UI_NOTHING once a frame, before formicary_compose.
void desk_handle(Desk *desk, UiEvent event);
void desk_open(Desk *desk);
void desk_close(Desk *desk);
// Shows the session's error, if `ok` is false.
void desk_check(Desk *desk, bool ok);

void side_panel(Desk *desk);
// Returns whether it took the event.
bool console_panel(Desk *desk);
