// What a world is built from: its size, seed, parameters and entities. scene/ writes a layout;
// world_sync brings a running world into line with one.
#pragma once

#include "sim/params.h"
#include "sim/shape.h"

enum {
  MIN_WORLD = 16,
  MAX_WORLD = 4096,
  MAX_COLONIES = 4,
  MAX_ENTITIES = 65536,
  MAX_GATES = 256,
  MAX_WAYPOINTS = 256,
  MAX_FISH = 100000,
  NAME_SIZE = 64,
  ENDLESS = -1,
};

typedef enum {
  ENTITY_NEST,
  ENTITY_FOOD,
  ENTITY_GATE,
  ENTITY_WAYPOINT,
  // From here on, the kinds that take any shape and are painted into the terrain.
  ENTITY_WALL,
  ENTITY_CLEAR,
  ENTITY_MUD,
  ENTITY_POND,
  ENTITY_CAVES,
  ENTITY_KINDS
} EntityKind;

typedef enum { LEAD_NONE, LEAD_LEADER, LEAD_ROUTE } Lead;

typedef struct {
  uint32_t id; // stays with the entity through edits and undo; not saved
  EntityKind kind;
  Shape shape;
  int32_t amount; // food: morsels, or ENDLESS. pond: fish
  float quality, regrow, size;
  float lead, layer, hidden; // whole numbers
  char name[NAME_SIZE], group[NAME_SIZE];
} Entity;

typedef struct {
  int width, height;
  uint32_t seed, next_id;
  Params params;
  Entity *entities;
  int count, capacity;
} Layout;

static inline bool entity_is_terrain(const Entity *entity) { return entity->kind >= ENTITY_WALL; }
// A hidden entity takes no part in the world.
static inline bool entity_is(const Entity *entity, EntityKind kind) {
  return entity->kind == kind && entity->hidden == 0;
}

#define EACH_ENTITY(entity, layout)                                                                \
  for (const Entity *(entity) = (layout)->entities;                                                \
       (entity) && (entity) < (layout)->entities + (layout)->count; (entity)++)

Layout layout_empty(void);
// `to` is a layout already, and is unchanged if memory is refused.
bool layout_copy(Layout *to, const Layout *from);
void layout_free(Layout *layout);
int layout_count(const Layout *layout, EntityKind kind);
const Entity *layout_find(const Layout *layout, uint32_t id);
