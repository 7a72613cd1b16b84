#include "core/run/run.h"

#include <stdlib.h>
#include <string.h>

// The pointer frightens fish no more often than they steer.
enum { SCARE_EVERY_TICKS = FISH_STEER_TICKS };

void run_free(Run *run) {
  scene_free(&run->opening);
  journal_free(&run->journal);
  scene_free(&run->latest.saved);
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
static bool show(Run *run, Present *next, Error *error) {
  bool same = layout_equal(&next->shown.layout, &run->world.layout);
  if (!same && !world_sync(&run->world, &next->shown.layout, error)) return false;
  swap_present(run, next);
  return true;
}

// More ground or food gives the same world whether it is added or there from the start. That keeps
// brushes quick before the first tick.
static bool only_adds_ground(const World *world, const Layout *layout) {
  Layout start = *layout;
  start.count = world->layout.count;
  if (world->tick || !world->layout.count || world->shoal.school_count ||
      !layout_extends(layout, &world->layout) || !layout_equal(&start, &world->layout))
    return false;
  for (int i = start.count; i < layout->count; i++)
    if (!entity_stroke(&layout->entities[i]) || entity_is_fixture(&layout->entities[i]))
      return false;
  return true;
}

static bool build_world(World *world, const Layout *layout, Error *error) {
  if (only_adds_ground(world, layout)) return world_sync(world, layout, error);
  World fresh = world_empty();
  if (!world_sync(&fresh, layout, error)) {
    world_free(&fresh);
    return false;
  }
  fresh.simd = world->simd;
  world_free(world);
  *world = fresh;
  return true;
}

static bool go_to_start(Run *run, const Scene *scene, Error *error) {
  Present next;
  Effects effects = {0};
  bool ok = present_derive(&next, &(Script){.saved = *scene}, 0, &effects, error) &&
            build_world(&run->world, &next.shown.layout, error);
  if (ok) {
    swap_present(run, &next);
    run->changes = 0;
    if (effects.scared) shoal_scare(&run->world.shoal, effects.scare, 0);
  }
  present_free(&next);
  return ok;
}

static void keep_as_latest(Run *run) {
  scene_free(&run->latest.saved);
  run->latest = script_copy(&run->present.script);
}

bool run_open(Run *run, const Scene *scene, Error *error) {
  Scene opening = scene_copy(scene);
  if (!go_to_start(run, &opening, error)) {
    scene_free(&opening);
    return false;
  }
  scene_free(&run->opening);
  run->opening = opening;
  keep_as_latest(run);
  journal_free(&run->journal);
  snapshots_cut(&run->snapshots, 0);
  records_begin(&run->records, &run->opening);
  run->furthest = 0;
  return true;
}

static bool play_timed(Run *run, Error *error) {
  Present next = present_copy(&run->present);
  Effects effects = {0};
  bool ok = present_play(&next, run->world.tick, &effects, error) && show(run, &next, error);
  if (ok && effects.scared) shoal_scare(&run->world.shoal, effects.scare, run->world.tick);
  present_free(&next);
  return ok;
}

static bool make_change(Run *run, const Change *change, const char *source, Error *error) {
  if (change->kind == CHANGE_SCARE) {
    shoal_scare(&run->world.shoal, change->scare, change->tick);
    return true;
  }
  Present next;
  bool ok = change_apply(&next, &run->present, change, source, error) && show(run, &next, error);
  present_free(&next);
  return ok;
}

// Does whatever is due at this tick and not done. After a failure it can be tried again.
static bool catch_up(Run *run, Error *error) {
  uint32_t tick = run->world.tick;
  bool ok = true;
  while (ok && present_next_tick(&run->present) <= tick) ok = play_timed(run, error);
  while (ok && run->changes < run->journal.count &&
         run->journal.changes[run->changes].tick <= tick) {
    ok = make_change(run, &run->journal.changes[run->changes], "", error);
    run->changes += ok;
  }
  return ok || fail_within(error, "at %u s: ", (unsigned)(tick / TICKS_PER_SECOND));
}

// A world that has not moved yet is the one that its saved scene gives, with no history.
static bool change_opening(Run *run, const Change *change, const char *source, Error *error) {
  Present next;
  bool ok = change_apply(&next, &run->present, change, source, error) &&
            run_open(run, &next.script.saved, error);
  present_free(&next);
  return ok;
}

// Takes the change over.
static bool record(Run *run, Change change, const char *source, Error *error) {
  uint32_t tick = change.tick = run->world.tick;
  bool ok = tick == 0 ? change_opening(run, &change, source, error)
                      : catch_up(run, error) &&
                            (journal_reserve(&run->journal) || fail_for_memory(error)) &&
                            make_change(run, &change, source, error);
  if (!ok || tick == 0) {
    change_free(&change);
    return ok;
  }
  journal_cut(&run->journal, run->changes);
  journal_add(&run->journal, change);
  run->changes = run->journal.count;
  run->furthest = tick;
  keep_as_latest(run);
  snapshots_cut(&run->snapshots, run->journal.overflowed ? 0 : tick + 1);
  records_cut(&run->records, tick);
  records_keep(&run->records, &run->world);
  return true;
}

bool run_apply(Run *run, const char *source, const char *text, Error *error) {
  Change change = {.kind = CHANGE_COMMANDS, .commands = strdup(text), .bytes = strlen(text)};
  if (!change.commands) return fail_for_memory(error);
  return record(run, change, source, error);
}

bool run_restore(Run *run, const Script *script, Error *error) {
  Change change = {.kind = CHANGE_SCRIPT,
                   .script = malloc(sizeof *script),
                   .bytes = scene_bytes_beyond(&script->saved, &run->present.script.saved)};
  if (!change.script) return fail_for_memory(error);
  *change.script = script_copy(script);
  return record(run, change, "", error);
}

void run_scare(Run *run, Vec2 at) {
  const World *world = &run->world;
  if (world->tick == 0 || world->tick < run->furthest || !world->shoal.count ||
      !water_depth(&world->terrain, at))
    return;
  const Change *last = run->changes ? &run->journal.changes[run->changes - 1] : NULL;
  if (last && last->kind == CHANGE_SCARE && world->tick - last->tick < SCARE_EVERY_TICKS) return;
  Error ignored; // without the memory to remember it, the fish stay calm
  record(run,
         (Change){.kind = CHANGE_SCARE, .scare = {(float)round_int(at.x), (float)round_int(at.y)}},
         "", &ignored);
}

bool run_tick(Run *run, Pool *pool, Error *error) {
  World *world = &run->world;
  if (world->tick >= (uint32_t)MAX_SECONDS * TICKS_PER_SECOND)
    return fail_as(error, FORMICARY_LIMIT,
                   "a run may last at most %d simulated seconds; restart it", MAX_SECONDS);
  if (!catch_up(run, error)) return false;
  world_tick(world, pool);
  if (world->tick > run->furthest) run->furthest = world->tick;
  if (!catch_up(run, error)) return false;
  records_keep(&run->records, world);
  if (run->keeps_snapshots && !run->journal.overflowed)
    snapshots_keep(&run->snapshots, world, &run->present, run->changes);
  return true;
}

bool run_rewind(Run *run, uint32_t tick, Error *error) {
  const Snapshot *snapshot = snapshots_find(&run->snapshots, tick);
  if (run->world.tick <= tick && (!snapshot || snapshot->tick <= run->world.tick))
    return catch_up(run, error);
  if (!journal_check_whole(&run->journal, error)) return false;
  if (!snapshot) return go_to_start(run, &run->opening, error);
  if (!world_restore(&run->world, &snapshot->present.shown.layout, snapshot->state, error))
    return false;
  Present restored = present_copy(&snapshot->present);
  swap_present(run, &restored);
  present_free(&restored);
  run->changes = snapshot->changes;
  return catch_up(run, error);
}
