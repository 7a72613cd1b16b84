#include "core/run/run.h"

#include <stdlib.h>
#include <string.h>

#include "scene/revise.h"

void run_free(Run *run) {
  story_free(&run->story);
  free(run->typed.ids);
  present_free(&run->present);
  world_free(&run->world);
  snapshots_cut(&run->snapshots, 0);
  records_free(&run->records);
}

// Takes `next` over, and leaves the old present in its place to be freed.
static void swap_present(Run *run, Present *next) {
  Present old = run->present;
  run->present = *next;
  *next = old;
  run->revision++;
}

// Bringing a world into line sorts its fish, so that is not done for nothing.
bool run_show(Run *run, Present *next, Error *error) {
  bool same = layout_equal(&next->shown.layout, &run->world.layout);
  if (!same && !world_sync(&run->world, &next->shown.layout, error)) return false;
  swap_present(run, next);
  return true;
}

void run_spray(Run *run, const char *commands) {
  Spray spray;
  for (const char *line = commands; (line = spray_next_line(line)); line += strcspn(line, "\n"))
    if (spray_of_line(run->world.layout.rule_set, line, &spray))
      scents_add(&run->world, spray.scent, &spray.shape, spray.amount);
}

// Of the timed commands that have been played, from this one on.
static void spray_timed(Run *run, int first) {
  const Schedule *schedule = run->present.shown.schedule;
  for (int i = first; run->world.scents.count && i < run->present.played; i++)
    if (timed_command(schedule, i) == COMMAND_spray) run_spray(run, schedule_text(schedule, i));
}

// More ground or food gives the same world whether it is added or there from the start. That keeps
// brushes quick before the first tick.
static bool only_adds_ground(const World *world, const Layout *layout) {
  Layout start = *layout;
  start.count = world->layout.count;
  if (world->tick || !world->layout.count || world->shoal.school_count || world->grains.cells ||
      world->scents.count || !layout_extends(layout, &world->layout) ||
      !layout_equal(&start, &world->layout))
    return false;
  for (int i = start.count; i < layout->count; i++)
    if (!entity_stroke(&layout->entities[i]) || entity_is_fixture(&layout->entities[i]))
      return false;
  return true;
}

// `written` is the layout before the commands set for time 0, which renumber nothing.
static bool build_world(World *world, const Layout *written, const Layout *layout, Error *error) {
  if (only_adds_ground(world, layout)) return world_sync(world, layout, error);
  World fresh = world_empty();
  bool listed = roster_follow(&fresh.roster, written, 0) || fail_for_memory(error);
  if (!listed || !world_sync(&fresh, layout, error)) {
    world_free(&fresh);
    return false;
  }
  fresh.simd = world->simd;
  fresh.lays_in_bands = world->lays_in_bands;
  world_free(world);
  *world = fresh;
  return true;
}

static bool go_to_start(Run *run, const Scene *scene, Error *error) {
  Present next;
  Effects effects = {0};
  bool ok = present_derive(&next, &(Script){.saved = *scene}, 0, &effects, error) &&
            build_world(&run->world, &scene->layout, &next.shown.layout, error);
  if (ok) {
    swap_present(run, &next);
    run->changes = 0;
    run->tick_work = 0;
    spray_timed(run, 0);
    if (effects.scared) shoal_scare(&run->world.shoal, effects.scare, 0);
  }
  present_free(&next);
  return ok;
}

static bool go_to_snapshot(Run *run, const Snapshot *snapshot, Error *error) {
  if (!world_restore(&run->world, &snapshot->present.shown.layout, snapshot->state, error))
    return false;
  Present restored = present_copy(&snapshot->present);
  swap_present(run, &restored);
  present_free(&restored);
  run->changes = snapshot->changes;
  return true;
}

bool run_swap_story(Run *run, Story *story, uint32_t differs_from, uint32_t moment, Error *error) {
  uint32_t last_shared = differs_from - 1 < moment ? differs_from - 1 : moment;
  const Snapshot *snapshot = differs_from ? snapshots_find(&run->snapshots, last_shared) : NULL;
  if (snapshot ? !go_to_snapshot(run, snapshot, error) : !go_to_start(run, &story->opening, error))
    return false;
  Story old = run->story;
  run->story = *story;
  *story = old;
  snapshots_cut(&run->snapshots, differs_from);
  if (differs_from)
    records_cut(&run->records, differs_from);
  else
    records_begin(&run->records, &run->story.opening);
  run->destination = moment;
  return true;
}

bool run_open(Run *run, const Scene *scene, Error *error) {
  Story story = {.opening = scene_copy(scene), .latest.saved = scene_copy(scene)};
  bool ok = run_swap_story(run, &story, 0, 0, error);
  story_free(&story);
  return ok;
}

static bool play_timed(Run *run, Error *error) {
  Present next = present_copy(&run->present);
  Effects effects = {0};
  int64_t work = run->tick_work;
  const int first = run->present.played;
  bool ok =
      present_play(&next, run->world.tick, &work, &effects, error) && run_show(run, &next, error);
  if (ok) run->tick_work = work;
  if (ok) spray_timed(run, first);
  if (ok && effects.scared) shoal_scare(&run->world.shoal, effects.scare, run->world.tick);
  present_free(&next);
  return ok;
}

static bool repeat_change(Run *run, Error *error) {
  const Change *change = &run->story.journal.changes[run->changes];
  if (change->kind == CHANGE_SCARE) {
    shoal_scare(&run->world.shoal, change->scare, change->tick);
    run->changes++;
    return true;
  }
  Present next;
  int made = journal_apply(&next, &run->present, &run->story.journal, run->changes, error);
  bool ok = made && run_show(run, &next, error);
  if (ok && change[made - 1].kind == CHANGE_EDIT) run_spray(run, change[made - 1].text);
  if (ok) run->changes += made;
  present_free(&next);
  return ok;
}

static bool timed_is_due(const Run *run) {
  return present_next_tick(&run->present) <= run->world.tick;
}

bool run_is_behind(const Run *run) {
  const Journal *journal = &run->story.journal;
  return timed_is_due(run) ||
         (run->changes < journal->count && journal->changes[run->changes].tick <= run->world.tick);
}

// After a failure it can be tried again.
bool run_proceed(Run *run, Pool *pool, Error *error) {
  World *world = &run->world;
  if (run_is_behind(run)) {
    if (!(timed_is_due(run) ? play_timed(run, error) : repeat_change(run, error)))
      return fail_within(error, "at %u s: ", (unsigned)(world->tick / TICKS_PER_SECOND));
  } else if (world->tick >= (uint32_t)MAX_SECONDS * TICKS_PER_SECOND) {
    return fail_as(error, FORMICARY_LIMIT,
                   "a run may last at most %d simulated seconds; restart it", MAX_SECONDS);
  } else {
    world_tick(world, pool);
    run->tick_work = 0;
    if (world->tick > run->story.furthest) run->story.furthest = world->tick;
  }
  if (run_is_behind(run)) return true;
  if (world->tick >= run->destination) run->destination = 0;
  records_keep(&run->records, world);
  if (run->keeps_snapshots && !run->story.journal.overflowed)
    snapshots_keep(&run->snapshots, world, &run->present, run->changes);
  return true;
}

bool run_catch_up(Run *run, Error *error) {
  while (run_is_behind(run))
    if (!run_proceed(run, NULL, error)) return false;
  return true;
}

bool run_tick(Run *run, Pool *pool, Error *error) {
  return run_catch_up(run, error) && run_proceed(run, pool, error) && run_catch_up(run, error);
}

bool run_rewind(Run *run, uint32_t tick, Error *error) {
  const Snapshot *snapshot = snapshots_find(&run->snapshots, tick);
  if (run->world.tick > tick || (snapshot && snapshot->tick > run->world.tick)) {
    if (!journal_check_whole(&run->story.journal, error)) return false;
    if (snapshot ? !go_to_snapshot(run, snapshot, error)
                 : !go_to_start(run, &run->story.opening, error))
      return false;
  }
  run->destination = 0;
  return run_catch_up(run, error);
}
