// The command table and the entity properties, shared by the parser, the writer and the help.
#pragma once

#include "scene/words.h"

// Coordinates and sizes may run this far past the world.
enum { MAX_COORDINATE = 100000 };

typedef struct {
  Scene *scene;
  Words *words;
  int line;
  int64_t work; // entities looked at so far; a short text must not ask for endless work
} Reader;

typedef struct Command {
  const char *name, *usage, *help;
  bool (*apply)(Reader *reader); // NULL for what only the console does
  bool timeless;                 // cannot follow `at`
} Command;

// The first ENTITY_KINDS commands add the entity of that kind.
extern const Command COMMANDS[];
extern const int COMMAND_COUNT;
const Command *command_find(const char *name, Error *error);
bool command_apply(Reader *reader);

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
  float least, most, standard;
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
bool read_properties(Words *words, Entity *entity);
bool append_entity(Reader *reader, Entity entity);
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
