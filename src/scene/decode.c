// Turns the bytes of a file, as editors and word processors save it, into clean UTF-8.
#include "scene/scene.h"

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

// By the byte-order mark or, without one, by the zero byte of a first ASCII character.
static Encoding encoding_of(const uint8_t *bytes, size_t size) {
  if (size < 2) return UTF8;
  if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1])) return UTF16_LITTLE;
  if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1])) return UTF16_BIG;
  return UTF8;
}

static unsigned utf16_unit(const char **at, const char *end, Encoding encoding) {
  if (end - *at < 2) {
    *at = end;
    return 0xFFFD;
  }
  const uint8_t *bytes = (const uint8_t *)*at;
  *at += 2;
  return encoding == UTF16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static unsigned utf16_next(const char **at, const char *end, Encoding encoding) {
  unsigned high = utf16_unit(at, end, encoding);
  if ((high & 0xF800) != 0xD800) return high;
  const char *after = *at;
  unsigned low = utf16_unit(&after, end, encoding);
  if (high >= 0xDC00 || (low & 0xFC00) != 0xDC00) return 0xFFFD;
  *at = after;
  return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

// What the language takes a character for; 0 to leave it out.
static unsigned plain_form(unsigned c) {
  if (c == '\t' || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000)
    return ' ';
  if (c == '\r' || c == '\f' || c == '\v' || c == 0x85 || c == 0x2028 || c == 0x2029) return '\n';
  if (c == 0xFEFF || c == 0x200B || c == 0x2060 || c == 0xAD || c == 0x1A) return 0;
  return c;
}

bool scene_decode(const char *source, const char *bytes, size_t size, Text *out, Error *error) {
  if (size > MAX_SCENE_BYTES) {
    fail_as(error, FORMICARY_LIMIT, "a scene may be at most %d MB of text", MAX_SCENE_BYTES >> 20);
    return fail_at(error, source, 1);
  }
  return scene_decode_any_size(source, bytes, size, out, error);
}

bool scene_decode_any_size(const char *source, const char *bytes, size_t size, Text *out,
                           Error *error) {
  Encoding encoding = encoding_of((const uint8_t *)bytes, size);
  unsigned previous = 0;
  int line = 1;
  for (const char *at = bytes, *end = bytes + size; at < end;) {
    unsigned c = encoding == UTF8 ? utf8_next(&at, end) : utf16_next(&at, end, encoding);
    unsigned plain = c == '\n' && previous == '\r' ? 0 : plain_form(c);
    if (c == 0 || (plain && plain < ' ' && plain != '\n') || (plain >= 0x7F && plain < 0xA0)) {
      fail(error, "this is not a text file: it has the control character U+%04X", c);
      return fail_at(error, source, line);
    }
    if (plain) text_add_code_point(out, plain);
    line += plain == '\n';
    previous = c;
  }
  return !out->failed || fail_for_memory(error);
}
