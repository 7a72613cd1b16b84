// The command line, parsed.
#pragma once

#include "base/error.h"
#include "formicary.h"

enum { EXIT_BAD_SCENE = 1, EXIT_BAD_USAGE = 2 };
typedef enum { OUTPUT_SUMMARY, OUTPUT_JSON, OUTPUT_CSV } Output;

enum { MOST_CHANGES = 256, MOST_PICTURES = 16 };

typedef struct {
  const char *flag, *value;
  char key[NAME_SIZE];
} Assignment;

typedef enum { VERB_RUN = 1, VERB_VIEW = 2, VERB_SWEEP = 4 } Verb;

typedef struct {
  const char *scene, *png, *agents, *tracks, *frames, *save, *until, *view, *watch;
  Text plan; // of a sweep
  int shard, shards, threads;
  unsigned columns;
  Assignment changes[MOST_CHANGES]; // --set and --seed
  int change_count;
  const char *pictures[MOST_PICTURES]; // --trace
  int picture_count;
  int ticks, every, width, height;
  Output output;
} Request;

// Options that are the session's go straight to it.
bool parse_request(Request *request, Verb verb, Formicary *f, int count, char **arguments,
                   Error *error);
// Checks, and applies, the options that need the scene.
bool check_request(const Request *request, Formicary *f, Error *error);
bool run_request(const Request *request, Formicary *f, Error *error);
// Returns the exit status.
int sweep_request(const Request *request, Formicary *f, Error *error);
// Opens the native window, or says why it cannot (window.c, or no_window.c).
bool view_scene(Formicary *f, Error *error);
