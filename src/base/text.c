#include "base/text.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static char *extend(Text *text, int count) {
  if (!RESERVE(text->chars, text->capacity, text->length + count + 1)) {
    text->failed = true;
    return NULL;
  }
  text->length += count;
  text->chars[text->length] = 0;
  return text->chars + text->length - count;
}

void text_add_bytes(Text *text, const char *bytes, int count) {
  char *to = extend(text, count);
  if (to) memcpy(to, bytes, (size_t)count);
}

void text_add(Text *text, const char *string) { text_add_bytes(text, string, (int)strlen(string)); }

void text_print(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int count = vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  char *to = extend(text, count);
  if (!to) return;
  va_start(arguments, format);
  vsnprintf(to, (size_t)count + 1, format, arguments);
  va_end(arguments);
}

void format_into(char *to, size_t size, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(to, size, format, arguments);
  va_end(arguments);
  utf8_trim(to);
}

// At least `least` digits, with zeros in front.
static void add_digits(Text *text, unsigned long long value, int least) {
  char digits[24];
  int first = (int)sizeof digits;
  for (; value || least > 0; value /= 10, least--) digits[--first] = (char)('0' + value % 10);
  text_add_bytes(text, digits + first, (int)sizeof digits - first);
}

// Digits are made here because "%f" follows the locale's decimal mark.
void text_add_number(Text *text, float value) {
  if (value < 0) text_add(text, "-");
  float size = value < 0 ? -value : value;
  if (!(size < 1e14f)) size = 1e14f;
  unsigned long long scale = 1, digits = 0;
  int decimals = 0;
  for (;; decimals++, scale *= 10) {
    digits = (unsigned long long)((double)size * (double)scale + 0.5);
    if (decimals == 4 || (float)((double)digits / (double)scale) == size) break;
  }
  add_digits(text, digits / scale, 1);
  if (!decimals) return;
  text_add(text, ".");
  add_digits(text, digits % scale, decimals);
}

void text_add_json_string(Text *text, const char *string) {
  text_add(text, "\"");
  for (; *string; string++) {
    if (*string == '"' || *string == '\\')
      text_print(text, "\\%c", *string);
    else if ((unsigned char)*string < ' ')
      text_print(text, "\\u%04x", (unsigned)*string);
    else
      text_add_bytes(text, string, 1);
  }
  text_add(text, "\"");
}

void text_add_json_comma(Text *text) {
  if (text->length && !strchr("[{", text->chars[text->length - 1])) text_add(text, ",");
}

void text_add_code_point(Text *text, unsigned code_point) {
  static const uint8_t LEAD[] = {0x00, 0xC0, 0xE0, 0xF0};
  int extra = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
  char *to = extend(text, extra + 1);
  if (!to) return;
  for (int i = extra; i > 0; i--, code_point >>= 6) to[i] = (char)(0x80 | (code_point & 0x3F));
  to[0] = (char)(LEAD[extra] | code_point);
}

const char *text_string(const Text *text) { return text->chars ? text->chars : ""; }

void text_clear(Text *text) {
  text->length = 0;
  text->failed = false;
  if (text->chars) text->chars[0] = 0;
}

void text_free(Text *text) {
  free(text->chars);
  *text = (Text){0};
}

static int continuation_count(uint8_t lead) {
  return (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

unsigned utf8_next(const char **at, const char *end) {
  static const unsigned SMALLEST[] = {0, 0x80, 0x800, 0x10000};
  static const uint16_t WINDOWS_1252[32] = {
      0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
  const uint8_t *bytes = (const uint8_t *)(*at)++;
  if (bytes[0] < 0x80) return bytes[0];
  int extra = continuation_count(bytes[0]);
  unsigned code = bytes[0] & 0x3Fu >> extra;
  bool valid = extra > 0 && bytes[0] < 0xF8 && end - *at >= extra;
  for (int i = 1; valid && i <= extra; i++) {
    valid = (bytes[i] & 0xC0) == 0x80;
    code = code << 6 | (bytes[i] & 0x3F);
  }
  if (!valid || code < SMALLEST[extra] || code > 0x10FFFF || (code & ~0x7FFu) == 0xD800)
    return bytes[0] < 0xA0 ? WINDOWS_1252[bytes[0] - 0x80] : bytes[0];
  *at += extra;
  return code;
}

void utf8_trim(char *string) {
  int length = (int)strlen(string), lead = length - 1;
  while (lead > 0 && (string[lead] & 0xC0) == 0x80) lead--;
  if (lead >= 0 && length - lead <= continuation_count((uint8_t)string[lead])) string[lead] = 0;
}
