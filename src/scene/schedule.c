#include "scene/schedule.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

int schedule_due(const Schedule *schedule, uint32_t tick) {
  int low = 0, high = schedule_count(schedule);
  while (low < high) {
    int middle = (low + high) / 2;
    if (schedule->items[middle].tick <= tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

size_t schedule_bytes(const Schedule *schedule) {
  if (!schedule) return 0;
  return sizeof(Timed) * (size_t)schedule->capacity + (size_t)schedule->text.capacity;
}

Schedule *schedule_share(Schedule *schedule) {
  if (schedule) schedule->users++;
  return schedule;
}

void schedule_release(Schedule *schedule) {
  if (!schedule || --schedule->users > 0) return;
  free(schedule->items);
  text_free(&schedule->text);
  free(schedule);
}

static bool insert(Schedule *schedule, Timed timed, const char *command) {
  assert(schedule->count < MAX_TIMED);
  timed.text = schedule->text.length;
  text_add_bytes(&schedule->text, command, (int)strlen(command) + 1);
  if (schedule->text.failed || !RESERVE(schedule->items, schedule->capacity, schedule->count + 1))
    return false;
  int place = schedule_due(schedule, timed.tick);
  memmove(schedule->items + place + 1, schedule->items + place,
          sizeof timed * (size_t)(schedule->count++ - place));
  schedule->items[place] = timed;
  return true;
}

// Moves to a copy of its own, in which `timed` and `command` stand at `index`, unless that is -1.
// The copy leaves out the text of commands that have gone.
static bool move_to_copy(Schedule **schedule, int index, Timed timed, const char *command) {
  Schedule *old = *schedule, *own = calloc(1, sizeof *own);
  if (!own) return false;
  own->users = 1;
  for (int i = 0; i < schedule_count(old); i++) {
    if (i == index ? insert(own, timed, command)
                   : insert(own, old->items[i], schedule_text(old, i)))
      continue;
    schedule_release(own);
    return false;
  }
  schedule_release(old);
  *schedule = own;
  return true;
}

bool schedule_own(Schedule **schedule) {
  return (*schedule && (*schedule)->users == 1) || move_to_copy(schedule, -1, (Timed){0}, "");
}

bool schedule_replace(Schedule **schedule, int index, Timed timed, const char *command) {
  assert((*schedule)->items[index].tick == timed.tick);
  return move_to_copy(schedule, index, timed, command);
}

bool schedule_add(Schedule **schedule, Timed timed, const char *command) {
  return schedule_own(schedule) && insert(*schedule, timed, command);
}

bool schedule_remove(Schedule **schedule, int first, int count) {
  assert(first >= 0 && first + count <= schedule_count(*schedule));
  if (!count) return true;
  if (!schedule_own(schedule)) return false;
  Schedule *own = *schedule;
  assert(own->items);
  own->count -= count;
  memmove(own->items + first, own->items + first + count,
          sizeof(Timed) * (size_t)(own->count - first));
  if (!own->count) text_clear(&own->text);
  return true;
}
