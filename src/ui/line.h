// A line of UTF-8 text that is being edited, with a caret anywhere in it.
#pragma once

#include <stdbool.h>

enum { LINE_SIZE = 512 };

typedef struct {
  char text[LINE_SIZE];
  int caret;
  bool selected; // all of it, so that typing replaces it
} Line;

// Text that does not fit is cut between characters.
void line_set(Line *line, const char *text);
// Text that does not fit is not inserted. Line ends become spaces.
void line_insert(Line *line, const char *text);
// Arrows, home, end, backspace, delete and ctrl+a.
void line_key(Line *line, const char *key);
