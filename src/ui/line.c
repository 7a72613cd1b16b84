#include "ui/line.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

void line_set(Line *line, const char *text) {
  snprintf(line->text, LINE_SIZE, "%s", text);
  utf8_trim(line->text);
  line->caret = (int)strlen(line->text);
  line->selected = false;
}

static void remove_between(Line *line, int from, int to) {
  memmove(line->text + from, line->text + to, strlen(line->text + to) + 1);
  line->caret = from;
}

void line_insert(Line *line, const char *text) {
  if (line->selected) line_set(line, "");
  size_t more = strlen(text);
  if (strlen(line->text) + more >= LINE_SIZE) return;
  char *at = line->text + line->caret;
  memmove(at + more, at, strlen(at) + 1);
  for (; *text; text++)
    line->text[line->caret++] = (char)((unsigned char)*text < ' ' ? ' ' : *text);
}

// The start of the character before or after the caret.
static int beside_caret(const Line *line, int way) {
  int at = line->caret;
  if (way < 0 ? at == 0 : !line->text[at]) return at;
  do at += way;
  while (at > 0 && (line->text[at] & 0xC0) == 0x80);
  return at;
}

void line_key(Line *line, const char *key) {
  bool back = !strcmp(key, "backspace"), forward = !strcmp(key, "delete");
  int caret = -1;
  if ((back || forward) && line->selected) line_set(line, "");
  if (back) remove_between(line, beside_caret(line, -1), line->caret);
  if (forward) remove_between(line, line->caret, beside_caret(line, 1));
  if (!strcmp(key, "arrowleft")) caret = beside_caret(line, -1);
  if (!strcmp(key, "arrowright")) caret = beside_caret(line, 1);
  if (!strcmp(key, "home")) caret = 0;
  if (!strcmp(key, "end")) caret = (int)strlen(line->text);
  if (caret >= 0) line->caret = caret;
  line->selected = !strcmp(key, "ctrl+a") || (line->selected && caret < 0);
}
