// Writes a PNG without compressing it, so that the program needs no library.
#include "host/files.h"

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

// A zlib stream with each row in a stored block of its own.
static void add_rows(Text *out, const uint32_t *pixels, int width, int height) {
  uint32_t size = 1 + 3 * (uint32_t)width;
  uint64_t sum = 1, sum_of_sums = 0;
  int start = begin_chunk(out, "IDAT", 6 + (5 + size) * (uint32_t)height);
  text_add(out, "\x78\x01");
  for (int y = 0; y < height && !out->failed; y++) {
    text_add_bytes(out,
                   (char[]){(char)(y == height - 1), (char)size, (char)(size >> 8), (char)~size,
                            (char)(~size >> 8), 0},
                   6);
    for (int x = 0; x < width; x++) text_add_bytes(out, (const char *)pixels++, 3);
    for (int i = out->length - (int)size; i < out->length && !out->failed; i++)
      sum_of_sums += sum += (uint8_t)out->chars[i];
    sum %= 65521;
    sum_of_sums %= 65521;
  }
  add_number(out, (uint32_t)(sum_of_sums << 16 | sum));
  end_chunk(out, start);
}

bool save_png(const char *path, const uint32_t *pixels, int width, int height, Error *error) {
  Text out = {0};
  text_add(&out, "\x89PNG\r\n\x1A\n");
  int start = begin_chunk(&out, "IHDR", 13);
  add_number(&out, (uint32_t)width);
  add_number(&out, (uint32_t)height);
  text_add_bytes(&out, "\10\2\0\0\0", 5); // 8 bits, RGB
  end_chunk(&out, start);
  add_rows(&out, pixels, width, height);
  end_chunk(&out, begin_chunk(&out, "IEND", 0));
  bool ok = out.failed ? fail(error, "%.250s: there is not enough memory", path)
                       : save_bytes(path, out.chars, (size_t)out.length, error);
  text_free(&out);
  return ok;
}
