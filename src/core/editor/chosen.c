#include "core/editor/chosen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

// An item fills two slots at most, so half of the table is always empty.
enum { SLOTS_PER_ITEM = 4 };

void chosen_free(ChosenList *list) {
  free(list->items);
  free(list->slots);
  *list = (ChosenList){0};
}

static int slot_of_id(const ChosenList *list, uint32_t id) {
  return (int)(random_key(id, 0) % (uint32_t)list->slot_count);
}

static int slot_of_group(const ChosenList *list, const char *group) {
  return (int)(digest_add(0, group, strlen(group)) % (uint64_t)list->slot_count);
}

static void fill_slot(ChosenList *list, int slot, int place) {
  while (list->slots[slot]) slot = (slot + 1) % list->slot_count;
  list->slots[slot] = place + 1;
}

static void index_item(ChosenList *list, int place) {
  const Chosen *item = &list->items[place];
  fill_slot(list, slot_of_id(list, item->id), place);
  if (item->group[0]) fill_slot(list, slot_of_group(list, item->group), place);
}

void chosen_reindex(ChosenList *list) {
  if (!list->slots) return;
  memset(list->slots, 0, sizeof *list->slots * (size_t)list->slot_count);
  for (int place = 0; place < list->count; place++) index_item(list, place);
}

bool chosen_add(ChosenList *list, const Chosen *chosen) {
  int slots_before = list->slot_count;
  if (!RESERVE(list->items, list->capacity, list->count + 1) ||
      !RESERVE(list->slots, list->slot_count, SLOTS_PER_ITEM * (list->count + 1)))
    return false;
  if (list->slot_count != slots_before) chosen_reindex(list);
  list->items[list->count] = *chosen;
  index_item(list, list->count++);
  return true;
}

void chosen_remove(ChosenList *list, int place) {
  list->count--;
  memmove(list->items + place, list->items + place + 1,
          sizeof(Chosen) * (size_t)(list->count - place));
  chosen_reindex(list);
}

void chosen_clear(ChosenList *list) {
  list->count = 0;
  chosen_reindex(list);
}

static int search_from(const ChosenList *list, int slot, const Entity *entity) {
  for (; list->slots[slot]; slot = (slot + 1) % list->slot_count) {
    const Chosen *item = &list->items[list->slots[slot] - 1];
    if (item->id == entity->id || (item->group[0] && !strcmp(item->group, entity->group)))
      return list->slots[slot] - 1;
  }
  return -1;
}

int chosen_find(const ChosenList *list, const Entity *entity) {
  if (!list->count) return -1;
  int place = search_from(list, slot_of_id(list, entity->id), entity);
  if (place >= 0 || !entity->group[0]) return place;
  return search_from(list, slot_of_group(list, entity->group), entity);
}

const Chosen *chosen_last(const ChosenList *list) {
  return list->count ? &list->items[list->count - 1] : NULL;
}
