// The edit is applied to a copy of what is shown, which gives what is wanted. Each difference is
// then carried to the document, and the document is played to see that it shows just that.
#include "core/run/edit.h"

#include <stdlib.h>
#include <string.h>

#include "scene/revise.h"

// A number that timed commands have moved may be off by a rounding.
static const float SAME_PLACE = 0.01f;

typedef struct {
  const Present *now;
  Scene wanted;
  uint64_t set; // a bit for each parameter that the edit sets
  uint32_t tick;
  const char *source, *text;
  int cancelled;
  Error *error;
} Edit;

static bool changes_schedule(const Edit *edit) {
  return edit->wanted.schedule != edit->now->shown.schedule;
}

// Gives the command to the last played line of its kind, or else to the document's start.
static bool restate(Rewrite *rewrite, CommandId command, const char *arguments, bool quoted) {
  Text line = {0};
  text_print(&line, "%s ", COMMANDS[command].name);
  if (quoted)
    word_write(arguments, &line);
  else
    text_add(&line, arguments);
  int index = rewrite->played - 1;
  while (index >= 0 && timed_command(rewrite->saved.schedule, index) != command) index--;
  bool ok = !line.failed || fail_for_memory(rewrite->error);
  if (index >= 0)
    ok = ok && schedule_rewrite(&rewrite->saved, index, line.chars, rewrite->error);
  else
    ok = ok && scene_apply(&rewrite->saved, "", line.chars, &(Effects){0}, rewrite->error);
  text_free(&line);
  return ok;
}

// The world grows before entities follow, and shrinks after, so that each nest always fits in it.
static bool follow_size(Rewrite *rewrite, bool with_room_for_both) {
  const Layout *was = &rewrite->now->shown.layout, *is = &rewrite->wanted->layout;
  if (was->width == is->width && was->height == is->height) return true;
  char size[32];
  format_into(size, sizeof size, "%d %d", max_int(is->width, with_room_for_both * was->width),
              max_int(is->height, with_room_for_both * was->height));
  return restate(rewrite, COMMAND_world, size, false);
}

static bool follow_words(Rewrite *rewrite) {
  const Scene *was = &rewrite->now->shown, *is = rewrite->wanted;
  memcpy(rewrite->saved.controls, is->controls, sizeof is->controls);
  rewrite->saved.exhibit = is->exhibit;
  char seed[16];
  format_into(seed, sizeof seed, "%u", (unsigned)is->layout.seed);
  return (!strcmp(was->title, is->title) || restate(rewrite, COMMAND_title, is->title, true)) &&
         (!strcmp(was->note, is->note) || restate(rewrite, COMMAND_note, is->note, true)) &&
         (was->layout.seed == is->layout.seed || restate(rewrite, COMMAND_seed, seed, false));
}

// Whether the edit changes the rules, or uses a rule or a slider that a timed command added.
static bool needs_rules_at_start(const Edit *edit, const RuleSet *at_start) {
  const Scene *was = &edit->now->shown, *is = &edit->wanted;
  if (!rule_set_equal(was->layout.rule_set, is->layout.rule_set)) return true;
  if (rule_set_equal(at_start, is->layout.rule_set)) return false;
  int known = PARAM_COUNT + rule_set_sliders(at_start);
  if (edit->set >> known || strcmp(was->controls, is->controls) != 0) return true;
  EACH_ENTITY(entity, &is->layout) {
    const NamedSort sort = entity->kind == ENTITY_SOURCE ? NAMED_SCENT : NAMED_GRAIN;
    if (!entity->material[0] || rule_set_find(at_start, sort, entity->material) >= 0) continue;
    const Entity *before = layout_find(&was->layout, entity->id);
    if (!before || strcmp(before->material, entity->material) != 0) return true;
  }
  EACH_ENTITY(nest, &is->layout) {
    if (nest->kind != ENTITY_NEST) continue;
    const Entity *before = layout_find(&was->layout, nest->id);
    bool other_rule = strcmp(before ? before->rule : "", nest->rule) != 0;
    if (other_rule && nest->rule[0] && !rule_set_rule(at_start, nest->rule)) return true;
    bool has_late_slider = nest->own.count && nest->own.params[nest->own.count - 1] >= known;
    if (has_late_slider && !(before && entity_equal(before, nest))) return true;
  }
  return false;
}

// The document then starts with the rules as they are wanted, and no played line adds to them.
static bool follow_rules(Rewrite *rewrite, const Edit *edit) {
  Layout *start = &rewrite->saved.layout;
  if (!needs_rules_at_start(edit, start->rule_set)) return true;
  for (int i = PARAM_COUNT + rule_set_sliders(start->rule_set); i < PARAM_TOTAL; i++)
    start->params.values[i] = edit->wanted.layout.params.values[i];
  rule_set_release(start->rule_set);
  start->rule_set = rule_set_share(edit->wanted.layout.rule_set);
  for (int i = rewrite->played - 1; i >= 0; i--) {
    CommandId command = timed_command(rewrite->saved.schedule, i);
    if (command < COMMAND_slider || command > COMMAND_forget) continue;
    rewrite->cancelled++;
    if (!rewrite_remove_line(rewrite, i)) return false;
  }
  return true;
}

// Likewise for a new look.
static bool follow_look(Rewrite *rewrite) {
  if (look_equal(&rewrite->now->shown.look, &rewrite->wanted->look)) return true;
  rewrite->saved.look = rewrite->wanted->look;
  for (int i = rewrite->played - 1; i >= 0; i--) {
    const CommandId command = timed_command(rewrite->saved.schedule, i);
    if (command != COMMAND_colour && command != COMMAND_draw) continue;
    rewrite->cancelled++;
    if (!rewrite_remove_line(rewrite, i)) return false;
  }
  return true;
}

// A timed `set` stays: the hand overrules it in this run only, through Script.set_at.
static void follow_params(Scene *saved, const Edit *edit) {
  for (int i = 0; i < PARAM_TOTAL; i++)
    if (edit->set >> i & 1) saved->layout.params.values[i] = edit->wanted.layout.params.values[i];
  saved->set |= edit->set & edit->wanted.set;
}

static Rewrite begin_rewrite(const Edit *edit, const Scene *saved) {
  Rewrite rewrite = {.now = edit->now,
                     .wanted = &edit->wanted,
                     .tick = edit->tick,
                     .saved = scene_copy(saved),
                     .error = edit->error};
  schedule_release(rewrite.saved.schedule);
  rewrite.saved.schedule = schedule_share(edit->wanted.schedule);
  rewrite.saved.layout.next_id = edit->wanted.layout.next_id;
  rewrite.saved.next_timed_id = edit->wanted.next_timed_id;
  rewrite.played = schedule_due(rewrite.saved.schedule, edit->tick);
  return rewrite;
}

static bool finish_rewrite(Present *next, Edit *edit, Rewrite *rewrite) {
  const Layout *was = &edit->now->shown.layout;
  bool may_lose_targets =
      !changes_schedule(edit) && layout_common_start(was, &edit->wanted.layout) < was->count;
  if (may_lose_targets && !dependants_follow(rewrite)) return false;
  if (!scene_check_colonies(&rewrite->saved, edit->error) ||
      !scene_check_schedule(&rewrite->saved, edit->source, edit->text, edit->error))
    return false;
  Script script = edit->now->script;
  script.saved = rewrite->saved;
  for (int i = 0; i < PARAM_TOTAL; i++)
    if (edit->set >> i & 1) script.set_at[i] = edit->tick;
  edit->cancelled = rewrite->cancelled;
  present_free(next);
  return present_derive(next, &script, edit->tick, &(Effects){0}, edit->error);
}

static bool is_as_wanted(const Entity *got, const Entity *wanted) {
  Entity near = *got;
  near.over = wanted->over;
  for (int n = 0; n < COUNT_OF(near.shape.v); n++)
    if (abs_float(near.shape.v[n] - wanted->shape.v[n]) <= SAME_PLACE)
      near.shape.v[n] = wanted->shape.v[n];
  return entity_equal(&near, wanted);
}

// Adds the entities of `one` that `other` lacks or has otherwise.
static bool add_differing(const Layout *one, const Layout *other, IdSet *differing) {
  EntityIndex index;
  bool ok = entity_index_create(&index, other);
  for (int i = 0; ok && i < one->count; i++) {
    int place = entity_index_find(&index, one->entities[i].id);
    if (place < 0 || !is_as_wanted(&one->entities[i], &other->entities[place]))
      ok = id_set_add(differing, one->entities[i].id);
  }
  entity_index_free(&index);
  return ok;
}

static bool find_differing(const Layout *a, const Layout *b, IdSet *differing, Error *error) {
  return (add_differing(a, b, differing) && add_differing(b, a, differing)) ||
         fail_for_memory(error);
}

// Fails unless the document then shows what is wanted. With `folded`, timed commands first give up
// those entities. `differing` gets the ones that have come out wrong.
static bool attempt(Present *next, Edit *edit, IdSet *folded, bool additions_now,
                    IdSet *differing) {
  Rewrite rewrite = begin_rewrite(edit, &edit->now->script.saved);
  bool ok = follow_rules(&rewrite, edit) && (!folded || dependants_fold(&rewrite, folded));
  follow_params(&rewrite.saved, edit);
  ok = ok && follow_look(&rewrite) && follow_words(&rewrite) && follow_size(&rewrite, true) &&
       makers_follow(&rewrite, additions_now) && follow_size(&rewrite, false) &&
       finish_rewrite(next, edit, &rewrite);
  scene_free(&rewrite.saved);
  // A line that the edit sets for the past, or cancels there, is meant to make a difference.
  if (!ok || changes_schedule(edit)) return ok;
  if (!find_differing(&next->shown.layout, &edit->wanted.layout, differing, edit->error))
    return false;
  return !differing->count || fail(edit->error, "the scene's timed commands would undo that");
}

static bool is_worth_retrying(const Edit *edit) {
  return edit->error->code != FORMICARY_MEMORY && !changes_schedule(edit);
}

// From the gentlest way to the most drastic.
static bool edit_after_timed(Present *next, Edit *edit) {
  const Layout *was = &edit->now->shown.layout, *is = &edit->wanted.layout;
  IdSet wrong = {0}, still_wrong = {0};
  bool ok = attempt(next, edit, NULL, false, &wrong);
  bool adds = is->next_id != was->next_id;
  if (!ok && adds && is_worth_retrying(edit)) ok = attempt(next, edit, NULL, true, &still_wrong);
  if (!ok && is_worth_retrying(edit) &&
      (wrong.count || find_differing(was, is, &wrong, edit->error))) {
    still_wrong.count = 0;
    ok = attempt(next, edit, &wrong, adds, &still_wrong);
  }
  free(wrong.ids);
  free(still_wrong.ids);
  return ok;
}

// Until a timed command has run, what is shown is the document.
static bool edit_before_timed(Present *next, Edit *edit) {
  Rewrite rewrite = begin_rewrite(edit, &edit->wanted);
  bool ok = finish_rewrite(next, edit, &rewrite);
  scene_free(&rewrite.saved);
  return ok;
}

// Whether the edit only adds ground or food that no timed command can name, as a brush does.
static bool is_dab(const Edit *edit) {
  const Scene *was = &edit->now->shown, *is = &edit->wanted;
  Layout without = is->layout;
  without.count = was->layout.count;
  if (edit->set || changes_schedule(edit) || is->layout.count <= was->layout.count ||
      !layout_equal(&without, &was->layout) || is->exhibit != was->exhibit ||
      strcmp(is->title, was->title) != 0 || strcmp(is->note, was->note) != 0 ||
      strcmp(is->controls, was->controls) != 0 || !look_equal(&is->look, &was->look) ||
      !rule_set_equal(is->layout.rule_set, edit->now->script.saved.layout.rule_set))
    return false;
  for (int i = was->layout.count; i < is->layout.count; i++) {
    const Entity *entity = &is->layout.entities[i];
    bool is_new_group =
        !entity->group[0] || entity_stroke(entity) >= max_int(was->tally.last_stroke, 1);
    if (entity_is_fixture(entity) || entity->hidden || entity->name[0] || !is_new_group)
      return false;
  }
  return true;
}

// What is shown is not derived again, so the world can paint just what is new.
static bool add_dab(Present *next, Edit *edit) {
  Rewrite rewrite = begin_rewrite(edit, &edit->now->script.saved);
  bool lines_remain = rewrite.played < schedule_count(rewrite.saved.schedule);
  bool ok = makers_append(&rewrite) &&
            (!lines_remain ||
             scene_check_schedule(&rewrite.saved, edit->source, edit->text, edit->error));
  *next = (Present){edit->now->script, scene_copy(&edit->wanted), edit->now->played};
  next->script.saved = rewrite.saved;
  return ok;
}

bool present_edit(Present *next, const Present *now, uint32_t tick, const char *source,
                  const char *text, int *cancelled, Error *error) {
  *next = present_empty();
  Edit edit = {.now = now,
               .wanted = scene_copy(&now->shown),
               .tick = tick,
               .source = source,
               .text = text,
               .error = error};
  Effects effects = {.is_running = tick > 0};
  bool ok = scene_apply(&edit.wanted, source, text, &effects, error);
  edit.set = effects.set;
  if (ok && !now->played)
    ok = edit_before_timed(next, &edit);
  else if (ok)
    ok = is_dab(&edit) ? add_dab(next, &edit) : edit_after_timed(next, &edit);
  *cancelled = edit.cancelled;
  scene_free(&edit.wanted);
  return ok;
}
