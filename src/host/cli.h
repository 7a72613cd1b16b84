// The command line, parsed.
#pragma once

#include "base/error.h"
#include "formicary.h"

enum { EXIT_BAD_SCENE = 1, EXIT_BAD_USAGE = 2 };
typedef enum { OUTPUT_SUMMARY, OUTPUT_JSON, OUTPUT_CSV } Output;

enum { MOST_CHANGES = 256 };

typedef struct {
  const char *flag, *value;
  char key[NAME_SIZE];
} Assignment;

typedef struct {
  const char *scene, *png, *agents, *save;
  Assignment changes[MOST_CHANGES]; // --set and --seed
  int change_count;
  int ticks, every, width, height;
  Output output;
} Request;

// Options that are the session's go straight to it.
bool parse_request(Request *request, Formicary *f, int count, char **arguments, Error *error);
bool run_request(const Request *request, Formicary *f, Error *error);
// Opens the native window, or says why it cannot (window.c, or no_window.c).
bool view_scene(Formicary *f, Error *error);
