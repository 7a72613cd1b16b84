// A run as a scene: its opening, then its timed commands and its changes in the order they came.
#include <string.h>

#include "core/run/journal.h"
#include "scene/commands.h"

typedef struct {
  Present present;
  bool with_ids, names_ids;
  uint32_t unsettled; // the tick of the last change written, or UINT32_MAX
  Text prefix, lines;
  Text *out;
  Error *error;
} Replay;

static const char *prefix_for(Replay *replay, uint32_t tick) {
  text_clear(&replay->prefix);
  text_add(&replay->prefix, "at ");
  seconds_write(tick, &replay->prefix);
  text_add(&replay->prefix, " ");
  replay->out->failed |= replay->prefix.failed;
  return text_string(&replay->prefix);
}

static bool write_timed(Replay *replay) {
  Present *present = &replay->present;
  int first = present->played;
  replay->unsettled = present_next_tick(present);
  if (!present_play(present, replay->unsettled, &(Effects){0}, replay->error)) return false;
  for (int i = first; i < present->played; i++) {
    timed_write(present->shown.schedule, i, replay->with_ids, replay->out);
    replay->names_ids |= present->shown.schedule->items[i].names_ids;
  }
  return true;
}

// One command that only changes entities reads better, and is far shorter, as it was given.
static bool write_as_given(Replay *replay, const Change *change, const Scene *after,
                           const char *prefix) {
  if (change->kind != CHANGE_COMMANDS) return false;
  int length = (int)strcspn(change->commands, "\n");
  const char *rest = change->commands + length;
  Words words;
  Error ignored;
  if (rest[strspn(rest, "\n")] || length > MAX_LINE_BYTES / 2 ||
      !command_split(&words, change->commands, length, &ignored) || words.count < 2)
    return false;
  unsigned traits = command_find(words.words[0], NULL)->traits;
  if (!(traits & TAKES_TARGET) || traits & MAKES_ENTITIES) return false;
  Scene tried = scene_copy(&replay->present.shown);
  bool same = scene_apply(&tried, "", change->commands, &(Effects){0}, &ignored) &&
              layout_equal(&tried.layout, &after->layout);
  scene_free(&tried);
  if (!same) return false;
  text_print(&replay->lines, "%s%.*s\n", prefix, length, change->commands);
  replay->names_ids |= words.words[1][0] == '@';
  return true;
}

static bool write_change(Replay *replay, const Change *change) {
  const char *prefix = prefix_for(replay, change->tick);
  if (change->kind == CHANGE_SCARE) {
    text_print(replay->out, "%sscare %d %d\n", prefix, (int)change->scare.x, (int)change->scare.y);
    return true;
  }
  Present next;
  bool ok = change_apply(&next, &replay->present, change, "", replay->error);
  text_clear(&replay->lines);
  if (ok && !write_as_given(replay, change, &next.shown, prefix))
    replay->names_ids |= scene_write_difference(&replay->present.shown, &next.shown, prefix,
                                                replay->with_ids, &replay->lines);
  present_free(&replay->present);
  replay->present = next;
  replay->out->failed |= replay->lines.failed;
  if (!replay->lines.length) return ok;
  if (replay->unsettled == change->tick) text_print(replay->out, "%ssettle\n", prefix);
  replay->unsettled = change->tick;
  text_add(replay->out, replay->lines.chars);
  return ok;
}

static bool write_run(Replay *replay, const Scene *opening, const Journal *journal) {
  replay->present = (Present){.script.saved = scene_copy(opening), .shown = scene_copy(opening)};
  replay->unsettled = UINT32_MAX;
  text_clear(replay->out);
  scene_write_start(opening, replay->with_ids, replay->out);
  bool ok = true;
  for (int i = 0; ok && i < journal->count; i++) {
    while (ok && present_next_tick(&replay->present) <= journal->changes[i].tick)
      ok = write_timed(replay);
    ok = ok && write_change(replay, &journal->changes[i]);
  }
  while (ok && present_next_tick(&replay->present) != UINT32_MAX) ok = write_timed(replay);
  present_free(&replay->present);
  return ok;
}

bool replay_write(const Scene *opening, const Journal *journal, Text *out, Error *error) {
  if (!journal_check_whole(journal, error)) return false;
  Replay replay = {.out = out, .error = error};
  bool ok = write_run(&replay, opening, journal);
  if (ok && replay.names_ids) {
    replay.with_ids = true;
    ok = write_run(&replay, opening, journal);
  }
  text_free(&replay.prefix);
  text_free(&replay.lines);
  return ok;
}
