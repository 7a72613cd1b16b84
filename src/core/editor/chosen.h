// The parts of a selection, in the order of choosing. There may be as many as there are entities,
// so they are found through a hash table.
#pragma once

#include "sim/layout.h"

// An entity, or its whole group.
typedef struct {
  uint32_t id;
  char group[NAME_SIZE]; // empty for the entity alone
} Chosen;

// All zeros is an empty list.
typedef struct {
  Chosen *items;
  int count, capacity;
  int *slots; // a place in `items` plus one, or 0. Each item is under its id and under its group
  int slot_count;
} ChosenList;

void chosen_free(ChosenList *list);
// Returns false, and changes nothing, if memory is refused.
bool chosen_add(ChosenList *list, const Chosen *chosen);
void chosen_remove(ChosenList *list, int place);
void chosen_clear(ChosenList *list);
// Call this after changing the group of an item.
void chosen_reindex(ChosenList *list);
// The place of the item that takes in this entity, or -1.
int chosen_find(const ChosenList *list, const Entity *entity);
// NULL if the list is empty.
const Chosen *chosen_last(const ChosenList *list);
