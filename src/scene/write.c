// A scene as text.
#include <string.h>

#include "scene/scene.h"

static void choice_write(const char *choices, float value, Text *out) {
  char name[NAME_SIZE];
  if (nth_choice(choices, (int)value, name)) text_add(out, name);
}

void param_write(int param, float value, Text *out) {
  if (param < PARAM_COUNT && PARAM_INFO[param].scale == SCALE_CHOICE)
    choice_write(PARAM_INFO[param].unit, value, out);
  else
    text_add_number(out, value);
}

void property_write(const Entity *entity, const Property *property, Text *out) {
  const void *field = (const char *)entity + property->offset;
  switch (property->type) {
  case PROPERTY_TEXT: word_write(field, out); break;
  case PROPERTY_CHOICE: choice_write(property->choices, (float)*(const int32_t *)field, out); break;
  case PROPERTY_FLAG: choice_write(property->choices, *(const bool *)field, out); break;
  case PROPERTY_WHOLE: text_print(out, "%d", *(const int32_t *)field); break;
  case PROPERTY_COLOUR: colour_write(*(const Pixel *)field, out); break;
  case PROPERTY_TIME:
    if (entity->over)
      seconds_write(entity->over - 1, out);
    else
      text_add(out, "none");
    break;
  case PROPERTY_COUNT:
    if (entity->amount == ENDLESS)
      text_add(out, entity->kind == ENTITY_GRAINS ? "full" : "endless");
    else
      text_print(out, "%d", entity->amount);
    break;
  default: text_add_number(out, *(const float *)field);
  }
}

static bool is_default(const Entity *entity, const Property *property) {
  const void *field = (const char *)entity + property->offset;
  if (property->type == PROPERTY_TEXT) return !*(const char *)field;
  if (property->type == PROPERTY_FLAG) return !*(const bool *)field;
  if (property->type != PROPERTY_NUMBER) return *(const int32_t *)field == 0;
  return *(const float *)field == property->default_value;
}

static void write_positional(const Entity *entity, bool names, Text *out) {
  for (const Property *property = PROPERTIES; property < PROPERTIES + PROPERTY_TOTAL; property++) {
    if (!(property->kinds >> entity->kind & 1) || !property_is_positional(entity, property) ||
        (property->type == PROPERTY_TEXT) != names)
      continue;
    text_add(out, " ");
    property_write(entity, property, out);
  }
}

void entity_write(const Entity *entity, const RuleSet *rule_set, Text *out) {
  text_add(out, COMMANDS[entity->kind].name);
  write_positional(entity, true, out);
  if (COMMANDS[entity->kind].traits & TAKES_SHAPE) {
    text_add(out, " ");
    choice_write(SHAPE_NAMES, (float)entity->shape.kind, out);
  }
  char name[NAME_SIZE];
  for (int n = 0; entity_number_name(entity, n, name); n++) {
    text_add(out, " ");
    text_add_number(out, entity->shape.v[n]);
  }
  write_positional(entity, false, out);
  for (const Property *property = PROPERTIES; property < PROPERTIES + PROPERTY_TOTAL; property++) {
    if (!(property->kinds >> entity->kind & 1) || property_is_positional(entity, property) ||
        is_default(entity, property))
      continue;
    text_print(out, " %s=", property->name);
    property_write(entity, property, out);
  }
  for (int i = 0; i < entity->own.count; i++) {
    text_print(out, " %s=", rule_set_param(rule_set, entity->own.params[i]).name);
    param_write(entity->own.params[i], entity->own.values[i], out);
  }
}

void setting_write(const RuleSet *rule_set, int param, float value, Text *out) {
  text_print(out, "set %s ", rule_set_param(rule_set, param).name);
  param_write(param, value, out);
  text_add(out, "\n");
}

static void scent_write(const RuleSet *rule_set, int scent, Text *out) {
  static const char *const KEYS[TRAITS] = {"half_life", "diffusion"};
  text_print(out, "scent %s", rule_set_name(rule_set, NAMED_SCENT, scent));
  for (int i = 0; i < TRAITS; i++) {
    const Setting setting = rule_set->scents[scent].settings[i];
    text_print(out, " %s=", KEYS[i]);
    if (setting.param)
      text_add(out, rule_set_param(rule_set, setting.param - 1).name);
    else
      text_add_number(out, setting.value);
  }
  text_add(out, " colour=");
  colour_write(rule_set->scents[scent].colour, out);
}

// Whether the entities bring in all the kinds of grain, in their order.
static bool entities_name_kinds(const Layout *layout) {
  int named = 0;
  EACH_ENTITY(entity, layout) {
    if (entity->kind != ENTITY_GRAINS) continue;
    const int kind = rule_set_find(layout->rule_set, NAMED_GRAIN, entity->material);
    if (kind > named) return false;
    named += kind == named;
  }
  return named == rule_set_count(layout->rule_set, NAMED_GRAIN);
}

static void names_write(const Layout *layout, const char *prefix, bool afresh, Text *out) {
  const RuleSet *rule_set = layout->rule_set;
  for (int i = 0; i < rule_set_count(rule_set, NAMED_SCENT); i++) {
    text_add(out, prefix);
    scent_write(rule_set, i, out);
    text_add(out, "\n");
  }
  const int kept = rule_set_count(rule_set, NAMED_KEPT);
  if (kept) text_print(out, "%skeep", prefix);
  for (int i = 0; i < kept; i++)
    text_print(out, " %s%s", rule_set_name(rule_set, NAMED_KEPT, i), i + 1 == kept ? "\n" : "");
  if (!afresh && entities_name_kinds(layout)) return;
  for (int i = 0; i < rule_set_count(rule_set, NAMED_GRAIN); i++)
    text_print(out, "%sgrain %s\n", prefix, rule_set_name(rule_set, NAMED_GRAIN, i));
}

void rule_set_write(const Layout *layout, const char *prefix, bool afresh, Text *out) {
  const RuleSet *rule_set = layout->rule_set;
  for (int i = 0; i < rule_set_sliders(rule_set); i++) {
    const Slider *slider = &rule_set->sliders[i];
    const float numbers[] = {slider->least, slider->most, layout->params.values[PARAM_COUNT + i]};
    text_print(out, "%sslider %s", prefix, slider->name);
    for (int n = 0; n < COUNT_OF(numbers); n++) {
      text_add(out, " ");
      text_add_number(out, numbers[n]);
    }
    if (slider->help[0]) text_add(out, " ");
    if (slider->help[0]) word_write(slider->help, out);
    text_add(out, "\n");
  }
  names_write(layout, prefix, afresh, out);
  for (int i = 0; i < rule_set_rules(rule_set); i++) {
    const Rule *rule = &rule_set->rules[i];
    if (afresh || !rule->source[0]) text_print(out, "%srule %s\n", prefix, rule->name);
    for (const char *line = rule->source; *line; line += strcspn(line, "\n") + 1)
      text_print(out, "%srule %s %.*s\n", prefix, rule->name, (int)strcspn(line, "\n"), line);
  }
}

static void sentence_write(const char *command, const char *sentence, Text *out) {
  if (!*sentence) return;
  text_print(out, "%s ", command);
  word_write(sentence, out);
  text_add(out, "\n");
}

void scene_write_start(const Scene *scene, bool with_ids, Text *out) {
  const Layout *layout = &scene->layout;
  text_print(out, "formicary %d\n", FORMAT_VERSION);
  sentence_write("title", scene->title, out);
  sentence_write("note", scene->note, out);
  rule_set_write(layout, "", false, out);
  if (scene->controls[0]) text_print(out, "controls %s\n", scene->controls);
  look_write(&(Look){0}, &scene->look, "", out);
  if (scene->exhibit) text_add(out, "exhibit shapes\n");
  text_print(out, "world %d %d\nseed %u\n", layout->width, layout->height, (unsigned)layout->seed);
  for (int i = 0; i < PARAM_COUNT; i++)
    if (scene->set >> i & 1) setting_write(NULL, i, layout->params.values[i], out);
  EACH_ENTITY(entity, layout) {
    entity_write(entity, layout->rule_set, out);
    if (with_ids) text_print(out, " id=%u", (unsigned)entity->id);
    text_add(out, "\n");
  }
}

void seconds_write(uint32_t tick, Text *out) {
  unsigned fraction = (tick % TICKS_PER_SECOND * 10000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
  int decimals = 4;
  for (; fraction && fraction % 10 == 0; fraction /= 10) decimals--;
  text_print(out, "%u", (unsigned)(tick / TICKS_PER_SECOND));
  if (fraction) text_print(out, ".%0*u", decimals, fraction);
}

void timed_write(const Schedule *schedule, int index, bool with_ids, Text *out) {
  const Timed *timed = &schedule->items[index];
  text_add(out, "at ");
  // The time as it was typed, unless that has lost so many digits that it means another tick.
  double off = (double)timed->seconds * TICKS_PER_SECOND - timed->tick;
  if (off > -0.49 && off < 0.49)
    text_add_number(out, timed->seconds);
  else
    seconds_write(timed->tick, out);
  text_print(out, " %s", schedule_text(schedule, index));
  if (with_ids && timed->first_id) text_print(out, " id=%u", (unsigned)timed->first_id);
  text_add(out, "\n");
}

void timed_entity_write(const Entity *entity, uint32_t tick, const RuleSet *rule_set, Text *out) {
  text_add(out, "at ");
  seconds_write(tick, out);
  text_add(out, " ");
  entity_write(entity, rule_set, out);
  text_print(out, " id=%u\n", (unsigned)entity->id);
}

void scene_write(const Scene *scene, bool with_ids, Text *out) {
  int count = schedule_count(scene->schedule);
  for (int i = 0; i < count; i++) with_ids = with_ids || scene->schedule->items[i].names_ids;
  scene_write_start(scene, with_ids, out);
  for (int i = 0; i < count; i++) timed_write(scene->schedule, i, with_ids, out);
}
