// The words of the scene language: commands, properties, parameters and targets. The reader, the
// writer and the help share them.
#pragma once

#include <assert.h>

#include "base/words.h"
#include "sim/layout.h"

enum {
  // Coordinates and sizes may run this far past the world.
  MAX_COORDINATE = 100000,
  // Entities that timed commands make have ids from here on, apart from those that edits hand out.
  FIRST_TIMED_ID = 1000000000,
  MAX_SECONDS = FORMICARY_MAX_SECONDS,
  MOST_SCENT = 100000, // on a cell: of a spray, or in a second of a source
};

// What a command is, and what its arguments are.
typedef enum {
  TIMELESS = 1,   // cannot follow `at`
  TIMED_ONLY = 2, // must
  MAKES_ENTITIES = 4,
  TAKES_SHAPE = 8,
  TAKES_TARGET = 16,
  TAKES_PAIRS = 32,
  TAKES_PARAMETER = 64,
  TAKES_PARAMETERS = 128,
  TAKES_SCENE = 256,
  TAKES_TOPIC = 512,
  TAKES_PROSE = 1024, // the rest of the line, as it was typed
  CONSOLE_ONLY = 2048,
  TAKES_SCENT = 4096, // first
  TAKES_GRAIN = 8192,
} Trait;

// name, usage, traits, help. The first ENTITY_KINDS commands add the entity of that kind, and those
// from `slider` to `forget` change the RuleSet.
#define ADDS (MAKES_ENTITIES | TAKES_PAIRS)
// clang-format off
#define COMMAND_TABLE(X) \
  X(nest, "X Y R", ADDS, "Adds a colony. The ants are shared evenly among the nests.") \
  X(food, "X Y R AMOUNT", ADDS, "Adds a pile of morsels; AMOUNT may be 'endless'.") \
  X(gate, "NAME X1 Y1 X2 Y2", ADDS, "Counts the ants that cross a segment.") \
  X(waypoint, "X Y", ADDS, "Adds a stop to the route of the pond it lies in.") \
  X(crumbs, "SHAPE COUNT AMOUNT", ADDS | TAKES_SHAPE, "Scatters COUNT small piles, placed from the seed.") \
  X(source, "SCENT SHAPE RATE", ADDS | TAKES_SHAPE | TAKES_SCENT, "Gives off a scent: RATE a second on each cell.") \
  X(grains, "KIND SHAPE COUNT", ADDS | TAKES_SHAPE | TAKES_GRAIN, "Places grains from the seed, one to a cell; COUNT may be 'full'.") \
  X(wall, "SHAPE", ADDS | TAKES_SHAPE, "Adds rock, which blocks walking and smelling.") \
  X(clear, "SHAPE", ADDS | TAKES_SHAPE, "Carves the walls, mud and grains laid before it.") \
  X(mud, "SHAPE", ADDS | TAKES_SHAPE, "Adds ground that slows ants to mud_speed.") \
  X(pond, "SHAPE", ADDS | TAKES_SHAPE, "Adds water, which ants walk round and fish live in.") \
  X(caves, "SHAPE", ADDS | TAKES_SHAPE, "Grows rock from the seed, with tunnels to nests and food.") \
  X(formicary, "VERSION", TIMELESS, "States the format version.") \
  X(world, "WIDTH HEIGHT", 0, "Sets the size of the world.") \
  X(seed, "N", 0, "Sets the seed of all randomness.") \
  X(set, "PARAMETER VALUE", TAKES_PARAMETER, "Sets a parameter.") \
  X(slider, "NAME LEAST MOST VALUE [HELP]", TAKES_PROSE, "Adds a parameter of the scene's own, for its rules.") \
  X(rule, "NAME VARIABLE = FORMULA", TAKES_PROSE, "Adds a line to a rule; 'rule NAME' alone empties it.") \
  X(scent, "NAME [KEY=VALUE]...", TAKES_SCENT, "Adds a scent that rules can smell and lay. Its keys are half_life, diffusion and colour.") \
  X(keep, "NAME...", 0, "Gives each ant that has a rule more numbers to keep.") \
  X(grain, "KIND", 0, "Names a kind of grain of which there are none yet.") \
  X(forget, "NAME", TAKES_SCENT | TAKES_GRAIN, "Removes a scent, a kept number or a kind of grain that nothing uses.") \
  X(spray, "SCENT X Y R AMOUNT", TAKES_SCENT, "Puts AMOUNT of a scent on each cell of a circle, once.") \
  X(colour, "NAME RRGGBB", 0, "Replaces one of the picture's colours; 'none' gives it back.") \
  X(draw, "ants|glow [KEY=VALUE]...", 0, "Draws ants as bodies, with size=PIXELS at least; or as light, with exposure=N, ramp=RRGGBB,RRGGBB,... and ramp-2 to ramp-4.") \
  X(at, "SECONDS COMMAND", TIMELESS, "Applies a command at a simulated time.") \
  X(cancel, "SECONDS [N]", TIMELESS, "Removes the commands set for a time, the Nth of them, or 'all'.") \
  X(scare, "X Y", TIMED_ONLY, "After 'at': frightens the fish near a place, as the pointer does.") \
  X(settle, "", TIMED_ONLY, "After 'at': separates two changes that are made in one tick.") \
  X(delete, "TARGET", TAKES_TARGET, "Removes entities.") \
  X(move, "TARGET DX DY", TAKES_TARGET, "Moves entities.") \
  X(scale, "TARGET FACTOR", TAKES_TARGET, "Resizes entities about their common middle.") \
  X(edit, "TARGET KEY=VALUE...", TAKES_TARGET | TAKES_PAIRS, "Changes numbers and properties.") \
  X(duplicate, "TARGET [DX DY]", TAKES_TARGET | MAKES_ENTITIES, "Copies entities.") \
  X(hide, "TARGET", TAKES_TARGET, "Takes entities out of the world, but keeps them.") \
  X(show, "TARGET", TAKES_TARGET, "Puts hidden entities back.") \
  X(title, "TEXT", TAKES_PROSE, "Names the scene.") \
  X(note, "TEXT", TAKES_PROSE, "Tells the reader what to watch.") \
  X(controls, "PARAMETER...", TIMELESS | TAKES_PARAMETERS, "Chooses the sliders to show first, and brushes of scent or grains.") \
  X(exhibit, "shapes", TIMELESS, "Shows the renderer's test card in place of the world.") \
  X(help, "[WORD]", CONSOLE_ONLY | TIMELESS | TAKES_TOPIC, "Explains a command or a parameter.") \
  X(undo, "", CONSOLE_ONLY | TIMELESS, "Takes back the last edit.") \
  X(redo, "", CONSOLE_ONLY | TIMELESS, "Makes it again.") \
  X(pause, "", CONSOLE_ONLY | TIMELESS, "Pauses, or plays again.") \
  X(restart, "", CONSOLE_ONLY | TIMELESS, "Starts the scene from its first tick.") \
  X(save, "[FILE]", CONSOLE_ONLY | TIMELESS, "Saves the scene.") \
  X(load, "[SCENE]", CONSOLE_ONLY | TIMELESS | TAKES_SCENE, "Opens a built-in scene or a file.")
// clang-format on

#define AS_COMMAND_ID(name, ...) COMMAND_##name,
typedef enum { COMMAND_TABLE(AS_COMMAND_ID) COMMAND_COUNT } CommandId;
static_assert((int)COMMAND_formicary == ENTITY_KINDS, "each kind of entity has its command");

typedef struct {
  const char *name, *usage;
  unsigned traits;
} Command;

extern const Command COMMANDS[COMMAND_COUNT];
static inline CommandId command_id(const Command *command) {
  return (CommandId)(command - COMMANDS);
}
// NULL if there is none; with a message, if `error` is given.
const Command *command_find(const char *name, Error *error);
// words_split, but prose is left as it is.
bool command_split(Words *words, const char *line, int length, Error *error);

typedef enum {
  PROPERTY_TEXT,
  PROPERTY_NUMBER,
  PROPERTY_WHOLE,
  PROPERTY_CHOICE,
  PROPERTY_FLAG,
  PROPERTY_TIME,   // seconds or `none`, kept as Entity.over is
  PROPERTY_COLOUR, // RRGGBB or `none`
  PROPERTY_COUNT
} PropertyType;

// A key=value pair that entities of some kinds take.
typedef struct {
  const char *name;
  unsigned kinds;
  PropertyType type;
  size_t offset; // in Entity
  float least, most, default_value;
  const char *choices;
} Property;

extern const Property PROPERTIES[];
extern const int PROPERTY_TOTAL;
#define DRAW_STYLES "ants|glow"
#define BODY_KEYS "size"
#define GLOW_KEYS "ramp|ramp-2|ramp-3|ramp-4|exposure"
#define SHAPE_NAMES "rect|circle|line|triangle"
#define SHAPE_FORMS                                                                                \
  "rect X Y W H | circle X Y R | line X1 Y1 X2 Y2 WIDTH | triangle X1 Y1 X2 Y2 X3 Y3"

// The name of an entity's `n`th number, such as "x" or "r"; false past the last. `edit` takes these
// as keys too.
bool entity_number_name(const Entity *entity, int n, char name[NAME_SIZE]);
const Property *property_named(const char *name);

// Whether it is given by its place in the entity's line, and not as a pair.
bool property_is_positional(const Entity *entity, const Property *property);
// RRGGBB, or `none` for 0.
bool read_colour(Words *words, const char *what, Pixel *colour);
// The same for RRGGBB that is the `length` bytes at `text`.
bool parse_colour(const char *text, int length, const char *what, Pixel *colour, Error *error);
// Lower-case letters, digits and _, with a letter first.
bool read_plain_name(Words *words, const char *what, char name[NAME_SIZE]);

// One of the table's or of the rule set's; -1 if there is none. Any letter case, and - for _.
int param_find(const RuleSet *rule_set, const char *name);
// An entity of this kind, with the default of each property and no shape yet.
Entity entity_of_kind(EntityKind kind);
// Whether a name or a group is the entity's.
bool entity_is_called(const Entity *entity, const char *name);

// Simulated seconds, as the nearest tick.
bool read_tick(Words *words, const char *what, double *seconds, uint32_t *tick);
bool read_param_value(Words *words, const ParamInfo *info, float *value);
// Whether a nest may set it for its own colony.
bool param_is_colonys(int param);
// Its place among the nest's own, or -1.
int own_find(const Entity *nest, int param);
// Takes `KEY=N` off the end of the line, if it is there; else `number` is 0.
bool read_last_pair(Words *words, const char *key, uint32_t *number);

// A name, a group, or @ and an entity's id.
typedef struct {
  const char *name;
  uint32_t id;
  const char *group; // set where the target is just this group
} EntityTarget;

// A target that begins with this is a group, in that letter case, and not an entity of its name.
#define GROUP_MARK "@group:"
enum { TARGET_SIZE = NAME_SIZE + sizeof GROUP_MARK };

EntityTarget target_of(const char *word);
bool target_matches(const Entity *entity, EntityTarget target);
