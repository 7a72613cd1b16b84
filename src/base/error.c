#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void write_from(Error *error, size_t start, const char *format, va_list arguments) {
  vsnprintf(error->message + start, sizeof error->message - start, format, arguments);
  utf8_trim(error->message);
}

bool fail(Error *error, const char *format, ...) {
  *error = (Error){.code = FORMICARY_INVALID};
  va_list arguments;
  va_start(arguments, format);
  write_from(error, 0, format, arguments);
  va_end(arguments);
  return false;
}

bool fail_as(Error *error, FormicaryError code, const char *format, ...) {
  *error = (Error){.code = code};
  va_list arguments;
  va_start(arguments, format);
  write_from(error, 0, format, arguments);
  va_end(arguments);
  return false;
}

bool fail_for_memory(Error *error) {
  return fail_as(error, FORMICARY_MEMORY, "there is not enough memory");
}

bool fail_within(Error *error, const char *format, ...) {
  Error cause = *error;
  va_list arguments;
  va_start(arguments, format);
  write_from(error, 0, format, arguments);
  va_end(arguments);
  return fail_with_hint(error, "%s", cause.message);
}

bool fail_with_hint(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_from(error, strlen(error->message), format, arguments);
  va_end(arguments);
  return false;
}

bool fail_at(Error *error, const char *source, int line) {
  error->line = line;
  if (*source) fail_within(error, "%.160s:%d: ", source, line);
  return false;
}
