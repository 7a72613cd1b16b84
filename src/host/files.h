// Reading and writing whole files.
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "formicary.h"

// Opens a file, "-" for standard input, or failing those a built-in scene.
bool open_scene(Formicary *f, const char *name, Error *error);
// A regular file is written beside its place and then renamed, so it is never left half written.
bool save_bytes(const char *path, const void *bytes, size_t size, Error *error);
bool save_report(Formicary *f, const char *report, const char *path, Error *error);
bool save_png(const char *path, const uint32_t *pixels, int width, int height, Error *error);
