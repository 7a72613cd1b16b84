// The reports of counts: "stats", and "pulse" with the timings and the timeline.
#include <stdlib.h>

#include "base/json.h"
#include "core/api/session.h"
#include "sim/ants.h"

// A timeline has no room for more marks than this.
enum { MOST_MARKS = 200 };
enum { RECENT_TICKS = 8 * TICKS_PER_SECOND };

static void write_piles(Formicary *f, Text *out) {
  const FormicaryPile *piles;
  json_open(out, "piles", "[");
  for (int i = 0, count = formicary_piles(f, &piles); i < count; i++) {
    json_open(out, NULL, "{");
    json_string(out, "name", piles[i].name);
    if (piles[i].left == ENDLESS)
      json_open(out, "left", "null");
    else
      json_whole(out, "left", piles[i].left);
    json_whole(out, "taken", piles[i].taken);
    text_add(out, "}");
  }
  text_add(out, "]");
}

static void write_materials(const Formicary *f, Text *out) {
  const World *world = &f->run.world;
  json_open(out, "scents", "[");
  for (int i = 0; i < world->scents.count; i++) {
    json_open(out, NULL, "{");
    json_string(out, "name", rule_set_name(world->layout.rule_set, NAMED_SCENT, i));
    json_number(out, "total", (float)scents_total(&world->scents, &world->terrain, i));
    text_add(out, "}");
  }
  text_add(out, "],\"grains\":[");
  FormicaryGrains grains;
  for (int i = 0; formicary_grain_counts(f, i, &grains); i++) {
    json_open(out, NULL, "{");
    json_string(out, "name", grains.name);
    json_whole(out, "lying", grains.lying);
    json_whole(out, "held", grains.held);
    json_whole(out, "moved", grains.moved);
    text_add(out, "}");
  }
  text_add(out, "]");
}

static Text *begin_with_counts(Formicary *f) {
  Text *out = session_begin_answer(f);
  FormicaryCounts counts = formicary_counts(f);
  text_add(out, "{");
  json_whole(out, "tick", formicary_tick(f));
  json_key(out, "seconds");
  seconds_write(formicary_tick(f), out);
  json_whole(out, "ants", counts.ants);
  json_whole(out, "picked_up", counts.picked_up);
  json_whole(out, "delivered", counts.delivered);
  json_whole(out, "carried", counts.carried);
  json_whole(out, "food_left", counts.food_left);
  json_open(out, "gates", "{");
  FormicaryGate gate;
  for (int i = 0; formicary_gate(f, i, &gate); i++) json_whole(out, gate.name, gate.crossings);
  text_add(out, "}");
  json_whole(out, "fish", counts.fish);
  json_open(out, "colonies", "[");
  FormicaryColony colony;
  for (int i = 0; formicary_colony(f, i, &colony); i++) {
    json_open(out, NULL, "{");
    json_whole(out, "ants", colony.ants);
    json_whole(out, "delivered", colony.delivered);
    text_add(out, "}");
  }
  text_add(out, "]");
  write_piles(f, out);
  write_materials(f, out);
  return out;
}

const char *formicary_stats(Formicary *f) {
  text_print(begin_with_counts(f), ",\"hash\":\"%016llx\"}", (unsigned long long)formicary_hash(f));
  return session_answer(f);
}

static void write_watched(Formicary *f, Text *out) {
  const World *world = &f->run.world;
  TrackedAnt *ant = &f->viewer.view.watched;
  json_flag(out, "watching", world_track_ant(world, ant));
  if (ant->id == NO_ANT) return;
  const Colony *colony = &world->colonies[ant->colony];
  Senses senses = ant_senses(world, ant->colony, ant->index);
  json_open(out, "watched", "{");
  json_whole(out, "id", ant->id);
  json_string(out, "doing", ant_errand(world, colony, ant->index));
  const Grain held = ant_held_grain(colony, ant->index);
  if (held)
    json_string(out, "grain", rule_set_name(world->layout.rule_set, NAMED_GRAIN, grain_kind(held)));
  if (colony->rule) json_string(out, "rule", colony->rule->name);
  json_string(out, "scent", rule_scent_name(world->layout.rule_set, senses.scent));
  json_open(out, "sensors", "[");
  for (int s = 0; s < SENSORS; s++) {
    json_open(out, NULL, "{");
    json_number(out, "share", senses.shares[s]);
    json_flag(out, "wall", senses.touches_wall[s]);
    json_flag(out, "goal", senses.touches_goal[s]);
    text_add(out, "}");
  }
  text_add(out, "]}");
}

// The earlier row that is nearest to RECENT_TICKS ago; NULL if the run's start is nearer.
static const Record *recent_row(const Records *records, uint32_t now) {
  const Record *nearest = NULL;
  int wanted = (int)now - RECENT_TICKS, least = abs(wanted);
  for (const Record *row = records->rows; row < records->rows + records->count; row++) {
    if (row->tick >= now || abs((int)row->tick - wanted) >= least) continue;
    least = abs((int)row->tick - wanted);
    nearest = row;
  }
  return nearest;
}

// A long run keeps fewer rows, so the span is given too.
static void write_recent(const Run *run, Text *out) {
  const Record *row = recent_row(&run->records, run->world.tick);
  uint32_t span = run->world.tick - (row ? row->tick : 0);
  json_open(out, "recent", "{");
  json_whole(out, "seconds", (span + TICKS_PER_SECOND / 2 - 1) / TICKS_PER_SECOND);
  json_open(out, "gates", "{");
  for (int i = 0; i < run->world.gates.count; i++) {
    const Gate *gate = &run->world.gates.gates[i];
    int64_t now = gate->crossings,
            before = row ? records_crossings_of(&run->records, row, gate) : 0;
    json_whole(out, gate->name, now >= before ? now - before : now);
  }
  text_add(out, "}}");
}

// The ticks of changes, by hand or by timed commands. Those that are close together give one mark.
static void write_marks(const Run *run, Text *out) {
  uint32_t gap = run->story.furthest / MOST_MARKS + TICKS_PER_SECOND / 2, next = 1;
  json_open(out, "marks", "[");
  for (int i = 0; i < run->story.journal.count; i++) {
    const Change *change = &run->story.journal.changes[i];
    if (change->kind == CHANGE_SCARE || change->tick < next) continue;
    json_whole(out, NULL, change->tick);
    next = change->tick + gap;
  }
  const Schedule *schedule = run->story.latest.saved.schedule;
  for (int i = schedule_due(schedule, 0); i < schedule_due(schedule, run->story.furthest);
       i = schedule_due(schedule, schedule->items[i].tick + gap))
    json_whole(out, NULL, schedule->items[i].tick);
  text_add(out, "]");
}

const char *formicary_pulse(Formicary *f) {
  const Timings *timings = &f->viewer.timings;
  Text *out = begin_with_counts(f);
  write_watched(f, out);
  write_recent(&f->run, out);
  json_whole(out, "furthest", f->run.story.furthest);
  json_whole(out, "changes", f->run.story.journal.count);
  json_whole(out, "snapshot_bytes", (long long)f->run.snapshots.bytes);
  if (f->options.timeline) write_marks(&f->run, out);
  json_number(out, "fps", timings->frames_per_second);
  json_number(out, "rate", timings->rate);
  json_number(out, "simulate_ms", timings->simulate);
  json_number(out, "compose_ms", timings->compose);
  json_number(out, "render_ms", timings->render);
  json_open(out, "batching", "[");
  for (int on = 0; on < 2; on++) {
    json_open(out, NULL, "{");
    json_whole(out, "commands", timings->batching[on].commands);
    json_whole(out, "batches", timings->batching[on].batches);
    json_number(out, "ms", timings->batching[on].ms);
    text_add(out, "}");
  }
  text_add(out, "]}");
  return session_answer(f);
}
