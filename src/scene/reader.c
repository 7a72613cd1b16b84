// Hands each line to its command, and plays the timed commands.
#include <string.h>

#include "scene/commands.h"
#include "scene/revise.h"

static bool (*const APPLY[COMMAND_COUNT])(Reader *reader) = {
    [COMMAND_nest] = add_entity,         [COMMAND_food] = add_entity,
    [COMMAND_gate] = add_entity,         [COMMAND_waypoint] = add_entity,
    [COMMAND_crumbs] = add_entity,       [COMMAND_source] = add_entity,
    [COMMAND_grains] = add_entity,       [COMMAND_wall] = add_entity,
    [COMMAND_clear] = add_entity,        [COMMAND_mud] = add_entity,
    [COMMAND_pond] = add_entity,         [COMMAND_caves] = add_entity,
    [COMMAND_formicary] = check_version, [COMMAND_world] = set_world,
    [COMMAND_seed] = set_seed,           [COMMAND_set] = set_param,
    [COMMAND_slider] = define_slider,    [COMMAND_rule] = add_to_rule,
    [COMMAND_scent] = declare_scent,     [COMMAND_keep] = declare_kept,
    [COMMAND_grain] = declare_grain,     [COMMAND_forget] = forget_name,
    [COMMAND_spray] = spray_scent,       [COMMAND_colour] = set_colour,
    [COMMAND_draw] = set_drawing,        [COMMAND_at] = schedule_command,
    [COMMAND_cancel] = cancel_commands,  [COMMAND_scare] = scare_fish,
    [COMMAND_settle] = settle,           [COMMAND_delete] = delete_entities,
    [COMMAND_move] = move_entities,      [COMMAND_scale] = scale_entities,
    [COMMAND_edit] = edit_entities,      [COMMAND_duplicate] = duplicate_entities,
    [COMMAND_hide] = hide_entities,      [COMMAND_show] = show_entities,
    [COMMAND_title] = set_title,         [COMMAND_note] = set_note,
    [COMMAND_controls] = set_controls,   [COMMAND_exhibit] = set_exhibit,
};

static bool command_apply(Reader *reader) {
  Words *words = reader->words;
  Error *error = words->error;
  if (!words_remain(words)) return true;
  const Command *command = command_find(words->words[words->next++], error);
  if (!command) return false;
  if (command->traits & CONSOLE_ONLY)
    return fail(error, "'%s' works only in the console", command->name);
  if (command->traits & TIMED_ONLY && !reader->playing)
    return fail(error, "'%s' works only after 'at' and a time", command->name);
  if (APPLY[command_id(command)](reader) && words_end(words)) return true;
  if (error->code == FORMICARY_MISSING || error->code == FORMICARY_EXTRA)
    fail_with_hint(error, "; the form is: %s %s%s", command->name, command->usage,
                   command->traits & TAKES_SHAPE ? ", where SHAPE is " SHAPE_FORMS : "");
  return false;
}

static bool apply_line(Reader *reader, const char *line, int length, Error *error) {
  return command_split(reader->words, line, length, error) && command_apply(reader) &&
         check_size(reader);
}

// A file may give the size of its world after the things in it.
static void look_ahead_for_world(Reader *reader, const char *text) {
  if (reader->scene->layout.count) return;
  Error ignored; // the line is read again in its turn
  for (const char *at = text; *at; at += *at == '\n') {
    at += strspn(at, " ");
    int length = (int)strcspn(at, "\n");
    if (keyword_starts_with(at, "world ")) apply_line(reader, at, length, &ignored);
    at += length;
  }
}

// A nest may come before its rule, so this waits until the whole text has been read.
static bool check_colonies(Reader *reader, Error *error) {
  return !reader->nest_line || scene_check_colonies(reader->scene, error);
}

bool scene_apply(Scene *scene, const char *source, const char *text, Effects *effects,
                 Error *error) {
  Words words;
  IdFilter ids;
  ids.is_filled = false;
  Reader reader = {.scene = scene, .words = &words, .effects = effects, .ids = &ids};
  look_ahead_for_world(&reader, text);
  declare_ahead(&reader, text);
  for (const char *at = text; *at; at += *at == '\n') {
    int length = (int)strcspn(at, "\n");
    reader.line++;
    if (!apply_line(&reader, at, length, error)) return fail_at(error, source, reader.line);
    at += length;
  }
  return check_colonies(&reader, error) || fail_at(error, source, reader.nest_line);
}

static void reverse(Entity *first, Entity *end) {
  for (; first < --end; first++) {
    Entity held = *first;
    *first = *end;
    *end = held;
  }
}

// Moves the last `made` entities in front of the first that lies over what is added at `tick`.
static bool put_under(Reader *reader, int made, uint32_t tick) {
  Layout *layout = &reader->scene->layout;
  if (!made || reader->has_order || reader->scene->tally.latest_over <= tick) return true;
  if (!charge_for_search(reader)) return false;
  int place = 0, older = layout->count - made;
  while (place < older && layout->entities[place].over <= tick) place++;
  if (place == older) return true;
  Entity *entities = layout_edit(layout);
  if (!entities) return fail_for_memory(reader->words->error);
  reverse(entities + place, entities + older);
  reverse(entities + older, entities + layout->count);
  reverse(entities + place, entities + layout->count);
  return true;
}

// Gives the last `made` entities ids that no other command has.
static bool renumber(Reader *reader, uint32_t made) {
  Scene *scene = reader->scene;
  Entity *entities = layout_edit(&scene->layout);
  if (!entities) return fail_for_memory(reader->words->error);
  for (uint32_t n = 0; n < made; n++)
    entities[scene->layout.count - (int)(made - n)].id = scene->next_timed_id + n;
  scene->tally.highest_id[1] = scene->next_timed_id + made - 1;
  return true;
}

// Applies a timed command, and updates `timed` with the ids of what it made. A command keeps the
// ids that it was first given, unless it has come to need more.
static bool play(Reader *reader, Timed *timed, const char *command, Error *error) {
  Scene *scene = reader->scene;
  uint32_t for_edits = scene->layout.next_id;
  uint32_t first = timed->first_id ? timed->first_id : scene->next_timed_id;
  reader->checks_ids = timed->first_id && (!timed->id_count || timed->unchecked);
  reader->has_order = false;
  scene->layout.next_id = first;
  bool ok = apply_line(reader, command, (int)strlen(command), error);
  uint32_t made = scene->layout.next_id - first;
  scene->layout.next_id = for_edits;
  if (!ok) return false;
  if (timed->id_count && made > timed->id_count) {
    first = scene->next_timed_id;
    if (!renumber(reader, made)) return false;
  }
  if (made) scene_note_id(scene, first + made - 1);
  timed->first_id = made ? first : 0;
  timed->id_count = made;
  return put_under(reader, (int)made, timed->tick);
}

static bool is_last_of_its_tick(const Schedule *schedule, int index) {
  return index + 1 == schedule->count ||
         schedule->items[index + 1].tick != schedule->items[index].tick;
}

bool scene_play(Scene *scene, int index, Effects *effects, Error *error) {
  const Schedule *schedule = scene->schedule;
  assert(index < schedule_count(schedule));
  Words words;
  Reader reader = {.scene = scene, .words = &words, .effects = effects, .playing = true};
  Timed timed = schedule->items[index];
  if (index && !is_last_of_its_tick(schedule, index - 1)) reader.work = scene->tick_work;
  if (!play(&reader, &timed, schedule_text(schedule, index), error)) return false;
  scene->tick_work = reader.work;
  bool world_follows = is_last_of_its_tick(schedule, index) || effects->settled;
  return !timed.unchecked || !world_follows || scene_check_colonies(scene, error);
}

// Stores what checking has learned of a command. A shared schedule is copied only if that is news.
static bool update_timed(Scene *scene, int index, Timed timed, Error *error) {
  const Timed *old = &scene->schedule->items[index];
  if (timed.id_count) scene_note_id(scene, timed.first_id + timed.id_count - 1);
  if (!old->line && old->first_id == timed.first_id && old->id_count >= timed.id_count &&
      old->unchecked == timed.unchecked)
    return true;
  if (!schedule_own(&scene->schedule)) return fail_for_memory(error);
  Timed *kept = &scene->schedule->items[index];
  timed.text = kept->text;
  timed.line = 0;
  *kept = timed;
  return true;
}

// A command that adds one entity gets its id now. How many `duplicate` needs shows when it plays.
static bool leave_unchecked(Scene *scene, int first, Error *error) {
  for (int i = first; i < scene->schedule->count; i++) {
    Timed timed = scene->schedule->items[i];
    timed.unchecked = true;
    if ((int)timed_command(scene->schedule, i) < ENTITY_KINDS) {
      if (!timed.first_id) timed.first_id = scene->next_timed_id;
      timed.id_count = 1;
    }
    if (!update_timed(scene, i, timed, error)) return false;
  }
  return true;
}

static int line_count(const char *text) {
  int lines = 0;
  for (; *text; text += *text == '\n', lines++) text += strcspn(text, "\n");
  return lines;
}

bool scene_check_schedule(Scene *scene, const char *source, const char *text, Error *error) {
  int count = schedule_count(scene->schedule);
  if (!count) return true;
  Scene played = scene_copy(scene);
  Words words;
  Effects effects = {0};
  Reader reader = {
      .scene = &played, .words = &words, .effects = &effects, .line = 1, .playing = true};
  int64_t total_work = 0;
  bool ok = true;
  int i = 0;
  for (; ok && i < count && total_work <= MAX_WORK; i++) {
    Timed timed = scene->schedule->items[i], tried = timed;
    ok = play(&reader, &tried, schedule_text(scene->schedule, i), error);
    tried.unchecked = false;
    ok = ok && update_timed(scene, i, tried, error);
    bool ends_tick = is_last_of_its_tick(scene->schedule, i);
    if (ends_tick || effects.settled) {
      ok = ok && check_colonies(&reader, error);
      effects.settled = false;
      reader.nest_line = 0;
    }
    if (ends_tick) {
      total_work += reader.work;
      reader.work = 0;
    }
    if (ok) continue;
    if (!timed.line && error->code != FORMICARY_MEMORY)
      fail_within(error, "that would break the command set for %d s: ", round_int(timed.seconds));
    fail_at(error, source, timed.line ? timed.line : line_count(text));
  }
  scene_free(&played);
  return ok && leave_unchecked(scene, i, error);
}

bool scene_read(Scene *scene, const char *source, const char *bytes, size_t size, Error *error) {
  Text text = {0};
  bool ok = scene_decode(source, bytes, size, &text, error) &&
            scene_apply(scene, source, text_string(&text), &(Effects){0}, error) &&
            scene_check_schedule(scene, source, text_string(&text), error);
  text_free(&text);
  return ok;
}
