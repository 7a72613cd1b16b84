// Parameters, as sliders and fields see and set them.
#include "core/session.h"

// The words are quoted, so that neither can run on into another command.
bool formicary_assign(Formicary *f, const char *parameter, const char *value) {
  Text command = {0};
  if (same_keyword(parameter, "seed")) {
    text_add(&command, "seed");
  } else {
    text_add(&command, "set ");
    word_write(parameter, &command);
  }
  text_add(&command, " ");
  word_write(value, &command);
  if (!strpbrk(text_string(&command), "\r\n")) return editor_run_text(f, &command);
  text_free(&command);
  return fail(&f->error, "a value must be on one line");
}

static void write_if_new(const Formicary *f, int param, float value, Text *out) {
  const Layout *layout = run_layout(&f->run);
  if (value != layout->params.values[param]) setting_write(layout->rule_set, param, value, out);
}

bool formicary_slide(Formicary *f, const char *parameter, float position) {
  int param = param_find(run_layout(&f->run)->rule_set, parameter);
  if (param < 0) return formicary_assign(f, parameter, "0"); // which names the mistake
  Text command = {0};
  ParamInfo info = rule_set_param(run_layout(&f->run)->rule_set, param);
  write_if_new(f, param, param_from_slider(&info, position), &command);
  return editor_run_text(f, &command);
}

bool formicary_reset(Formicary *f, const char *parameter) {
  const Original *original = &f->editor.original;
  if (same_keyword(parameter, "seed"))
    return editor_command(f, "seed %u", (unsigned)original->seed);
  int only = param_find(run_layout(&f->run)->rule_set, parameter);
  if (*parameter && only < 0) return formicary_assign(f, parameter, "0"); // which names the mistake
  Text commands = {0};
  for (int i = 0; i < min_int(original->param_count,
                              PARAM_COUNT + rule_set_sliders(run_layout(&f->run)->rule_set));
       i++)
    if (only < 0 || only == i) write_if_new(f, i, original->params.values[i], &commands);
  return editor_run_text(f, &commands);
}

static bool param_applies(const World *world, int param) {
  bool has_ants = world->colony_count > 0;
  if (param >= PARAM_COUNT) return true;
  if (param == PARAM_fights) return world->colony_count > 1;
  if (param == PARAM_diffusion) return has_ants && world->trails.has_field;
  switch (PARAM_INFO[param].topic) {
  case TOPIC_FISH: return world->shoal.count > 0;
  case TOPIC_MARKERS: return has_ants && world->trails.has_markers;
  case TOPIC_MUD: return has_ants && world->terrain.has_mud;
  default: return has_ants;
  }
}

bool formicary_parameter(const Formicary *f, int index, FormicaryParameter *parameter) {
  const RuleSet *rule_set = run_layout(&f->run)->rule_set;
  if (index < 0 || index >= PARAM_COUNT + rule_set_sliders(rule_set)) return false;
  const ParamInfo found = rule_set_param(rule_set, index), *info = &found;
  float value = run_layout(&f->run)->params.values[index];
  *parameter = (FormicaryParameter){.name = info->name,
                                    .choices = info->scale == SCALE_CHOICE ? info->unit : NULL,
                                    .value = value,
                                    .position = param_to_slider(info, value),
                                    .applies = param_applies(&f->run.world, index)};
  return true;
}
