// Hands each line to its command, and plays the timed commands.
#include <string.h>

#include "scene/commands.h"

// All the repainting that a scene's timed commands may ask for, in the units of Tally.paint.
static const int64_t MAX_REPAINT = 6000000000;

static bool (*const APPLY[COMMAND_COUNT])(Reader *reader) = {
    [COMMAND_nest] = add_entity,
    [COMMAND_food] = add_entity,
    [COMMAND_gate] = add_entity,
    [COMMAND_waypoint] = add_entity,
    [COMMAND_crumbs] = add_entity,
    [COMMAND_wall] = add_entity,
    [COMMAND_clear] = add_entity,
    [COMMAND_mud] = add_entity,
    [COMMAND_pond] = add_entity,
    [COMMAND_caves] = add_entity,
    [COMMAND_formicary] = check_version,
    [COMMAND_world] = set_world,
    [COMMAND_seed] = set_seed,
    [COMMAND_set] = set_param,
    [COMMAND_slider] = define_slider,
    [COMMAND_rule] = add_to_rule,
    [COMMAND_at] = schedule_command,
    [COMMAND_cancel] = cancel_commands,
    [COMMAND_scare] = scare_fish,
    [COMMAND_settle] = settle,
    [COMMAND_delete] = delete_entities,
    [COMMAND_move] = move_entities,
    [COMMAND_scale] = scale_entities,
    [COMMAND_edit] = edit_entities,
    [COMMAND_duplicate] = duplicate_entities,
    [COMMAND_hide] = hide_entities,
    [COMMAND_show] = show_entities,
    [COMMAND_title] = set_title,
    [COMMAND_note] = set_note,
    [COMMAND_controls] = set_controls,
    [COMMAND_exhibit] = set_exhibit,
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
  Reader reader = {.scene = scene, .words = &words, .effects = effects};
  look_ahead_for_world(&reader, text);
  for (const char *at = text; *at; at += *at == '\n') {
    int length = (int)strcspn(at, "\n");
    reader.line++;
    if (!apply_line(&reader, at, length, error)) return fail_at(error, source, reader.line);
    at += length;
  }
  return check_colonies(&reader, error) || fail_at(error, source, reader.nest_line);
}

// The entities that the command makes get ids from `*next_id` on.
static bool play(Reader *reader, const char *command, uint32_t *next_id, Error *error) {
  Layout *layout = &reader->scene->layout;
  uint32_t for_edits = layout->next_id;
  layout->next_id = *next_id;
  bool ok = apply_line(reader, command, (int)strlen(command), error);
  *next_id = layout->next_id;
  layout->next_id = for_edits;
  return ok;
}

bool scene_play(Scene *scene, int index, Effects *effects, Error *error) {
  assert(index < schedule_count(scene->schedule));
  Words words;
  Reader reader = {.scene = scene, .words = &words, .effects = effects, .playing = true};
  uint32_t next_id = scene->schedule->items[index].first_id;
  return play(&reader, schedule_text(scene->schedule, index), &next_id, error);
}

// A command keeps the ids that it was first given, unless it has come to need more.
static bool settle_ids(Scene *scene, Layout *played, int index, uint32_t first, uint32_t made,
                       Error *error) {
  Timed timed = scene->schedule->items[index];
  bool outgrown = timed.id_count && made > timed.id_count;
  if (!timed.line && !outgrown && (timed.id_count || !made)) return true;
  if (!schedule_own(&scene->schedule)) return fail_for_memory(error);
  if (outgrown) {
    Entity *entities = layout_edit(played);
    if (!entities) return fail_for_memory(error);
    first = scene->next_timed_id;
    for (uint32_t n = 0; n < made; n++) entities[played->count - (int)(made - n)].id = first + n;
  }
  Timed *kept = &scene->schedule->items[index];
  kept->line = 0;
  kept->first_id = made ? first : 0;
  kept->id_count = made;
  if (made) scene_note_id(scene, first + made - 1);
  return true;
}

static int line_count(const char *text) {
  int lines = 0;
  for (; *text; text += *text == '\n', lines++) text += strcspn(text, "\n");
  return lines;
}

// Adding to the ground paints only what is new; any other change of it paints it all again.
static int64_t repaint_cost(const Scene *played, const Reader *reader, int64_t paint_before) {
  int64_t area = (int64_t)played->layout.width * played->layout.height;
  if (reader->changed_entities) return played->tally.paint + area;
  return played->tally.paint == paint_before ? 0 : played->tally.paint - paint_before + area / 16;
}

bool scene_check_schedule(Scene *scene, const char *source, const char *text, Error *error) {
  int count = schedule_count(scene->schedule);
  if (!count) return true;
  Scene played = scene_copy(scene);
  Words words;
  Effects effects = {0};
  Reader reader = {
      .scene = &played, .words = &words, .effects = &effects, .line = 1, .playing = true};
  int64_t repaint = 0, paint_before = played.tally.paint;
  bool ok = true;
  for (int i = 0; ok && i < count; i++) {
    Timed timed = scene->schedule->items[i];
    uint32_t first = timed.first_id ? timed.first_id : scene->next_timed_id, next = first;
    reader.checks_ids = timed.first_id && !timed.id_count;
    ok = play(&reader, schedule_text(scene->schedule, i), &next, error) &&
         settle_ids(scene, &played.layout, i, first, next - first, error);
    if (i + 1 == count || scene->schedule->items[i + 1].tick != timed.tick || effects.settled) {
      repaint += repaint_cost(&played, &reader, paint_before);
      paint_before = played.tally.paint;
      ok = ok && check_colonies(&reader, error);
      reader.changed_entities = effects.settled = false;
      reader.nest_line = 0;
    }
    if (ok && repaint > MAX_REPAINT)
      ok = fail_as(error, FORMICARY_LIMIT,
                   "the timed commands up to here rebuild a large world too many times");
    if (ok) continue;
    if (!timed.line && error->code != FORMICARY_MEMORY)
      fail_within(error, "that would break the command set for %d s: ", round_int(timed.seconds));
    fail_at(error, source, timed.line ? timed.line : line_count(text));
  }
  scene_free(&played);
  return ok;
}

bool scene_read(Scene *scene, const char *source, const char *bytes, size_t size, Error *error) {
  Text text = {0};
  bool ok = scene_decode(source, bytes, size, &text, error) &&
            scene_apply(scene, source, text_string(&text), &(Effects){0}, error) &&
            scene_check_schedule(scene, source, text_string(&text), error);
  text_free(&text);
  return ok;
}
