// Emscripten's isatty is always true and its fsync does nothing, so Node is asked directly. Its
// main thread has the files, and is free while the program runs in another.
#include "host/platform.h"

#include <emscripten.h>
#include <stdlib.h>

// clang-format off
bool is_terminal(int file) {
  return MAIN_THREAD_EM_ASM_INT({ return require('tty').isatty($0); }, file);
}

bool flush_to_disk(int file) {
  return MAIN_THREAD_EM_ASM_INT({
    try {
      require('fs').fsyncSync(FS.getStream($0).nfd);
    } catch (error) {
      return error.code == 'EINVAL';
    }
    return true;
  }, file);
}

bool add_compressed(Text *out, const char *bytes, size_t size) {
  size_t room = size + size / 100 + 64;
  char *packed = malloc(room);
  if (!packed) return false;
  int packed_size = EM_ASM_INT({
    const result = require('zlib').deflateSync(new Uint8Array(wasmMemory.buffer, $0, $1));
    new Uint8Array(wasmMemory.buffer, $2, $3).set(result);
    return result.length;
  }, bytes, size, packed, room);
  text_add_bytes(out, packed, packed_size);
  free(packed);
  return true;
}

void remove_if_interrupted(int slot, const char *path) {
  MAIN_THREAD_EM_ASM({
    if (!Module.doomed) {
      Module.doomed = [];
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.once(signal, () => {
          for (const path of Module.doomed) if (path) require('fs').rmSync(path, { force: true });
          process.kill(process.pid, signal);
        });
    }
    Module.doomed[$0] = UTF8ToString($1);
  }, slot, path);
}

bool can_trace(void) { return true; }

// cli-trace.cjs is built from web/cli/trace.ts. Its answer waits in Node until there is room for it.
bool trace_picture(const char *path, const char *scene, Text *out) {
  int size = MAIN_THREAD_EM_ASM_INT({
    Module.traced = require('./cli-trace.cjs').traceFile(UTF8ToString($0), UTF8ToString($1));
    return Buffer.byteLength(Module.traced.text);
  }, path, scene);
  char *text = malloc((size_t)size + 1);
  if (!text) {
    out->failed = true;
    return false;
  }
  bool ok = MAIN_THREAD_EM_ASM_INT({
    new Uint8Array(wasmMemory.buffer, $0, $1).set(Buffer.from(Module.traced.text));
    return Module.traced.ok;
  }, text, size);
  text_add_bytes(out, text, size);
  free(text);
  return ok;
}
// clang-format on
