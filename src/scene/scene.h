// A scene: a layout, the commands that wait for their time, and a few words for the reader. It is
// read from and written as the command language that docs/scenes.md describes.
#pragma once

#include <stddef.h>

#include "base/text.h"
#include "sim/layout.h"

enum {
  FORMAT_VERSION = 1,
  MAX_SCENE_BYTES = 4 << 20,
  MAX_LINE_BYTES = 2048,
  MAX_TIMED = 4096,
  MAX_SECONDS = 8000000, // about three months, which keeps ticks within 29 bits
};

typedef struct {
  float seconds;
  uint32_t tick;
  uint32_t serial; // tells commands apart through edits and undo; not saved
  int text;        // where it starts in Scene.timed_text
  int line;        // in the text it was read from
} Timed;

// What the limits are checked against. Hidden entities count too.
typedef struct {
  int of_kind[ENTITY_KINDS];
  int64_t fish, paint, bytes;
} Tally;

typedef struct {
  Layout layout;
  Tally tally;
  uint64_t set; // a bit for each parameter that the scene sets
  Timed *timed; // in order of time
  int timed_count, timed_capacity;
  Text timed_text;
  uint32_t next_serial;
  char title[NAME_SIZE], note[640], controls[256];
  bool exhibit; // show the renderer's test card
} Scene;

Scene scene_empty(void);
// `to` is a scene already.
bool scene_copy(Scene *to, const Scene *from);
void scene_free(Scene *scene);
size_t scene_memory(const Scene *scene);

// Applies text, as bytes from a file or a person, line by line. On a mistake the error reads
// "source:line: cause" and the scene is half changed: apply to a copy.
bool scene_read(Scene *scene, const char *source, const char *bytes, size_t size, Error *error);
// Applies one command that came from scene_read or scene_write.
bool scene_apply(Scene *scene, const char *line, Error *error);
// Applies a timed command of `script` to a scene that is being played.
bool scene_apply_timed(Scene *played, const Scene *script, const Timed *timed, Error *error);
// Reading what this writes gives the same scene, and so the same text again.
void scene_write(const Scene *scene, Text *out);
void entity_write(const Entity *entity, Text *out);
// A word as the language needs it: in quotes if it has spaces or signs.
void word_write(const char *word, Text *out);
void param_write(int param, float value, Text *out);
// -1 if there is none. Any letter case, and - for _.
int param_find(const char *name);

// Clean UTF-8 with \n line ends, from whatever an editor or a word processor saved (decode.c).
bool scene_decode(const char *bytes, size_t size, Text *out, Error *error);

typedef struct {
  const char *name, *text;
} BuiltinScene;
extern const BuiltinScene BUILTIN_SCENES[];
extern const int BUILTIN_SCENE_COUNT;
// NULL, with a message, if there is none.
const BuiltinScene *builtin_find(const char *name, Error *error);

// Help on a command or parameter, or the list of them for "" (help.c).
bool scene_help(const char *topic, Text *out, Error *error);
// Completes the last word of `line` as far as it is certain. `choices` gets the candidates, a line
// each, when there is more than one.
void scene_complete(const Scene *scene, const char *line, Text *completed, Text *choices);
