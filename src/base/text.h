// Building strings.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

// The room for a name, with its closing zero.
enum { NAME_SIZE = 64 };

// All zeros is an empty text. `failed` is set, and stays set, when memory was refused.
typedef struct {
  char *chars;
  int length, capacity;
  bool failed;
} Text;

void text_add_bytes(Text *text, const char *bytes, int count);
void text_add(Text *text, const char *string);
void text_print(Text *text, const char *format, ...) PRINTF_LIKE(2);
// The shortest form with up to four decimals that reads back as the same float.
void text_add_number(Text *text, float value);
void text_add_json_string(Text *text, const char *string);
// Adds a comma unless the text ends in an opening bracket.
void text_add_json_comma(Text *text);
void text_add_code_point(Text *text, unsigned code_point);
const char *text_string(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);

// Like snprintf, but never cuts a character in two. None of these take floating-point formats,
// which would add a twentieth to the wasm that every embed downloads.
void format_into(char *to, size_t size, const char *format, ...) PRINTF_LIKE(3);

// Reads one code point and moves past it. A byte that is not valid UTF-8 is read as Windows-1252.
unsigned utf8_next(const char **at, const char *end);
// Drops the incomplete character that cutting a string at a byte limit may have left at its end.
void utf8_trim(char *string);
