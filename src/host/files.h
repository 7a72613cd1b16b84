// Reading and writing files.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "formicary.h"

// Opens a file, "-" for standard input, or failing those a built-in scene.
bool open_scene(Formicary *f, const char *name, Error *error);

// A file that is being written. A regular one is written beside its place and then renamed, so it
// is never left half written.
typedef struct {
  const char *path;
  char *real; // where a link leads
  Text part;
  FILE *stream;
  int slot;
} Saving;

// At most two may be under way. Each that has begun must be ended; `keep` is false to give it up.
bool saving_begin(Saving *saving, const char *path, Error *error);
bool saving_add(Saving *saving, const void *bytes, size_t size, Error *error);
bool saving_end(Saving *saving, bool keep, Error *error);

bool save_bytes(const char *path, const void *bytes, size_t size, Error *error);
bool save_scene(Formicary *f, const char *path, Error *error);
bool save_png(const char *path, const uint32_t *pixels, int width, int height, Error *error);
