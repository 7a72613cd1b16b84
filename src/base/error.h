// Why something was refused. The code is for programs, and the message for people.
#pragma once

#include "base/text.h"
#include "formicary.h"

typedef struct {
  char message[400];
  FormicaryError code;
  int line; // of the text that was being read, from 1; or 0
} Error;

// Each of these returns false, so that a caller can return it.

// With the code FORMICARY_INVALID.
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool fail_as(Error *error, FormicaryError code, const char *format, ...) PRINTF_LIKE(3);
bool fail_for_memory(Error *error);
// Put words before or after the message that is there, and keep its code.
bool fail_within(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool fail_with_hint(Error *error, const char *format, ...) PRINTF_LIKE(2);
// Gives the error its line, and puts "source:line: " before it unless `source` is empty.
bool fail_at(Error *error, const char *source, int line);
