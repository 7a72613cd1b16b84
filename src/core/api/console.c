// The console's own commands; any other line is a command of the scene language.
#include "core/api/session.h"
#include "scene/commands.h"

static bool run_own_command(Formicary *f, const Command *command, Words *words,
                            FormicaryRequest *request) {
  CommandId id = command_id(command);
  bool has_argument = id == COMMAND_help || id == COMMAND_save || id == COMMAND_load;
  words->next = 1;
  const char *argument = has_argument && words_remain(words) ? words->words[words->next++] : "";
  if (!words_end(words)) return false;
  if (!has_argument) return formicary_act(f, command->name);
  if (id == COMMAND_help) return scene_help(argument, &f->answer, &f->error);
  *request = id == COMMAND_save ? FORMICARY_SAVE_FILE : FORMICARY_LOAD_FILE;
  text_add(&f->answer, argument);
  return true;
}

const char *formicary_enter(Formicary *f, const char *line, FormicaryRequest *request) {
  Text clean = {0};
  Words words;
  *request = FORMICARY_PRINT;
  session_begin_answer(f);
  bool ok = scene_decode("", line, strlen(line), &clean, &f->error) &&
            command_split(&words, text_string(&clean), clean.length, &f->error);
  if (ok && words.count) {
    const Command *command = command_find(words.words[0], NULL);
    ok = command && command->traits & CONSOLE_ONLY
             ? run_own_command(f, command, &words, request)
             : session_after_edit(f, editor_type(&f->editor, &f->run, line, &f->error));
  }
  text_free(&clean);
  return ok ? session_answer(f) : NULL;
}

const char *formicary_complete(Formicary *f, const char *line) {
  Text choices = {0};
  scene_complete(&f->run.present.shown, line, session_begin_answer(f), &choices);
  text_print(&f->answer, "\n%s", text_string(&choices));
  text_free(&choices);
  return session_answer(f);
}

const char *formicary_help(Formicary *f, const char *topic) {
  return scene_help(topic, session_begin_answer(f), &f->error) ? session_answer(f) : NULL;
}
