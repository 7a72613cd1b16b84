// A scene's timed commands, in order of time. Copies share them until one of the copies changes.
#pragma once

#include <stdint.h>

#include "base/text.h"

enum { MAX_TIMED = 65536 };

typedef struct {
  float seconds;
  uint32_t tick;
  // The ids of the entities that it makes, which are the same each time that it runs.
  uint32_t first_id, id_count;
  int text;       // where it starts in the schedule's text
  int line;       // in the text that is being read; 0 once it has been checked
  bool names_ids; // its target is @ and an id
  bool unchecked; // trying all the commands before it took too long, so it is checked as it plays
} Timed;

typedef struct {
  int users, count, capacity;
  Timed *items;
  Text text;
} Schedule;

// NULL is an empty schedule.
static inline int schedule_count(const Schedule *schedule) {
  return schedule ? schedule->count : 0;
}
static inline const char *schedule_text(const Schedule *schedule, int index) {
  return schedule->text.chars + schedule->items[index].text;
}
// How many of the commands are set for this tick or an earlier one.
int schedule_due(const Schedule *schedule, uint32_t tick);
size_t schedule_bytes(const Schedule *schedule);

Schedule *schedule_share(Schedule *schedule);
void schedule_release(Schedule *schedule);
// Makes it one that no copy shares, so that it can be changed. False if memory is refused.
bool schedule_own(Schedule **schedule);
// After those that are set for the same tick.
bool schedule_add(Schedule **schedule, Timed timed, const char *command);
// In the place of another, which must be set for the same tick.
bool schedule_replace(Schedule **schedule, int index, Timed timed, const char *command);
bool schedule_remove(Schedule **schedule, int first, int count);
