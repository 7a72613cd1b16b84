// Changes by hand: each is made to the present, and written into the journal.
#include <stdlib.h>
#include <string.h>

#include "core/run/run.h"
#include "core/run/script_text.h"
#include "core/run/typed.h"

// The pointer frightens fish no more often than they steer.
enum { SCARE_EVERY_TICKS = FISH_STEER_TICKS };

int run_future(const Run *run) {
  const Journal *journal = &run->story.journal;
  int count = 0;
  for (int i = run->changes; i < journal->count; i++)
    count += journal->changes[i].kind == CHANGE_EDIT || journal->changes[i].kind == CHANGE_RESTORE;
  return count;
}

static void forget_from(Run *run, int change, uint32_t tick, const Script *latest) {
  Script copy = script_copy(latest);
  scene_free(&run->story.latest.saved);
  run->story.latest = copy;
  journal_cut(&run->story.journal, change);
  snapshots_cut(&run->snapshots, tick);
  records_cut(&run->records, tick);
}

void run_cut_future(Run *run, int first, const Script *script) {
  assert(first >= run->changes && first < run->story.journal.count);
  forget_from(run, first, run->story.journal.changes[first].tick, script);
  run->revision++;
}

// Takes over the text of changes that have just been made. The journal must have room for them.
static void begin_future(Run *run, Change *changes, int count) {
  Journal *journal = &run->story.journal;
  uint32_t tick = run->world.tick;
  forget_from(run, run->changes, tick + 1, &run->present.script);
  for (int i = 0; i < count; i++) {
    journal_add(journal, changes[i]);
    changes[i].text = NULL;
  }
  if (journal->overflowed) snapshots_cut(&run->snapshots, 0);
  run->changes = journal->count;
  run->story.furthest = tick;
  run->destination = 0;
  records_cut(&run->records, tick);
  records_keep(&run->records, &run->world);
}

// A world that has not moved yet is the one that its saved scene gives, with no history.
static bool record(Run *run, Present *next, Change *changes, int count, Error *error) {
  if (run->world.tick == 0) return run_open(run, &next->script.saved, error);
  if (!journal_reserve(&run->story.journal, count)) return fail_for_memory(error);
  if (!run_show(run, next, error)) return false;
  if (changes[count - 1].kind == CHANGE_EDIT) run_spray(run, changes[count - 1].text);
  begin_future(run, changes, count);
  return true;
}

// `change` becomes the restoring of the present with the future's typed work, and `base` its
// result.
static bool keep_typed_work(Run *run, Change *change, Present *base, Error *error) {
  Text text = {0};
  bool ok = typed_work_write(&run->present.script, &run->story.latest, &run->typed, &text, error);
  *change = (Change){.kind = CHANGE_KEEP, .tick = run->world.tick, .text = text.chars};
  if (!ok) return false;
  present_free(base);
  return change_apply(base, &run->present, change, error);
}

static bool note_typed(Run *run, const Present *before, const Present *after, Error *error) {
  uint32_t first = before->shown.layout.next_id;
  EACH_ENTITY(entity, &after->shown.layout)
    if (entity->id >= first && entity->id < FIRST_TIMED_ID && !id_set_add(&run->typed, entity->id))
      return fail_for_memory(error);
  return true;
}

bool run_apply(Run *run, const char *source, const char *text, bool typed, Error *error) {
  if (!run_catch_up(run, error)) return false;
  uint32_t tick = run->world.tick;
  Remark remark = {.number = run->remark.number + 1, .abandoned = run_future(run)};
  Change changes[2] = {0};
  int count = 0;
  Present base = present_copy(&run->present), next = present_empty();
  bool ok = !remark.abandoned || keep_typed_work(run, &changes[count++], &base, error);
  changes[count++] = (Change){.kind = CHANGE_EDIT, .tick = tick, .text = strdup(text)};
  ok = ok && (changes[count - 1].text || fail_for_memory(error)) &&
       present_edit(&next, &base, tick, source, text, &remark.cancelled, error) &&
       (!typed || note_typed(run, &base, &next, error)) &&
       record(run, &next, changes, count, error);
  if (ok && (remark.abandoned || remark.cancelled)) run->remark = remark;
  present_free(&base);
  present_free(&next);
  for (int i = 0; i < count; i++) free(changes[i].text);
  return ok;
}

bool run_restore(Run *run, const Script *script, Error *error) {
  if (!run_catch_up(run, error)) return false;
  Text text = {0};
  script_write(script, &run->present.script.saved, &text);
  Change change = {.kind = CHANGE_RESTORE, .tick = run->world.tick, .text = text.chars};
  Present next = present_empty();
  bool ok = (!text.failed || fail_for_memory(error)) &&
            change_apply(&next, &run->present, &change, error) &&
            record(run, &next, &change, 1, error);
  present_free(&next);
  free(change.text);
  return ok;
}

void run_scare(Run *run, Vec2 at) {
  World *world = &run->world;
  Journal *journal = &run->story.journal;
  if (world->tick == 0 || world->tick < run->story.furthest || run_is_behind(run) ||
      !world->shoal.count || !water_depth(&world->terrain, at))
    return;
  const Change *last = run->changes ? &journal->changes[run->changes - 1] : NULL;
  if (last && last->kind == CHANGE_SCARE && world->tick - last->tick < SCARE_EVERY_TICKS) return;
  if (!journal_reserve(journal, 1)) return; // without the memory to remember it, the fish stay calm
  Change change = {.kind = CHANGE_SCARE,
                   .tick = world->tick,
                   .scare = {(float)round_int(at.x), (float)round_int(at.y)}};
  shoal_scare(&world->shoal, change.scare, change.tick);
  begin_future(run, &change, 1);
}
