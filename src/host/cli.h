// The command line, parsed.
#pragma once

#include "base/text.h"
#include "formicary.h"

enum { EXIT_BAD_SCENE = 1, EXIT_BAD_USAGE = 2 };
typedef enum { OUTPUT_SUMMARY, OUTPUT_JSON, OUTPUT_CSV } Output;

typedef struct {
  const char *scene, *png, *agents, *save;
  Text changes; // --set and --seed, as commands
  int ticks, every, width, height;
  Output output;
} Request;

// Options that are the session's go straight to it.
bool parse_request(Request *request, Formicary *f, int count, char **arguments, Error *error);
bool run_request(const Request *request, Formicary *f, Error *error);
// Opens the native window, or says why it cannot (window.c, or no_window.c).
bool view_scene(Formicary *f, Error *error);
