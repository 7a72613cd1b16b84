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

bool schedule_own(Schedule **schedule) {
  Schedule *shared = *schedule;
  if (shared && shared->users == 1) return true;
  Schedule *own = calloc(1, sizeof *own);
  if (!own) return false;
  own->users = 1;
  for (int i = 0; i < schedule_count(shared); i++) {
    if (insert(own, shared->items[i], schedule_text(shared, i))) continue;
    schedule_release(own);
    return false;
  }
  schedule_release(shared);
  *schedule = own;
  return true;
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
