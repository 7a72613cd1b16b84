#include "core/run/script_text.h"

#include <stdlib.h>
#include <string.h>

#include "scene/revise.h"
#include "scene/tally.h"

void script_write(const Script *script, const Scene *before, Text *out) {
  Scene rest = script->saved;
  int kept = layout_common_start(&before->layout, &rest.layout);
  text_print(out, "~ids %u %u\n", (unsigned)rest.layout.next_id, (unsigned)rest.next_timed_id);
  if (kept) text_print(out, "~kept %d\n", kept);
  for (int i = 0; i < PARAM_COUNT + rule_set_sliders(rest.layout.rule_set); i++)
    if (script->set_at[i])
      text_print(out, "~held %u %s\n", (unsigned)script->set_at[i],
                 rule_set_param(rest.layout.rule_set, i).name);
  if (kept) rest.layout.entities += kept;
  rest.layout.count -= kept;
  scene_write(&rest, true, out);
}

static bool insert_kept(Scene *scene, const Layout *before, int kept, Error *error) {
  Replacement *additions = calloc((size_t)kept + 1, sizeof *additions);
  if (!additions) return fail_for_memory(error);
  uint32_t first = scene->layout.count ? scene->layout.entities[0].id : 0;
  bool ok = true;
  for (int i = 0; ok && i < kept; i++) {
    const Entity *entity = &before->entities[i];
    additions[i] = (Replacement){.id = entity->id, .before = first, .entity = entity};
    int last_param = entity->own.count ? entity->own.params[entity->own.count - 1] : 0;
    if (last_param >= PARAM_COUNT + rule_set_sliders(scene->layout.rule_set))
      ok = fail(error, "a nest sets a slider that the scene does not have");
  }
  ok = ok && scene_replace_entities(scene, additions, kept, error);
  free(additions);
  return ok;
}

static bool read_own_line(Script *script, const Scene *before, Words *words) {
  Scene *scene = &script->saved;
  double number, timed_id;
  if (words_accept(words, "~kept"))
    return words_whole(words, "the count", 0, before->layout.count, &number) &&
           insert_kept(scene, &before->layout, (int)number, words->error);
  if (words_accept(words, "~ids")) {
    if (!words_whole(words, "the id", 1, FIRST_TIMED_ID, &number) ||
        !words_whole(words, "the id", FIRST_TIMED_ID, 2.0 * FIRST_TIMED_ID, &timed_id))
      return false;
    scene_note_id(scene, (uint32_t)number - 1);
    if (timed_id > FIRST_TIMED_ID) scene_note_id(scene, (uint32_t)timed_id - 1);
    return true;
  }
  const char *name;
  if (!words_accept(words, "~held")) return words_end(words);
  if (!words_whole(words, "the tick", 0, UINT32_MAX, &number) ||
      !words_any(words, "the parameter", &name))
    return false;
  int param = param_find(scene->layout.rule_set, name);
  if (param < 0) return fail_as(words->error, FORMICARY_UNKNOWN, "no parameter is '%.60s'", name);
  script->set_at[param] = (uint32_t)number;
  return true;
}

static const char *next_line(const char *line) {
  line += strcspn(line, "\n");
  return line + (*line == '\n');
}

bool script_read(Script *script, const Scene *before, const char *text, Error *error) {
  *script = (Script){.saved = scene_empty()};
  const char *scene_text = text;
  while (*scene_text == '~') scene_text = next_line(scene_text);
  if (!scene_apply(&script->saved, "", scene_text, &(Effects){0}, error)) return false;
  for (const char *line = text; line < scene_text; line = next_line(line)) {
    Words words;
    if (!words_split(&words, line, (int)strcspn(line, "\n"), error) ||
        !read_own_line(script, before, &words))
      return false;
  }
  // No id is handed out twice in a run, even after an undo.
  scene_note_id(&script->saved, before->layout.next_id - 1);
  if (before->next_timed_id > FIRST_TIMED_ID)
    scene_note_id(&script->saved, before->next_timed_id - 1);
  return scene_check_schedule(&script->saved, "", scene_text, error);
}
