// Formicary's core: commands and time in, pixels and numbers out. It does no input or output.
//
//   Formicary *f = formicary_create();
//   if (!formicary_load_builtin(f, "classic")) puts(formicary_error(f));
//   formicary_run(f, "example", "set ants 5000", 13);
//   formicary_step(f, 600);
//   puts(formicary_report(f, "stats"));
//
// To show it, give the picture a size and then, for each frame:
//
//   formicary_advance(f, ms_since_last_frame);
//   formicary_compose(f);              // meanwhile the workers still render the frame before
//   present(formicary_pixels(f));      // that frame, once it is finished
//   formicary_render(f);               // starts this one
//
// For a still, call formicary_pixels after formicary_render. One thread makes all the calls. A
// function that returns false or NULL has changed nothing, and formicary_error says why. A string
// that is returned lasts until the next call.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FORMICARY_VERSION "0.1.0"

typedef struct Formicary Formicary;

// NULL if memory is refused.
Formicary *formicary_create(void);
void formicary_destroy(Formicary *f);
const char *formicary_error(const Formicary *f);

// ---- The scene. Each of these is a step that can be undone. `source` names the text in errors;
// if it is empty, they give no name and no line.

bool formicary_load(Formicary *f, const char *source, const char *bytes, size_t size);
bool formicary_load_builtin(Formicary *f, const char *name);
// Applies commands of the scene language between two ticks: all of them, or none.
bool formicary_run(Formicary *f, const char *source, const char *bytes, size_t size);
// Sets a parameter by the place of its slider, from 0 to 1.
bool formicary_slide(Formicary *f, const char *parameter, float position);
// Sets a number or property of the selected entity, or its "scale" in per cent.
bool formicary_edit(Formicary *f, const char *key, const char *value);
// The changes between a call with true and one with false are undone as one.
void formicary_gesture(Formicary *f, bool under_way);

// ---- Time. A tick is 1/60 s.

// False if a timed command could not get the memory it needs; the ticks before it have run.
bool formicary_step(Formicary *f, int ticks);
// Runs the ticks that are due, or as many as fit in a frame; the rest are dropped, not owed.
// Returns how many ran, or -1 where formicary_step would be false.
int formicary_advance(Formicary *f, double elapsed_ms);

// ---- The picture: rows of R, G, B, A bytes. `density` is pixels per CSS pixel.

void formicary_resize(Formicary *f, int width, int height, float density);
bool formicary_compose(Formicary *f);
bool formicary_render(Formicary *f);
const uint32_t *formicary_pixels(Formicary *f);

// ---- Input. The "catalogue" report lists the options, actions and keys.

typedef enum {
  FORMICARY_MOVE,
  FORMICARY_PRESS,
  FORMICARY_RELEASE,
  FORMICARY_LEAVE
} FormicaryPointer;

// Options change how the world is run and shown, never what happens in it.
bool formicary_set(Formicary *f, const char *option, const char *value);
bool formicary_act(Formicary *f, const char *action);
// Uses the current tool. Places are in pixels.
bool formicary_pointer(Formicary *f, FormicaryPointer event, float x, float y);
// Pans by (dx, dy) pixels, then zooms about (x, y).
void formicary_look(Formicary *f, float dx, float dy, float x, float y, float factor);
// An id from the "entities" report, or 0 for none. With `group`, its group moves and hides with it.
void formicary_select(Formicary *f, uint32_t id, bool group);

// ---- The console.

// Runs a line and returns what to print. `save` and `load` need the host: for those the answer is
// a line of "save" or "load", a tab, and the file name if one was given.
const char *formicary_console(Formicary *f, const char *line);
// The line with its last word completed, then each candidate on a line of its own.
const char *formicary_complete(Formicary *f, const char *line);

// ---- Reports.
//
//   stats      JSON: the counts and the state hash
//   pulse      JSON: the counts without the hash, and timings; cheap enough for every frame
//   state      JSON: parameters, options and the scene's words; changes with formicary_revision
//   entities   JSON: the entities, and the selected one in full
//   catalogue  JSON: parameters, options, actions and built-in scenes
//   scene      the scene as text
//   csv        the counts so far, at even intervals; csv-head and csv-row are one line of it now
//   agents     every ant and fish, as CSV
const char *formicary_report(Formicary *f, const char *name);
uint32_t formicary_revision(const Formicary *f);
