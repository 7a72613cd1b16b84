// Every nest, gate and food entity that a world has had, in the order in which they came. Each
// keeps its number whatever becomes of the others. One that is hidden or erased stays listed with
// its count, so that it can come back as it was left.
#pragma once

#include "sim/food.h"

typedef enum { MEMBER_NEST, MEMBER_GATE, MEMBER_FOOD, MEMBER_KINDS } MemberKind;
// Where a member's name comes from. A group and an entity may have the same one.
typedef enum { NAMED_BY_NUMBER, NAMED_BY_NAME, NAMED_BY_GROUP } Naming;

typedef struct {
  uint32_t id;
  MemberKind kind;
  int number; // among those of its kind, from 0
  int colour; // which of the theme's colonies a nest looks like
  Naming naming;
  bool present; // neither hidden nor erased
  bool erased;
  int64_t count; // while it is not present: morsels delivered, crossings, or morsels taken
  char name[NAME_SIZE];
} Member;

// A pile that had been eaten from when its entity left the world.
typedef struct {
  int member; // its place in the roster
  Pile pile;
} ShelvedPile;

typedef struct {
  Member *members;
  ShelvedPile *shelf;
  int count, capacity, shelved, shelf_capacity;
  int of_kind[MEMBER_KINDS];
} Roster;

void roster_free(Roster *roster);
// These two return false if memory is refused; the roster is then fit only to be freed.
bool roster_copy(Roster *copy, const Roster *roster);
// Takes in a layout. The entities before `first` must be the ones that it took in last.
bool roster_follow(Roster *roster, const Layout *layout, int first);
// The member that an entity of the last layout is, or NULL.
const Member *roster_find(const Roster *roster, uint32_t id);

// ---- absence.c: what the members leave behind, and get back.

struct World;
// Notes in `next` the state of the world's members that `next` no longer has present.
bool absence_begin(Roster *next, const struct World *world);
// These give back what they had to the members that are present again.
void absence_end_for_piles(struct World *world);
void absence_end_for_counts(struct World *world);
// Morsels delivered to a nest, crossings of a gate or morsels taken from food, present or not.
int64_t member_count(const struct World *world, const Member *member);
// Gives each colony the number and the colour of its nest.
void label_colonies(struct World *world);
