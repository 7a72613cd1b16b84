// Formicary's core: commands and time in, pixels and numbers out. It does no input or output.
//
//   Formicary *f = formicary_create();
//   if (!formicary_load_builtin(f, "classic")) puts(formicary_error(f));
//   formicary_run(f, "example", "set ants 5000", 13);
//   formicary_step(f, 600);
//   printf("%lld delivered\n", (long long)formicary_counts(f).delivered);
//
// To show it, give the picture a size and then, for each frame:
//
//   formicary_advance(f, ms_since_last_frame);
//   formicary_compose(f);              // meanwhile the workers still render the frame before
//   present(formicary_pixels(f));      // that frame, once it is finished
//   formicary_render(f);               // starts this one
//
// For a still, call formicary_pixels after formicary_render. One thread makes all the calls. A
// function that can fail returns false or NULL; it has then changed nothing, and formicary_error
// says why. A string or an array that is returned lasts until the next call. A function that takes
// an index returns false past the last item, which is no error.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FORMICARY_VERSION "0.3.0"

enum {
  FORMICARY_TICKS_PER_SECOND = 60,
  FORMICARY_MAX_SECONDS = 8000000, // of a run: about three months
  FORMICARY_MAX_FILE_BYTES = 4 << 20,
  FORMICARY_MAX_RUN_BYTES = 48 << 20, // of a run as text
};

typedef struct Formicary Formicary;

// NULL if memory is refused.
Formicary *formicary_create(void);
void formicary_destroy(Formicary *f);

// ---- Errors. Programs go by the code: the words may change.

typedef enum {
  FORMICARY_OK,
  FORMICARY_INVALID, // any mistake that has no code of its own
  FORMICARY_MISSING, // a word is missing
  FORMICARY_EXTRA,   // there is a word too many
  FORMICARY_UNKNOWN, // no command, parameter, entity or scene has that name
  FORMICARY_NOT_A_NUMBER,
  FORMICARY_RANGE,   // a number is too small or too large
  FORMICARY_LIMIT,   // there is too much of something
  FORMICARY_MEMORY,  // memory was refused
  FORMICARY_STATE,   // it cannot be done just now, such as an undo with nothing to undo
  FORMICARY_TOO_NEW, // the scene is for a later Formicary
  FORMICARY_LOCKED,  // the entity is locked against brushes and keys
} FormicaryError;

const char *formicary_error(const Formicary *f);
FormicaryError formicary_error_code(const Formicary *f);
// The line of the text that was refused, from 1; 0 if the error is about no line.
int formicary_error_line(const Formicary *f);

// ---- Changing the scene. Each of these is a step that can be undone. `source` names the text in
// errors; if it is empty, their words give no name and no line.

bool formicary_load(Formicary *f, const char *source, const char *bytes, size_t size);
bool formicary_load_builtin(Formicary *f, const char *name);
// Applies commands of the scene language to the world as it is now: all of them, or none.
bool formicary_run(Formicary *f, const char *source, const char *bytes, size_t size);
// Sets a parameter, or "seed", to a value as a person would type it.
bool formicary_assign(Formicary *f, const char *parameter, const char *value);
// The same for a field that shows numbers in the reader's language, which settles what "2,500" is.
bool formicary_assign_local(Formicary *f, const char *parameter, const char *value,
                            bool decimal_comma);
// Sets a parameter by the place of its slider, from 0 to 1.
bool formicary_slide(Formicary *f, const char *parameter, float position);
// Gives a parameter or "seed" the value that it was loaded with; for "", every parameter.
bool formicary_reset(Formicary *f, const char *parameter);
// Sets a number or property of the selection, or its "scale" in per cent.
bool formicary_edit(Formicary *f, const char *key, const char *value);
// The same for an entity, or its group, whether or not it is selected.
bool formicary_edit_entity(Formicary *f, uint32_t id, bool group, const char *key,
                           const char *value);
// The changes between a call with true and one with false are undone as one.
void formicary_gesture(Formicary *f, bool under_way);

// ---- The scene as text.

// A starting state with the edits in it. An edit changes the line that made the thing.
const char *formicary_save(Formicary *f);
// A scene that repeats this run, with each change as an `at` line.
const char *formicary_replay(Formicary *f);
// The run itself: its opening scene, its changes and its tick. formicary_load opens it as a run,
// at its start and with that tick as its destination.
const char *formicary_save_run(Formicary *f);
// The names of the built-in scenes; NULL past the last. The first is the default.
const char *formicary_builtin(int index);
const char *formicary_builtin_text(Formicary *f, const char *name);

// ---- Time. A run remembers its changes, so it can go back to any tick and be just as it was.
// Going on from there repeats it; a change there begins a new future. With the option "timeline"
// it also keeps snapshots, which make going back quick.

// False if a timed command could not get the memory it needs; the ticks before it have run.
bool formicary_step(Formicary *f, int ticks);
// Runs the ticks that are due, or as many as fit in a frame; the rest are dropped, not owed. It
// also moves a gliding camera. Returns how many ran, or -1 where formicary_step would be false.
int formicary_advance(Formicary *f, double elapsed_ms);
// Goes to a tick, earlier or later.
bool formicary_seek(Formicary *f, uint32_t tick);
// The quick part of a seek: goes as near to the tick, and not past it, as it can without stepping.
bool formicary_rewind(Formicary *f, uint32_t tick);
uint32_t formicary_tick(const Formicary *f);
// The tick that the run is on its way to, or -1. It has one after a run is loaded, and after an
// undo that brings back an abandoned future. formicary_advance goes there, even while paused.
int formicary_destination(const Formicary *f);
// A part of a seek, of about `ms` milliseconds. The seek is over when there is no destination.
bool formicary_approach(Formicary *f, uint32_t tick, double ms);

// A resume point is the run and its undo history, as bytes for another Formicary of the same build.
// It is not a format to store. With the world it is larger, and resuming is immediate; without, the
// run resumes at its start, with a destination.
const uint8_t *formicary_resume_point(Formicary *f, bool with_world, uint32_t *size);
bool formicary_resume(Formicary *f, const uint8_t *bytes, size_t size);

// ---- Numbers.

typedef struct {
  int64_t ants, picked_up, delivered, carried, food_left;
  int fish, colonies, gates;
} FormicaryCounts;
FormicaryCounts formicary_counts(const Formicary *f);

// Of everything that the next tick depends on. A scene and a seed give the same hash in every
// build of one release; another release may give another.
uint64_t formicary_hash(const Formicary *f);

typedef struct {
  int64_t ants, delivered;
} FormicaryColony;
// A colony keeps its index for the whole run. While its nest is hidden or erased it has no ants.
bool formicary_colony(const Formicary *f, int index, FormicaryColony *colony);

typedef struct {
  const char *name;
  int64_t crossings;
} FormicaryGate;
bool formicary_gate(const Formicary *f, int index, FormicaryGate *gate);

// A food entity, or a group of them. One with neither name nor group is named by its number.
typedef struct {
  const char *name;
  int64_t left; // -1 if it is endless
  int64_t taken;
} FormicaryPile;
// Returns how many there are, up to FORMICARY_MAX_PILES.
enum { FORMICARY_MAX_PILES = 256 };
int formicary_piles(Formicary *f, const FormicaryPile **piles);

typedef struct {
  int32_t id;     // an ant's for life; a fish's number within its pond
  int32_t colony; // or pond, from 0
  float x, y;     // in units of the world, with y down; an ant's is along its stride
  float dx, dy;   // the heading, of length 1
  bool is_fish, carrying;
} FormicaryAgent;
// Copies up to `most` agents, from number `first` on, and returns how many. Ants come before fish.
int formicary_agents(const Formicary *f, int first, int most, FormicaryAgent *agents);

typedef enum { FORMICARY_SCENT_HOME, FORMICARY_SCENT_FOOD } FormicaryScentKind;
typedef struct {
  int32_t width, height; // in cells
  float cell;            // the side of one, in units
  const float *values;   // row after row
} FormicaryScent;
bool formicary_scent(Formicary *f, FormicaryScentKind kind, int colony, FormicaryScent *scent);

// One that the scene names.
bool formicary_own_scent(Formicary *f, const char *name, FormicaryScent *scent);

typedef struct {
  const char *name;
  int64_t lying, held;
  int64_t moved; // the times that one has been taken
} FormicaryGrains;
// Of each kind of grain.
bool formicary_grain_counts(const Formicary *f, int index, FormicaryGrains *grains);
// A map of one kind, with a 1 for each cell that has one.
bool formicary_grains(Formicary *f, const char *name, FormicaryScent *map);

// Whether a condition holds now. It is a CSV column, a comparison and a number: "food_left=0".
bool formicary_check(Formicary *f, const char *condition, bool *holds);

// CSV. `columns` adds to the usual ones.
enum { FORMICARY_COLUMNS_PILES = 1, FORMICARY_COLUMNS_COLONIES = 2, FORMICARY_COLUMNS_FISH = 4 };
typedef enum {
  FORMICARY_CSV_HEAD,
  FORMICARY_CSV_ROW, // the counts now
  FORMICARY_CSV_ALL, // the head, and the counts at even intervals up to now
} FormicaryCsv;
const char *formicary_csv(Formicary *f, FormicaryCsv part, unsigned columns);
// Rows for the agents that formicary_agents would give. Past the last agent the text is empty.
#define FORMICARY_AGENTS_HEAD "kind,colony,x,y,dx,dy,carrying\n"
#define FORMICARY_TRACKS_HEAD "seconds,id," FORMICARY_AGENTS_HEAD
const char *formicary_agents_csv(Formicary *f, int first, int most, bool tracks);

// ---- Sweeps: many runs of the scene as it is saved. A plan has a line for each of
//
//   seeds 1-10,15        vary KEY=A,B,C (any number)     set KEY=VALUE (any number)
//   until CONDITION      seconds S (60)                  every S
//   columns piles,colonies,fish,last_third (any of them)
//
// The first key varies slowest and the seed fastest. A Formicary that has swept holds its last run.

enum { FORMICARY_MAX_RUNS = 1000000 };
// Checks all of the plan. Returns how many runs it has, or 0 if it is refused.
int formicary_sweep_plan(Formicary *f, const char *plan);
const char *formicary_sweep_head(Formicary *f);
// Runs one, from 0, and returns its rows as CSV or as lines of JSON.
const char *formicary_sweep_run(Formicary *f, int index, bool json);

// ---- The picture: rows of R, G, B, A bytes. `density` is pixels per CSS pixel.

void formicary_resize(Formicary *f, int width, int height, float density);
bool formicary_compose(Formicary *f);
// For a picture that moves. While the zoom changes its ground may be less sharp, and on a fast
// screen things are drawn between their ticks. The camera is `gliding` until the picture is whole.
bool formicary_compose_draft(Formicary *f);
bool formicary_render(Formicary *f);
const uint32_t *formicary_pixels(Formicary *f);

typedef struct {
  int32_t left, top, right, bottom; // the right and bottom edges are not part of it
} FormicaryBox;
// Boxes round all the pixels that may have changed since the last call, so that a host which still
// has the rest need present only these. They do not overlap, and last until the next frame.
const FormicaryBox *formicary_take_changes(Formicary *f, int *count);

// Gives a picture of a gate's name, for letters that the built-in font lacks. Only its alpha
// counts.
bool formicary_label(Formicary *f, const char *name, int width, const uint8_t *pixels, size_t size);

// A colour of the picture, by one of the names in the "state" report: R, G, B, A bytes; else 0.
uint32_t formicary_colour(const Formicary *f, const char *name);
// Replaces it in every theme and palette; with 0, no longer.
bool formicary_set_colour(Formicary *f, const char *name, uint32_t colour);

// A host's own panels, drawn over each picture until it is given others. The items must last until
// then. Lengths are in CSS pixels.
typedef struct {
  float left, top, right, bottom;
} FormicaryRect;
typedef struct {
  FormicaryRect rect, clip;
  uint32_t colour;
  const char *text; // as tall as the rectangle; NULL to fill it
} FormicaryPanelItem;
void formicary_panels(Formicary *f, const FormicaryPanelItem *items, int count);
// The camera keeps what matters clear of this many pixels at the right.
void formicary_cover(Formicary *f, float pixels);
float formicary_text_width(const char *text, int bytes, float height);

// ---- The camera.

typedef struct {
  float x, y; // the place in the middle of the picture
  float zoom; // pixels per unit
  float density;
  int32_t width, height; // of the picture
  bool gliding;
} FormicaryCamera;
void formicary_camera(const Formicary *f, FormicaryCamera *camera);
// Pans by (dx, dy) pixels, then zooms about (x, y).
void formicary_look(Formicary *f, float dx, float dy, float x, float y, float factor);
// Shows "X Y W H", an entity or group, or "whole"; for "", what matters in the scene. The "home"
// action comes back to it.
bool formicary_view(Formicary *f, const char *view, bool glide);
enum { FORMICARY_NO_ANT = -1, FORMICARY_ANY_ANT = -2 };
// Follows an ant, by its id.
bool formicary_watch(Formicary *f, int32_t id, bool glide);
// Where "X Y", an entity or a group is: its middle.
bool formicary_locate(Formicary *f, const char *place, float xy[2]);

// ---- Input. The "catalogue" report lists the options, actions and keys.

typedef enum {
  FORMICARY_MOVE,
  FORMICARY_PRESS,
  FORMICARY_RELEASE,
  FORMICARY_LEAVE,
  FORMICARY_PRESS_ADDING, // with Shift: adds to the selection
} FormicaryPointer;

// Options change how the world is run and shown, never what happens in it. "tool" also takes the
// name of one of the scene's scents or kinds of grain, for a brush of that.
bool formicary_set(Formicary *f, const char *option, const char *value);
// Switches each of a list of layers, such as "ants, home-scent", on or off.
bool formicary_show(Formicary *f, const char *layers, bool shown);
bool formicary_act(Formicary *f, const char *action);
// NULL if the key does nothing. Keys are named like "a", "ctrl+z" and "shift+arrowup".
const char *formicary_action_of_key(const char *key);
// Uses the current tool. Places are in pixels.
bool formicary_pointer(Formicary *f, FormicaryPointer event, float x, float y);
// An entity's id, or 0 for none. With `group`, its group moves and hides with it.
bool formicary_select(Formicary *f, uint32_t id, bool group);
// Adds it to the selection, or takes it out if it is there.
bool formicary_select_also(Formicary *f, uint32_t id, bool group);

// ---- What a host's own controls show.

typedef struct {
  const char *name;
  const char *choices; // as "a|b"; NULL for a number
  float value;         // of a choice, its position in the list
  float position;      // of its slider, from 0 to 1
  bool applies;        // it does something in the scene as it is
} FormicaryParameter;
bool formicary_parameter(const Formicary *f, int index, FormicaryParameter *parameter);

typedef struct {
  const char *choices;
  int least, most, value;
} FormicaryOption;
// All zeros if there is none of that name.
FormicaryOption formicary_option(const Formicary *f, const char *name);

// The brush of one of the scene's scents or kinds of grain. The option "tool" takes its name.
typedef struct {
  const char *name;
  bool in_hand;
} FormicaryBrush;
bool formicary_brush(const Formicary *f, int index, FormicaryBrush *brush);

// A row of a list of entities. A brush stroke or a traced picture has one for all its pieces.
typedef struct {
  uint32_t id;
  const char *kind, *name, *group;
  int x, y, layer;
  bool hidden, locked, selected, group_selected;
} FormicaryEntity;
// Start with a cursor of 0.
bool formicary_next_entity(const Formicary *f, int *cursor, FormicaryEntity *entity);

// A number or property of the selection.
typedef struct {
  uint32_t id;
  const char *key, *value, *choices;
  bool is_parameter; // of a nest's colony. The value "inherit" gives it the scene's again
  bool is_inherited;
} FormicaryField;
bool formicary_field(Formicary *f, int index, FormicaryField *field);

// Smoothed over the last frames.
typedef struct {
  float frames_per_second, rate; // `rate` is simulated seconds per second
  float simulate_ms, compose_ms, render_ms;
  int commands, batches;
} FormicaryTimings;
FormicaryTimings formicary_timings(const Formicary *f);
const char *formicary_note(const Formicary *f);

// ---- The console.

typedef enum { FORMICARY_PRINT, FORMICARY_SAVE_FILE, FORMICARY_LOAD_FILE } FormicaryRequest;
// Runs a line. The answer is what to print or, where the host is asked to save or load, the file's
// name if one was given. What is to be loaded may also be a built-in scene.
const char *formicary_enter(Formicary *f, const char *line, FormicaryRequest *request);
// The line with its last word completed, then each candidate on a line of its own.
const char *formicary_complete(Formicary *f, const char *line);
// On a command or a parameter; for "", the list of commands.
const char *formicary_help(Formicary *f, const char *topic);

// ---- Reports as text.

// JSON: the counts, "gates", "colonies", "piles", "scents", "grains" and "hash".
const char *formicary_stats(Formicary *f);
// JSON: the counts without the hash, timings and the timeline; cheap enough for every frame.
const char *formicary_pulse(Formicary *f);
// JSON: parameters, options, colours and the scene's words. It changes with formicary_revision.
const char *formicary_state(Formicary *f);
uint32_t formicary_revision(const Formicary *f);
// JSON, by name:
//   entities    the entities, the selection, timed commands and warnings
//   rules       the rules, their warnings, and their lines' values for the followed ant
//   catalogue   parameters, options, actions and built-in scenes, and this header's enums, limits
//               and struct layouts for a host in another language
const char *formicary_report(Formicary *f, const char *name);
// A line for each likely mistake in the scene's rules, such as a name that is set and never used.
const char *formicary_rule_warnings(Formicary *f);

#ifdef __cplusplus
}
#endif
