// What a scene holds and what its commands cost, counted against the limits.
#pragma once

#include "scene/scene.h"

// The most that one text, or the timed commands of one tick, may cost. It is counted in looks at an
// entity, and is about a quarter of a second.
enum { MAX_WORK = 30000000 };

// A bit for each id that an entity has, by the id's remainder. A clear bit shows without a search
// that an id is free, so a long scene may give its ids in any order.
enum { ID_FILTER_BITS = 4 * MAX_ENTITIES };
typedef struct {
  bool is_filled; // it is filled when it is first needed
  uint8_t bits[ID_FILTER_BITS / 8];
} IdFilter;

typedef struct {
  Scene *scene;
  Words *words;
  Effects *effects;
  IdFilter *ids; // may be NULL
  int line;
  bool playing;    // the command is a timed one, whose time has come
  bool checks_ids; // the ids that new entities get were typed, and may be taken
  bool has_order;  // the command has given its entity a place with `order=`
  int nest_line;   // the last that changed what scene_check_colonies looks at
  int64_t work;    // entities looked at so far; a short text must not ask for endless work
} Reader;

// A timed command is stored as it was written, so a saved scene may hold such a number in one.
static inline bool check_zero(Reader *reader, const char *what) {
  return reader->playing || words_check_zero(reader->words, what);
}

// Charges the reader for a look at every entity.
bool charge_for_search(Reader *reader);
// Counts an entity in (+1) or out (-1). Counting in fails if it is past a limit, or out of place.
bool tally_entity(Reader *reader, const Entity *entity, int sign);
// Keeps ids that are handed out later above this one.
void scene_note_id(Scene *scene, uint32_t id);
// Fails if the scene would be too long to open once it is saved.
bool check_size(const Reader *reader);
// Fails if the nests would have too many ants between them.
bool check_ants(const Layout *layout, Error *error);
