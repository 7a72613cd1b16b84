// A scene: a layout, the commands that wait for their time, and a few words for the reader. It is
// read from and written as the command language that docs/scenes.md describes.
#pragma once

#include <assert.h>
#include <stddef.h>

#include "base/error.h"
#include "base/look.h"
#include "scene/grammar.h"
#include "scene/schedule.h"
#include "sim/layout.h"

enum {
  FORMAT_VERSION = 1,
  MAX_SCENE_BYTES = FORMICARY_MAX_FILE_BYTES,
};
static_assert((int64_t)MAX_SECONDS * TICKS_PER_SECOND < 1 << 29, "Marker.tick has 29 bits");
static_assert(PARAM_TOTAL <= 64, "Scene.set has a bit for each parameter");

// What the limits are checked against. Hidden entities count too.
typedef struct {
  int of_kind[ENTITY_KINDS];
  int64_t fish, piles, paint, bytes;
  uint32_t highest_id[2]; // below FIRST_TIMED_ID, and from it on
  int last_stroke;        // the highest number that a brush stroke has had
  uint32_t latest_over;   // the highest Entity.over that there has been
} Tally;

// Copying one takes no memory and next to no time.
typedef struct {
  Layout layout;
  Tally tally;
  uint64_t set; // a bit for each parameter that the scene sets
  Schedule *schedule;
  uint32_t next_timed_id;
  int64_t tick_work; // what the timed commands of the last tick played have cost; see MAX_WORK
  char title[256], note[640], controls[256];
  Look look;
  bool exhibit; // show the renderer's test card
} Scene;

// What commands did that does not show in the scene.
typedef struct {
  uint64_t set; // a bit for each parameter that they set
  // Set by the caller: the commands change a run that is under way. Otherwise a `spray` is put in
  // the scene, as a command for time 0.
  bool is_running;
  bool scared;
  Vec2 scare;
  bool settled; // the world must take up the changes so far before any more are made
} Effects;

Scene scene_empty(void);
// Each copy is freed on its own.
Scene scene_copy(const Scene *scene);
void scene_free(Scene *scene);
// The memory that keeping `scene` takes, given that `other` is kept.
size_t scene_bytes_beyond(const Scene *scene, const Scene *other);

// Clean UTF-8 with \n line ends, from whatever an editor or a word processor saved (decode.c).
bool scene_decode(const char *source, const char *bytes, size_t size, Text *out, Error *error);
// The same without the limit on a scene's size.
bool scene_decode_any_size(const char *source, const char *bytes, size_t size, Text *out,
                           Error *error);

// The next four leave the scene half changed on a mistake, so apply them to a copy.

// Applies clean text, line by line. The error reads "source:line: cause". `effects` are added to.
bool scene_apply(Scene *scene, const char *source, const char *text, Effects *effects,
                 Error *error);
// Plays the timed commands on a copy, so that a mistake in one shows now and not when its time
// comes. `text` is what was just applied, and takes the blame if it has broken an older command.
// Once that has taken MAX_WORK, the commands of later ticks are left for scene_play to check.
bool scene_check_schedule(Scene *scene, const char *source, const char *text, Error *error);
// Decodes, applies and checks.
bool scene_read(Scene *scene, const char *source, const char *bytes, size_t size, Error *error);
// Fails if an entity names a rule, a scent or a kind of grain that the scene does not have, or the
// nests have too many ants.
bool scene_check_colonies(const Scene *scene, Error *error);
// Applies one of the scene's own timed commands. It can fail on a mistake only if Timed.unchecked.
bool scene_play(Scene *scene, int index, Effects *effects, Error *error);

// A spray leaves no mark on a scene, so a run finds it in the text of a command (sprays.c).
typedef struct {
  int scent;
  Shape shape;
  float amount;
} Spray;
// The next line of clean text that is a `spray`, from `text` on; NULL if there is none.
const char *spray_next_line(const char *text);
// False if its scent is no longer there.
bool spray_of_line(const RuleSet *rule_set, const char *line, Spray *spray);

// Reading what this writes gives the same scene, and so the same text again. Ids are written if a
// timed command needs them, or if asked for.
void scene_write(const Scene *scene, bool with_ids, Text *out);
// The same without the timed commands.
void scene_write_start(const Scene *scene, bool with_ids, Text *out);
void timed_write(const Schedule *schedule, int index, bool with_ids, Text *out);
// An `at` line that adds this entity, under its id.
void timed_entity_write(const Entity *entity, uint32_t tick, const RuleSet *rule_set, Text *out);
void entity_write(const Entity *entity, const RuleSet *rule_set, Text *out);
void property_write(const Entity *entity, const Property *property, Text *out);
void param_write(int param, float value, Text *out);
// A whole `set` line.
void setting_write(const RuleSet *rule_set, int param, float value, Text *out);
// The lines that define a layout's sliders, scents, kept numbers and rules, each after `prefix`.
// With `afresh`, they replace any of the same names.
void rule_set_write(const Layout *layout, const char *prefix, bool afresh, Text *out);
// The lines that turn one look into another (look.c).
void look_write(const Look *from, const Look *to, const char *prefix, Text *out);
// As RRGGBB.
void colour_write(Pixel colour, Text *out);
// Simulated seconds, to four decimals at most, which read back as the same tick.
void seconds_write(uint32_t tick, Text *out);
// The commands that turn one scene's layout and words into another's, each after `prefix`. Returns
// whether any has an id for its target (difference.c).
bool scene_write_difference(const Scene *from, const Scene *to, const char *prefix, bool with_ids,
                            Text *out);

typedef struct {
  const char *name, *text;
} BuiltinScene;
extern const BuiltinScene BUILTIN_SCENES[];
extern const int BUILTIN_SCENE_COUNT;
// NULL, with a message, if there is none.
const BuiltinScene *builtin_find(const char *name, Error *error);

typedef struct {
  const char *name, *help;
} VariableHelp;
extern const VariableHelp VARIABLE_HELP[LISTED_VARIABLES];
// For a variable that is named after a scent, a kind of grain or a kept number.
void variable_help_write(const RuleSet *rule_set, int slot, Text *out);

// Help on a command or parameter, or the list of them for "" (help.c).
bool scene_help(const char *topic, Text *out, Error *error);
// Completes the last word of `line` as far as it is certain. `choices` gets the candidates, a line
// each, when there is more than one (complete.c).
void scene_complete(const Scene *scene, const char *line, Text *completed, Text *choices);
