// Parameters, as sliders and fields see and set them.
#include <string.h>

#include "core/editor/editor.h"

// The words are quoted, so that neither can run on into another command.
bool editor_assign(Editor *editor, Run *run, const char *parameter, const char *typed,
                   DecimalMark mark, Error *error) {
  char value[TYPED_SIZE];
  if (!typed_number(typed, parameter, mark, value, error)) return false;
  Text command = {0};
  if (same_keyword(parameter, "seed")) {
    text_add(&command, "seed");
  } else {
    text_add(&command, "set ");
    word_write(parameter, &command);
  }
  text_add(&command, " ");
  word_write(value, &command);
  if (!strpbrk(text_string(&command), "\r\n")) return editor_run_text(editor, run, &command, error);
  text_free(&command);
  return fail(error, "a value must be on one line");
}

static void write_if_new(const Run *run, int param, float value, Text *out) {
  const Layout *layout = run_layout(run);
  if (value != layout->params.values[param]) setting_write(layout->rule_set, param, value, out);
}

bool editor_slide(Editor *editor, Run *run, const char *parameter, float position, Error *error) {
  int param = param_find(run_layout(run)->rule_set, parameter);
  if (param < 0)
    return editor_assign(editor, run, parameter, "0", MARK_UNKNOWN,
                         error); // which names the mistake
  Text command = {0};
  ParamInfo info = rule_set_param(run_layout(run)->rule_set, param);
  write_if_new(run, param, param_from_slider(&info, position), &command);
  return editor_run_text(editor, run, &command, error);
}

bool editor_reset(Editor *editor, Run *run, const char *parameter, Error *error) {
  const LoadedScene *loaded = &editor->loaded;
  if (same_keyword(parameter, "seed"))
    return editor_command(editor, run, error, "seed %u", (unsigned)loaded->seed);
  int only = param_find(run_layout(run)->rule_set, parameter);
  if (*parameter && only < 0)
    return editor_assign(editor, run, parameter, "0", MARK_UNKNOWN,
                         error); // which names the mistake
  Text commands = {0};
  for (int i = 0;
       i < min_int(loaded->param_count, PARAM_COUNT + rule_set_sliders(run_layout(run)->rule_set));
       i++)
    if (only < 0 || only == i) write_if_new(run, i, loaded->params.values[i], &commands);
  return editor_run_text(editor, run, &commands, error);
}

static bool param_applies(const World *world, int param) {
  bool has_ants = world->colony_count > 0;
  if (param >= PARAM_COUNT) return true;
  if (param == PARAM_fights) return world->colony_count > 1;
  if (param == PARAM_diffusion) return has_ants && world->trails.has_field;
  switch (PARAM_INFO[param].topic) {
  case TOPIC_WORLD: return world->grains.cells || world->params.gravity > 0;
  case TOPIC_FISH: return world->shoal.count > 0;
  case TOPIC_MARKERS: return has_ants && world->trails.has_markers;
  case TOPIC_MUD: return has_ants && world->terrain.has_mud;
  default: return has_ants;
  }
}

bool parameter_describe(const Run *run, int index, FormicaryParameter *parameter) {
  const RuleSet *rule_set = run_layout(run)->rule_set;
  if (index < 0 || index >= PARAM_COUNT + rule_set_sliders(rule_set)) return false;
  const ParamInfo found = rule_set_param(rule_set, index), *info = &found;
  float value = run_layout(run)->params.values[index];
  *parameter = (FormicaryParameter){.name = info->name,
                                    .choices = info->scale == SCALE_CHOICE ? info->unit : NULL,
                                    .value = value,
                                    .position = param_to_slider(info, value),
                                    .applies = param_applies(&run->world, index)};
  return true;
}
