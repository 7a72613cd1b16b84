#include "host/platform.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

bool is_terminal(int file) { return isatty(file); }

bool flush_to_disk(int file) { return fsync(file) == 0 || errno == EINVAL; }

bool add_compressed(Text *out, const char *bytes, size_t size) {
  uLongf packed_size = compressBound(size);
  Bytef *packed = malloc(packed_size);
  bool ok = packed && compress(packed, &packed_size, (const Bytef *)bytes, size) == Z_OK;
  if (ok) text_add_bytes(out, (const char *)packed, (int)packed_size);
  free(packed);
  return ok;
}

static _Atomic(const char *) doomed[DOOMED_SLOTS];

static void remove_and_stop(int number) {
  for (int slot = 0; slot < DOOMED_SLOTS; slot++) {
    const char *path = doomed[slot];
    if (path) unlink(path);
  }
  signal(number, SIG_DFL);
  raise(number);
}

// A signal that is ignored, or that SDL turns into an orderly end, is left as it is.
void remove_if_interrupted(int slot, const char *path) {
  static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ};
  doomed[slot] = path;
  for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
    struct sigaction now;
    if (sigaction(SIGNALS[i], NULL, &now) == 0 && now.sa_handler == SIG_DFL)
      signal(SIGNALS[i], remove_and_stop);
  }
}

bool can_trace(void) { return false; }

bool trace_picture(const char *path, const char *scene, Text *out) {
  (void)path;
  (void)scene;
  text_print(out, "only the npm command traces pictures");
  return false;
}
