#include "sim/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void roster_free(Roster *roster) {
  free(roster->members);
  free(roster->shelf);
  *roster = (Roster){0};
}

bool roster_copy(Roster *copy, const Roster *roster) {
  *copy = (Roster){.count = roster->count, .shelved = roster->shelved};
  memcpy(copy->of_kind, roster->of_kind, sizeof copy->of_kind);
  if (!RESERVE(copy->members, copy->capacity, copy->count) ||
      !RESERVE(copy->shelf, copy->shelf_capacity, copy->shelved))
    return false;
  if (copy->count) memcpy(copy->members, roster->members, sizeof(Member) * (size_t)copy->count);
  if (copy->shelved)
    memcpy(copy->shelf, roster->shelf, sizeof(ShelvedPile) * (size_t)copy->shelved);
  return true;
}

// MEMBER_KINDS for an entity that has no count.
static MemberKind kind_of(const Entity *entity) {
  if (entity_is_food(entity)) return MEMBER_FOOD;
  if (entity->kind == ENTITY_GATE) return MEMBER_GATE;
  return entity->kind == ENTITY_NEST ? MEMBER_NEST : MEMBER_KINDS;
}

static void describe(Member *member, const Entity *entity) {
  member->present = !entity->hidden;
  member->erased = false;
  if (member->kind == MEMBER_FOOD && entity->group[0])
    member->naming = NAMED_BY_GROUP;
  else
    member->naming = entity->name[0] ? NAMED_BY_NAME : NAMED_BY_NUMBER;
  memcpy(member->name, member->naming == NAMED_BY_GROUP ? entity->group : entity->name, NAME_SIZE);
}

// Sets `listed` for each of the entities that is a member already.
static bool recognise(Roster *roster, const Layout *entities, bool are_all, bool *listed) {
  EntityIndex index;
  if (!entity_index_create(&index, entities)) return false;
  for (int i = 0; i < roster->count; i++) {
    Member *member = &roster->members[i];
    if (!are_all && !member->erased) continue;
    int place = entity_index_find(&index, member->id);
    if (place >= 0 && kind_of(&entities->entities[place]) == member->kind) {
      listed[place] = true;
      describe(member, &entities->entities[place]);
    } else {
      member->present = false;
      member->erased = true;
    }
  }
  entity_index_free(&index);
  return true;
}

// Hidden food has a number from the start, but a nest gets one when it is first shown.
static bool enlist(Roster *roster, const Entity *entity) {
  MemberKind kind = kind_of(entity);
  if (kind == MEMBER_KINDS || (entity->hidden && kind != MEMBER_FOOD)) return true;
  if (!RESERVE(roster->members, roster->capacity, roster->count + 1)) return false;
  Member *member = &roster->members[roster->count++];
  *member = (Member){.id = entity->id, .kind = kind, .number = roster->of_kind[kind]++};
  member->colour = member->number % MAX_COLONIES;
  describe(member, entity);
  return true;
}

// There are only MAX_COLONIES colours, so later nests take those of nests that have gone. A nest
// that has been there all along never gives up its own. `settled` has the ids of those.
static void share_colours(Roster *roster, const uint32_t settled[MAX_COLONIES]) {
  uint32_t owners[MAX_COLONIES] = {0};
  for (int i = 0; i < roster->count; i++) {
    const Member *nest = &roster->members[i];
    if (nest->present && nest->id == settled[nest->colour]) owners[nest->colour] = nest->id;
  }
  for (int i = 0; i < roster->count; i++) {
    Member *nest = &roster->members[i];
    if (nest->kind != MEMBER_NEST || !nest->present || owners[nest->colour] == nest->id) continue;
    for (int tries = 0; tries < MAX_COLONIES && owners[nest->colour]; tries++)
      nest->colour = (nest->colour + 1) % MAX_COLONIES;
    owners[nest->colour] = nest->id;
  }
}

bool roster_follow(Roster *roster, const Layout *layout, int first) {
  uint32_t settled[MAX_COLONIES] = {0};
  for (int i = 0; i < roster->count; i++) {
    const Member *member = &roster->members[i];
    if (member->kind == MEMBER_NEST && member->present) settled[member->colour] = member->id;
  }
  Layout rest = {.entities = first ? layout->entities + first : layout->entities,
                 .count = layout->count - first};
  bool *listed = calloc((size_t)rest.count + 1, sizeof *listed);
  bool ok = listed && recognise(roster, &rest, first == 0, listed);
  for (int i = 0; ok && i < rest.count; i++) ok = listed[i] || enlist(roster, &rest.entities[i]);
  free(listed);
  if (ok) share_colours(roster, settled);
  return ok;
}

const Member *roster_find(const Roster *roster, uint32_t id) {
  for (int i = 0; i < roster->count; i++)
    if (roster->members[i].id == id && !roster->members[i].erased) return &roster->members[i];
  return NULL;
}
