#include "drawing.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  require(digest_of_drawing(data, size, (Variant){true, true, 1}) ==
              digest_of_drawing(data, size, (Variant){false, false, 1}),
          "the fast path and the plain one draw different pictures");
  return 0;
}
