// What differs between the native program and the one that runs in Node.
#pragma once

#include "base/text.h"

bool is_terminal(int file);
// Waits until the file's bytes are on the disk.
bool flush_to_disk(int file);
// Adds the bytes in zlib's format.
bool add_compressed(Text *out, const char *bytes, size_t size);
// Until it is called again for the same slot, an interrupt removes this file; NULL for none.
enum { DOOMED_SLOTS = 2 };
void remove_if_interrupted(int slot, const char *path);
// Only the npm command can trace a picture.
bool can_trace(void);
// Adds the commands that put the picture into a scene with this text, or else why there are none.
bool trace_picture(const char *path, const char *scene, Text *out);
