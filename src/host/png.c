// Writes a PNG.
#include "host/files.h"
#include "host/platform.h"

static void add_number(Text *out, uint32_t value) {
  text_add_bytes(
      out, (char[]){(char)(value >> 24), (char)(value >> 16), (char)(value >> 8), (char)value}, 4);
}

static int begin_chunk(Text *out, const char *type, uint32_t length) {
  add_number(out, length);
  text_add(out, type);
  return out->length - 4;
}

static void end_chunk(Text *out, int start) {
  uint32_t table[256], crc = ~0u;
  for (uint32_t byte = 0; byte < 256; byte++) {
    table[byte] = byte;
    for (int bit = 0; bit < 8; bit++)
      table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320u : 0);
  }
  for (int i = start; i < out->length && !out->failed; i++)
    crc = crc >> 8 ^ table[(crc ^ (uint8_t)out->chars[i]) & 255];
  add_number(out, ~crc);
}

// Each byte is given as its difference from the pixel to its left, which compresses far better.
static void add_data(Text *out, const uint32_t *pixels, int width, int height) {
  Text rows = {0}, packed = {0};
  for (int y = 0; y < height && !rows.failed; y++) {
    text_add(&rows, "\1");
    for (uint32_t x = 0, left = 0; x < (uint32_t)width; x++, left = *pixels++) {
      char differences[3];
      for (int c = 0; c < 3; c++) differences[c] = (char)((*pixels >> 8 * c) - (left >> 8 * c));
      text_add_bytes(&rows, differences, 3);
    }
  }
  out->failed |=
      rows.failed || !add_compressed(&packed, rows.chars, (size_t)rows.length) || packed.failed;
  int start = begin_chunk(out, "IDAT", (uint32_t)packed.length);
  text_add_bytes(out, text_string(&packed), packed.length);
  end_chunk(out, start);
  text_free(&rows);
  text_free(&packed);
}

bool save_png(const char *path, const uint32_t *pixels, int width, int height, Error *error) {
  Text out = {0};
  text_add(&out, "\x89PNG\r\n\x1A\n");
  int start = begin_chunk(&out, "IHDR", 13);
  add_number(&out, (uint32_t)width);
  add_number(&out, (uint32_t)height);
  text_add_bytes(&out, "\10\2\0\0\0", 5); // 8 bits, RGB
  end_chunk(&out, start);
  add_data(&out, pixels, width, height);
  end_chunk(&out, begin_chunk(&out, "IEND", 0));
  bool ok = out.failed ? fail(error, "%.250s: there is not enough memory", path)
                       : save_bytes(path, out.chars, (size_t)out.length, error);
  text_free(&out);
  return ok;
}
