// The console's own commands; any other line is a command of the scene language.
#include "core/session.h"
#include "scene/commands.h"

static bool run_own_command(Formicary *f, Words *words) {
  const char *name = words->words[words->next++];
  bool has_argument =
      same_keyword(name, "help") || same_keyword(name, "save") || same_keyword(name, "load");
  const char *argument = has_argument && words_remain(words) ? words->words[words->next++] : "";
  if (!words_end(words)) return false;
  if (!has_argument) return formicary_act(f, name);
  if (same_keyword(name, "help")) return scene_help(argument, &f->answer, &f->error);
  if (same_keyword(name, "load") && builtin_find(argument, &(Error){0}))
    return formicary_load_builtin(f, argument);
  text_print(&f->answer, "%s\t%s", same_keyword(name, "save") ? "save" : "load", argument);
  return true;
}

const char *formicary_console(Formicary *f, const char *line) {
  Text clean = {0};
  Words words;
  text_clear(&f->answer);
  bool ok = scene_decode(line, strlen(line), &clean, &f->error) &&
            words_split(&words, text_string(&clean), clean.length, &f->error);
  if (ok && words.count) {
    const Command *command = command_find(words.words[0], &(Error){0});
    ok = command && !command->apply ? run_own_command(f, &words)
                                    : session_command(f, "%s", clean.chars);
  }
  text_free(&clean);
  return ok ? session_answer(f) : NULL;
}

const char *formicary_complete(Formicary *f, const char *line) {
  Text choices = {0};
  text_clear(&f->answer);
  scene_complete(&f->script.saved, line, &f->answer, &choices);
  text_print(&f->answer, "\n%s", text_string(&choices));
  text_free(&choices);
  return session_answer(f);
}
