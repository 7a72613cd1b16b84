// A run as a scene: its opening, then its timed commands and its changes in the order they came.
#include <string.h>

#include "core/run/journal.h"
#include "scene/commands.h"

typedef struct {
  Present present;
  bool with_ids, names_ids;
  uint32_t unsettled; // the tick of the last change written, or UINT32_MAX
  int64_t work;       // that a world is given in that tick
  bool is_inexact;    // a `settle` comes after TICK_WORK, where it is ignored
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
  if (present_next_tick(present) != replay->unsettled) replay->work = 0;
  replay->unsettled = present_next_tick(present);
  if (!present_play(present, replay->unsettled, &replay->work, &(Effects){0}, replay->error))
    return false;
  for (int i = first; i < present->played; i++) {
    timed_write(present->shown.schedule, i, replay->with_ids, replay->out);
    replay->names_ids |= present->shown.schedule->items[i].names_ids;
  }
  return true;
}

// One command that only changes entities reads better, and is far shorter, as it was given.
static bool write_as_given(Replay *replay, const Change *change, const Scene *after,
                           const char *prefix) {
  if (change->kind != CHANGE_EDIT) return false;
  int length = (int)strcspn(change->text, "\n");
  const char *rest = change->text + length;
  Words words;
  Error ignored;
  if (rest[strspn(rest, "\n")] || length > MAX_LINE_BYTES / 2 ||
      !command_split(&words, change->text, length, &ignored) || words.count < 2)
    return false;
  unsigned traits = command_find(words.words[0], NULL)->traits;
  if (!(traits & TAKES_TARGET) || traits & MAKES_ENTITIES) return false;
  Scene tried = scene_copy(&replay->present.shown);
  bool same = scene_apply(&tried, "", change->text, &(Effects){0}, &ignored) &&
              layout_equal(&tried.layout, &after->layout);
  scene_free(&tried);
  if (!same) return false;
  text_print(&replay->lines, "%s%.*s\n", prefix, length, change->text);
  replay->names_ids |= words.words[1][0] == '@';
  return true;
}

static void write_sprays(Replay *replay, const char *text, const char *prefix) {
  for (const char *line = text; (line = spray_next_line(line)); line += strcspn(line, "\n"))
    text_print(&replay->lines, "%s%.*s\n", prefix, (int)strcspn(line, "\n"), line);
}

static int counted_entities(const Scene *scene) {
  const int *of_kind = scene->tally.of_kind;
  return of_kind[ENTITY_NEST] + of_kind[ENTITY_GATE] + of_kind[ENTITY_FOOD] +
         of_kind[ENTITY_CRUMBS];
}

// Returns how many of the journal's changes it has written, or 0 if it fails.
static int write_change(Replay *replay, const Journal *journal, int index) {
  const Change *change = &journal->changes[index];
  const char *prefix = prefix_for(replay, change->tick);
  if (change->kind == CHANGE_SCARE) {
    text_print(replay->out, "%sscare %d %d\n", prefix, (int)change->scare.x, (int)change->scare.y);
    return 1;
  }
  Present next;
  int made = journal_apply(&next, &replay->present, journal, index, replay->error);
  text_clear(&replay->lines);
  if (made && !write_as_given(replay, change, &next.shown, prefix))
    replay->names_ids |= scene_write_difference(&replay->present.shown, &next.shown, prefix,
                                                replay->with_ids, &replay->lines);
  if (made && change[made - 1].kind == CHANGE_EDIT)
    write_sprays(replay, change[made - 1].text, prefix);
  // Only by its id does the world know a pile, a nest or a gate that an undo brings back.
  if (made && change->kind != CHANGE_EDIT)
    replay->names_ids |= counted_entities(&next.shown) > counted_entities(&replay->present.shown);
  replay->out->failed |= replay->lines.failed;
  if (replay->lines.length) {
    if (replay->unsettled == change->tick)
      text_print(replay->out, "%ssettle\n", prefix);
    else
      replay->work = 0;
    replay->is_inexact |= replay->work > TICK_WORK;
    replay->work += work_between(&replay->present.shown, &next.shown);
    replay->unsettled = change->tick;
    text_add(replay->out, replay->lines.chars);
  }
  present_free(&replay->present);
  replay->present = next;
  return made;
}

static bool write_run(Replay *replay, const Scene *opening, const Journal *journal) {
  replay->present = (Present){.script.saved = scene_copy(opening), .shown = scene_copy(opening)};
  replay->unsettled = UINT32_MAX;
  text_clear(replay->out);
  scene_write_start(opening, replay->with_ids, replay->out);
  bool ok = true;
  for (int i = 0, made = 0; ok && i < journal->count; i += made) {
    while (ok && present_next_tick(&replay->present) <= journal->changes[i].tick)
      ok = write_timed(replay);
    made = ok ? write_change(replay, journal, i) : 0;
    ok = made > 0;
  }
  while (ok && present_next_tick(&replay->present) != UINT32_MAX) ok = write_timed(replay);
  present_free(&replay->present);
  return ok;
}

// A run can hold more changes than a scene has room for.
static bool check_loads(const Text *replay, Error *error) {
  Scene scene = scene_empty();
  bool ok = replay->failed ? fail_for_memory(error)
                           : scene_read(&scene, "", replay->chars, (size_t)replay->length, error);
  scene_free(&scene);
  if (ok || error->code == FORMICARY_MEMORY) return ok;
  error->line = 0;
  return fail_within(error, "this run does not fit in a scene, though a link can carry it: ");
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
  if (replay.is_inexact)
    text_add(out, "# So much was changed in one tick that the ants may go other ways after it.\n");
  return ok && check_loads(out, error);
}
