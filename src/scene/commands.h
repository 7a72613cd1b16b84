// The command table and the entity properties, shared by the parser, the writer and the help.
#pragma once

#include "base/words.h"
#include "scene/scene.h"

// Coordinates and sizes may run this far past the world.
enum { MAX_COORDINATE = 100000 };

typedef struct {
  Scene *scene;
  Words *words;
  Effects *effects;
  int line;
  bool playing;          // the command is a timed one, whose time has come
  bool checks_ids;       // the ids that new entities get were typed, and may be taken
  bool changed_entities; // in any way but by adding some
  int nest_line;         // the last that changed a nest or the number of ants
  int64_t work;          // entities looked at so far; a short text must not ask for endless work
} Reader;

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
} Trait;

// name, usage, function (NULL for what only the console does), traits, help. The first ENTITY_KINDS
// commands add the entity of that kind.
#define ADDS (MAKES_ENTITIES | TAKES_PAIRS)
// clang-format off
#define COMMAND_TABLE(X) \
  X(nest, "X Y R", add_entity, ADDS, "Adds a colony. The ants are shared evenly among the nests.") \
  X(food, "X Y R AMOUNT", add_entity, ADDS, "Adds a pile of morsels; AMOUNT may be 'endless'.") \
  X(gate, "NAME X1 Y1 X2 Y2", add_entity, ADDS, "Counts the ants that cross a segment.") \
  X(waypoint, "X Y", add_entity, ADDS, "Adds a stop to the route of the pond it lies in.") \
  X(crumbs, "SHAPE COUNT AMOUNT", add_entity, ADDS | TAKES_SHAPE, "Scatters COUNT small piles, placed from the seed.") \
  X(wall, "SHAPE", add_entity, ADDS | TAKES_SHAPE, "Adds rock, which blocks walking and smelling.") \
  X(clear, "SHAPE", add_entity, ADDS | TAKES_SHAPE, "Carves the walls and mud laid before it.") \
  X(mud, "SHAPE", add_entity, ADDS | TAKES_SHAPE, "Adds ground that slows ants to mud_speed.") \
  X(pond, "SHAPE", add_entity, ADDS | TAKES_SHAPE, "Adds water, which ants walk round and fish live in.") \
  X(caves, "SHAPE", add_entity, ADDS | TAKES_SHAPE, "Grows rock from the seed, with tunnels to nests and food.") \
  X(formicary, "VERSION", check_version, TIMELESS, "States the format version.") \
  X(world, "WIDTH HEIGHT", set_world, 0, "Sets the size of the world.") \
  X(seed, "N", set_seed, 0, "Sets the seed of all randomness.") \
  X(set, "PARAMETER VALUE", set_param, TAKES_PARAMETER, "Sets a parameter.") \
  X(slider, "NAME LEAST MOST VALUE [HELP]", define_slider, TAKES_PROSE, "Adds a parameter of the scene's own, for its rules.") \
  X(rule, "NAME VARIABLE = FORMULA", add_to_rule, TAKES_PROSE, "Adds a line to a rule; 'rule NAME' alone empties it.") \
  X(at, "SECONDS COMMAND", schedule_command, TIMELESS, "Applies a command at a simulated time.") \
  X(cancel, "SECONDS [N]", cancel_commands, TIMELESS, "Removes the commands set for a time, the Nth of them, or 'all'.") \
  X(scare, "X Y", scare_fish, TIMED_ONLY, "After 'at': frightens the fish near a place, as the pointer does.") \
  X(settle, "", settle, TIMED_ONLY, "After 'at': separates two changes that are made in one tick.") \
  X(delete, "TARGET", delete_entities, TAKES_TARGET, "Removes entities.") \
  X(move, "TARGET DX DY", move_entities, TAKES_TARGET, "Moves entities.") \
  X(scale, "TARGET FACTOR", scale_entities, TAKES_TARGET, "Resizes entities about their common middle.") \
  X(edit, "TARGET KEY=VALUE...", edit_entities, TAKES_TARGET | TAKES_PAIRS, "Changes numbers and properties.") \
  X(duplicate, "TARGET [DX DY]", duplicate_entities, TAKES_TARGET | MAKES_ENTITIES, "Copies entities.") \
  X(hide, "TARGET", hide_entities, TAKES_TARGET, "Takes entities out of the world, but keeps them.") \
  X(show, "TARGET", show_entities, TAKES_TARGET, "Puts hidden entities back.") \
  X(title, "TEXT", set_title, TAKES_PROSE, "Names the scene.") \
  X(note, "TEXT", set_note, TAKES_PROSE, "Tells the reader what to watch.") \
  X(controls, "PARAMETER...", set_controls, TIMELESS | TAKES_PARAMETERS, "Chooses the sliders to show first.") \
  X(exhibit, "shapes", set_exhibit, TIMELESS, "Shows the renderer's test card in place of the world.") \
  X(help, "[WORD]", NULL, TIMELESS | TAKES_TOPIC, "Explains a command or a parameter.") \
  X(undo, "", NULL, TIMELESS, "Takes back the last edit.") \
  X(redo, "", NULL, TIMELESS, "Makes it again.") \
  X(pause, "", NULL, TIMELESS, "Pauses, or plays again.") \
  X(restart, "", NULL, TIMELESS, "Starts the scene from its first tick.") \
  X(save, "[FILE]", NULL, TIMELESS, "Saves the scene.") \
  X(load, "[SCENE]", NULL, TIMELESS | TAKES_SCENE, "Opens a built-in scene or a file.")
// clang-format on

#define AS_COMMAND_ID(name, ...) COMMAND_##name,
typedef enum { COMMAND_TABLE(AS_COMMAND_ID) COMMAND_COUNT } CommandId;
static_assert((int)COMMAND_formicary == ENTITY_KINDS, "each kind of entity has its command");

typedef struct {
  const char *name, *usage;
  bool (*apply)(Reader *reader);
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
bool command_apply(Reader *reader);

// rules.c
bool define_slider(Reader *reader);
bool add_to_rule(Reader *reader);
// Fails if a nest names a rule that the scene does not have.
bool check_rules_of_nests(const Layout *layout, Error *error);
// Adds "variable = formula" to a rule (formula.c).
bool formula_compile(Rule *rule, const RuleSet *rule_set, const char *text, int length,
                     Error *error);
// Whether formulas have a meaning for the word already.
bool formula_knows(const char *word);

// own.c: the parameters that a nest sets for its own colony
bool param_is_colonys(int param);
bool own_read(Reader *reader, Entity *nest, int param);
// Fails if the nests would have too many ants between them.
bool check_ants(const Layout *layout, Error *error);
// Its place among the nest's own, or -1.
int own_find(const Entity *nest, int param);

// commands.c
bool read_param_value(Words *words, const ParamInfo *info, float *value);

// timed.c
bool schedule_command(Reader *reader);
bool cancel_commands(Reader *reader);
bool scare_fish(Reader *reader);
bool settle(Reader *reader);
// Keeps ids that are handed out later above this one.
void scene_note_id(Scene *scene, uint32_t id);

typedef enum {
  PROPERTY_TEXT,
  PROPERTY_NUMBER,
  PROPERTY_WHOLE,
  PROPERTY_CHOICE,
  PROPERTY_FLAG,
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
#define SHAPE_NAMES "rect|circle|line|triangle"
#define SHAPE_FORMS                                                                                \
  "rect X Y W H | circle X Y R | line X1 Y1 X2 Y2 WIDTH | triangle X1 Y1 X2 Y2 X3 Y3"

// The name of an entity's `n`th number, such as "x" or "r"; false past the last. `edit` takes these
// as keys too.
bool entity_number_name(const Entity *entity, int n, char name[NAME_SIZE]);
void property_write(const Entity *entity, const Property *property, Text *out);

// entities.c
bool add_entity(Reader *reader);
bool read_properties(Reader *reader, Entity *entity);
bool append_entity(Reader *reader, Entity entity);
// Takes `KEY=N` off the end of the line, if it is there; else `number` is 0.
bool read_last_pair(Words *words, const char *key, uint32_t *number);
// Counts an entity in (+1) or out (-1). Counting in fails if it is past a limit, or out of place.
bool tally_entity(Reader *reader, const Entity *entity, int sign);

// edits.c
bool delete_entities(Reader *reader);
bool move_entities(Reader *reader);
bool scale_entities(Reader *reader);
bool edit_entities(Reader *reader);
bool duplicate_entities(Reader *reader);
bool hide_entities(Reader *reader);
bool show_entities(Reader *reader);
// Charges the reader for a look at every entity.
bool charge_for_search(Reader *reader);
