// What a world is built from: its size, seed, parameters and entities. scene/ writes a layout;
// world_sync brings a running world into line with one.
#pragma once

#include <stddef.h>

#include "base/colour.h"
#include "base/text.h"
#include "sim/rules/rule_set.h"
#include "sim/shape.h"

enum {
  MIN_WORLD = 16,
  MAX_WORLD = 4096,
  MAX_COLONIES = 4,
  MAX_ENTITIES = 65536,
  MAX_GATES = 256,
  MAX_WAYPOINTS = 256,
  MAX_FISH = 100000,
  MAX_PILES = 65535,
  MAX_OWN_PARAMS = 24,
  MAX_SOURCES = 256,
  MAX_BATCHES = 4000, // entities of grains
  ENDLESS = -1,
  FULL = -1, // a grain on every free cell of a shape
};

// The group of what a brush draws is this and a number.
#define STROKE_GROUP "stroke-"

typedef enum {
  ENTITY_NEST,
  ENTITY_FOOD,
  ENTITY_GATE,
  ENTITY_WAYPOINT,
  ENTITY_CRUMBS,
  ENTITY_SOURCE,
  ENTITY_GRAINS,
  // From here on, the kinds that take any shape and are painted into the terrain.
  ENTITY_WALL,
  ENTITY_CLEAR,
  ENTITY_MUD,
  ENTITY_POND,
  ENTITY_CAVES,
  ENTITY_KINDS
} EntityKind;

typedef enum { LEAD_NONE, LEAD_LEADER, LEAD_ROUTE } Lead;

typedef enum { START_NEST, START_ANYWHERE } Start;

// The parameters that a nest sets for its own colony, in the order of their table.
typedef struct {
  int count;
  uint8_t params[MAX_OWN_PARAMS];
  float values[MAX_OWN_PARAMS];
} OwnParams;

typedef struct {
  uint32_t id; // stays with the entity through edits and undo; 0 is no entity
  EntityKind kind;
  Shape shape;
  int32_t amount; // food: morsels, or ENDLESS. pond: fish. grains: how many, or FULL
  float quality, regrow, size;
  float rate;     // source: scent a second on each cell
  Pixel colour;   // grains: theirs, or 0 for that of their kind
  int32_t pieces; // crumbs: how many piles
  int32_t feeds;  // food: the ants that its amount is meant for, if it is to grow with them
  int32_t start;  // a Start
  int32_t lead;   // a Lead
  int32_t layer;
  // Terrain: it lies over what timed commands add before this tick. So `over=5` is the tick after
  // 5 s, and 0 is over nothing.
  uint32_t over;
  bool hidden;
  bool solid;       // grains: they block ants until they are taken
  bool leaves_food; // nest: its ants sense food, but pick none up
  bool no_hole;     // nest: it is only a place to start from
  bool locked;      // the reader's brushes and keys leave it alone
  char name[NAME_SIZE], group[NAME_SIZE], rule[NAME_SIZE];
  char material[NAME_SIZE]; // a source's scent, or the kind of some grains
  OwnParams own;
} Entity;

// Copies of a layout share their entities until one of them changes some, so that undo steps and
// snapshots cost little. Adding an entity changes none.
typedef struct {
  int width, height;
  uint32_t seed, next_id;
  Params params;
  RuleSet *rule_set;
  const Entity *entities;
  int count;
  struct EntityStore *store;
} Layout;

static inline bool entity_is_terrain(const Entity *entity) { return entity->kind >= ENTITY_WALL; }
static inline bool entity_is_food(const Entity *entity) {
  return entity->kind == ENTITY_FOOD || entity->kind == ENTITY_CRUMBS;
}
static inline int entity_piles(const Entity *entity) {
  return entity->kind == ENTITY_CRUMBS ? entity->pieces : entity->kind == ENTITY_FOOD;
}
// A hidden entity takes no part in the world.
static inline bool entity_is(const Entity *entity, EntityKind kind) {
  return entity->kind == kind && !entity->hidden;
}

// Whether it is of a kind that no brush makes. There are few of those.
static inline bool entity_is_fixture(const Entity *entity) {
  EntityKind kind = entity->kind;
  return !entity->hidden && kind != ENTITY_WALL && kind != ENTITY_CLEAR && kind != ENTITY_MUD &&
         kind != ENTITY_FOOD && kind != ENTITY_GRAINS;
}

#define EACH_ENTITY(entity, layout)                                                                \
  for (const Entity *(entity) = (layout)->entities;                                                \
       (entity) && (entity) < (layout)->entities + (layout)->count; (entity)++)

Layout layout_empty(void);
// Each copy is freed on its own.
Layout layout_copy(const Layout *layout);
void layout_free(Layout *layout);
// These two return false or NULL, and change nothing, if memory is refused.
bool layout_append(Layout *layout, const Entity *entity);
// The entities, no longer shared, for changing them or lowering `count`.
Entity *layout_edit(Layout *layout);
// True only if `layout` has the entities of `earlier`, and perhaps more after them. It takes no
// time, but is false of layouts that merely happen to be alike.
bool layout_extends(const Layout *layout, const Layout *earlier);
// How many entities, from the first on, are the same in both.
int layout_common_start(const Layout *a, const Layout *b);
// The memory that keeping `layout` takes, given that `other` is kept.
size_t layout_bytes_beyond(const Layout *layout, const Layout *other);
// Whether the two give the same world.
bool layout_equal(const Layout *a, const Layout *b);
bool entity_equal(const Entity *a, const Entity *b);
// The parameters of a nest's colony. Nests that do not set `ants` share the layout's evenly.
Params nest_params(const Layout *layout, const Entity *nest);
// The number of the brush stroke that the entity is a piece of, or 0.
int entity_stroke(const Entity *entity);
int layout_count(const Layout *layout, EntityKind kind);
const Entity *layout_find(const Layout *layout, uint32_t id);

// For finding many of a layout's entities by id.
typedef struct {
  struct IndexEntry *entries;
  int count;
} EntityIndex;

bool entity_index_create(EntityIndex *index, const Layout *layout);
void entity_index_free(EntityIndex *index);
// The entity's place in the layout, or -1.
int entity_index_find(const EntityIndex *index, uint32_t id);
