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
  const Scene *shown = &f->run.present.shown;
  if (value == shown->layout.params.values[param]) return;
  text_print(out, "set %s ", PARAM_INFO[param].name);
  param_write(param, value, out);
  text_add(out, "\n");
}

bool formicary_slide(Formicary *f, const char *parameter, float position) {
  int param = param_find(parameter);
  if (param < 0) return formicary_assign(f, parameter, "0"); // which names the mistake
  Text command = {0};
  write_if_new(f, param, param_from_slider(&PARAM_INFO[param], position), &command);
  return editor_run_text(f, &command);
}

bool formicary_reset(Formicary *f, const char *parameter) {
  const Original *original = &f->editor.original;
  if (same_keyword(parameter, "seed"))
    return editor_command(f, "seed %u", (unsigned)original->seed);
  int only = param_find(parameter);
  if (*parameter && only < 0) return formicary_assign(f, parameter, "0"); // which names the mistake
  Text commands = {0};
  for (int i = 0; i < PARAM_COUNT; i++)
    if (only < 0 || only == i) write_if_new(f, i, original->params.values[i], &commands);
  return editor_run_text(f, &commands);
}

static bool param_applies(const World *world, int param) {
  bool has_ants = world->colony_count > 0;
  if (param == PARAM_fights) return world->colony_count > 1;
  if (param == PARAM_diffusion) return has_ants && !world->trails.use_markers;
  switch (PARAM_INFO[param].topic) {
  case TOPIC_FISH: return world->shoal.count > 0;
  case TOPIC_MARKERS: return has_ants && world->trails.use_markers;
  case TOPIC_MUD: return has_ants && world->terrain.has_mud;
  default: return has_ants;
  }
}

bool formicary_parameter(const Formicary *f, int index, FormicaryParameter *parameter) {
  if (index < 0 || index >= PARAM_COUNT) return false;
  const ParamInfo *info = &PARAM_INFO[index];
  float value = run_layout(&f->run)->params.values[index];
  *parameter = (FormicaryParameter){.name = info->name,
                                    .choices = info->scale == SCALE_CHOICE ? info->unit : NULL,
                                    .value = value,
                                    .position = param_to_slider(info, value),
                                    .applies = param_applies(&f->run.world, index)};
  return true;
}
