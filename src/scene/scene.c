#include "scene/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "scene/commands.h"

// Entities made by timed commands have ids of their own, apart from those that edits hand out.
static const uint32_t FIRST_TIMED_ID = 1u << 31;
// Each timed change of the ground paints it all again. In the units of Tally.paint.
static const int64_t MAX_REPAINT = 6000000000;
// What a saved scene holds besides its entities and timed commands.
enum { PREAMBLE_BYTES = 4096 };

Scene scene_empty(void) { return (Scene){.layout = layout_empty()}; }

bool scene_copy(Scene *to, const Scene *from) {
  if (!RESERVE_EXACTLY(to->timed, to->timed_capacity, from->timed_count)) return false;
  layout_free(&to->layout);
  Scene copy = *from;
  copy.layout = layout_copy(&from->layout);
  copy.timed = to->timed;
  copy.timed_capacity = to->timed_capacity;
  copy.timed_text = to->timed_text;
  if (from->timed_count) memcpy(copy.timed, from->timed, sizeof(Timed) * (size_t)from->timed_count);
  text_clear(&copy.timed_text);
  if (from->timed_count)
    text_add_bytes(&copy.timed_text, from->timed_text.chars, from->timed_text.length);
  *to = copy;
  return !copy.timed_text.failed;
}

void scene_free(Scene *scene) {
  layout_free(&scene->layout);
  free(scene->timed);
  text_free(&scene->timed_text);
  *scene = scene_empty();
}

size_t scene_memory(const Scene *scene) {
  return sizeof *scene + sizeof(Entity) * (size_t)scene->layout.count +
         sizeof(Timed) * (size_t)scene->timed_capacity + (size_t)scene->timed_text.capacity;
}

static bool apply_line(Reader *reader, const char *line, int length, Error *error) {
  if (!words_split(reader->words, line, length, error) || !command_apply(reader)) return false;
  const Scene *scene = reader->scene;
  int64_t bytes =
      PREAMBLE_BYTES + scene->tally.bytes + scene->timed_text.length + 20 * scene->timed_count;
  return bytes <= MAX_SCENE_BYTES ||
         fail(error, "the scene would be over %d MB of text when saved", MAX_SCENE_BYTES >> 20);
}

bool scene_apply(Scene *scene, const char *line, Error *error) {
  Words words;
  return apply_line(&(Reader){.scene = scene, .words = &words}, line, (int)strlen(line), error);
}

static bool apply_timed(Reader *reader, const Scene *script, const Timed *timed, Error *error) {
  Layout *layout = &reader->scene->layout;
  const char *line = script->timed_text.chars + timed->text;
  if (!words_split(reader->words, line, (int)strlen(line), error)) return false;
  if (reader->words->count > 1 && reader->words->words[1][0] == '@' &&
      strstr(command_find(reader->words->words[0], error)->usage, "TARGET"))
    return fail(error, "a timed command needs a name or a group, as ids are not saved");
  uint32_t next_id = layout->next_id;
  layout->next_id = FIRST_TIMED_ID;
  EACH_ENTITY(entity, layout)
    if (entity->id >= layout->next_id) layout->next_id = entity->id + 1;
  bool ok = charge_for_search(reader) && apply_line(reader, line, (int)strlen(line), error);
  layout->next_id = next_id;
  return ok;
}

bool scene_apply_timed(Scene *played, const Scene *script, const Timed *timed, Error *error) {
  Words words;
  return apply_timed(&(Reader){.scene = played, .words = &words}, script, timed, error);
}

// Plays the timed commands on a copy, so that a mistake in one shows now and not when its time
// comes.
static bool rehearse(Reader *reader, uint32_t older_serials, Error *error) {
  Scene *script = reader->scene;
  if (!script->timed_count) return true;
  Scene played = scene_empty();
  bool ok = scene_copy(&played, script) || fail(error, "there is not enough memory");
  reader->scene = &played;
  int64_t repaint = 0;
  for (int i = 0; ok && i < script->timed_count; i++) {
    const Timed *timed = &script->timed[i];
    ok = apply_timed(reader, script, timed, error);
    bool is_set = !strncmp(script->timed_text.chars + timed->text, "set ", 4);
    if (!is_set && (i == 0 || timed[-1].tick != timed->tick))
      repaint += played.tally.paint + (int64_t)played.layout.width * played.layout.height;
    if (ok && repaint > MAX_REPAINT)
      ok = fail(error, "the timed commands up to here rebuild a large world too many times");
    if (!ok && timed->serial > older_serials)
      reader->line = timed->line;
    else if (!ok)
      fail_within(error, "that would break the command set for %d s: ", round_int(timed->seconds));
  }
  reader->scene = script;
  scene_free(&played);
  return ok;
}

// A file may give the size of its world after the things in it.
static void look_ahead_for_world(Reader *reader, const char *text) {
  if (reader->scene->layout.count) return;
  for (const char *at = text; *at; at += *at == '\n') {
    at += strspn(at, " ");
    int length = (int)strcspn(at, "\n");
    if (keyword_starts_with(at, "world ")) apply_line(reader, at, length, &(Error){0});
    at += length;
  }
}

bool scene_read(Scene *scene, const char *source, const char *bytes, size_t size, Error *error) {
  Text text = {0};
  if (!scene_decode(bytes, size, &text, error)) {
    text_free(&text);
    return *source && fail_within(error, "%.160s:", source);
  }
  Words words;
  Reader reader = {.scene = scene, .words = &words};
  uint32_t older_serials = scene->next_serial;
  look_ahead_for_world(&reader, text_string(&text));
  bool ok = true;
  for (const char *at = text_string(&text); ok && *at; at += *at == '\n') {
    int length = (int)strcspn(at, "\n");
    reader.line++;
    ok = apply_line(&reader, at, length, error);
    at += length;
  }
  text_free(&text);
  return (ok && rehearse(&reader, older_serials, error)) ||
         (*source && fail_within(error, "%.160s:%d: ", source, reader.line));
}
