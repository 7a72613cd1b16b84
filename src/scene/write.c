// A scene as text.
#include <string.h>

#include "scene/commands.h"

void word_write(const char *word, Text *out) {
  if (*word && !strpbrk(word, " =#\"")) {
    text_add(out, word);
    return;
  }
  text_add(out, "\"");
  for (; *word; word++) {
    if (*word == '"' || *word == '\\') text_add(out, "\\");
    text_add_bytes(out, word, 1);
  }
  text_add(out, "\"");
}

static void choice_write(const char *choices, float value, Text *out) {
  char name[NAME_SIZE];
  if (nth_choice(choices, (int)value, name)) text_add(out, name);
}

void param_write(int param, float value, Text *out) {
  if (PARAM_INFO[param].scale == SCALE_CHOICE)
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
  case PROPERTY_COUNT:
    if (entity->amount == ENDLESS)
      text_add(out, "endless");
    else
      text_print(out, "%d", entity->amount);
    break;
  default: text_add_number(out, *(const float *)field);
  }
}

static bool is_standard(const Entity *entity, const Property *property) {
  const void *field = (const char *)entity + property->offset;
  if (property->type == PROPERTY_TEXT) return !*(const char *)field;
  if (property->type == PROPERTY_FLAG) return !*(const bool *)field;
  if (property->type != PROPERTY_NUMBER) return *(const int32_t *)field == 0;
  return *(const float *)field == property->standard;
}

void entity_write(const Entity *entity, Text *out) {
  text_add(out, COMMANDS[entity->kind].name);
  if (entity_is_terrain(entity) || entity->kind == ENTITY_GATE) text_add(out, " ");
  if (entity_is_terrain(entity)) choice_write(SHAPE_NAMES, (float)entity->shape.kind, out);
  if (entity->kind == ENTITY_GATE) word_write(entity->name, out);
  char name[NAME_SIZE];
  for (int n = 0; entity_number_name(entity, n, name); n++) {
    text_add(out, " ");
    text_add_number(out, entity->shape.v[n]);
  }
  for (const Property *property = PROPERTIES; property < PROPERTIES + PROPERTY_TOTAL; property++) {
    if (!(property->kinds >> entity->kind & 1)) continue;
    if (entity->kind == ENTITY_GATE && property->offset == offsetof(Entity, name)) continue;
    if (entity->kind == ENTITY_FOOD && property->type == PROPERTY_COUNT)
      text_add(out, " ");
    else if (!is_standard(entity, property))
      text_print(out, " %s=", property->name);
    else
      continue;
    property_write(entity, property, out);
  }
}

static void sentence_write(const char *command, const char *sentence, Text *out) {
  if (!*sentence) return;
  text_print(out, "%s ", command);
  word_write(sentence, out);
  text_add(out, "\n");
}

void scene_write(const Scene *scene, Text *out) {
  const Layout *layout = &scene->layout;
  text_print(out, "formicary %d\n", FORMAT_VERSION);
  sentence_write("title", scene->title, out);
  sentence_write("note", scene->note, out);
  if (scene->controls[0]) text_print(out, "controls %s\n", scene->controls);
  if (scene->exhibit) text_add(out, "exhibit shapes\n");
  text_print(out, "world %d %d\nseed %u\n", layout->width, layout->height, (unsigned)layout->seed);
  for (int i = 0; i < PARAM_COUNT; i++) {
    if (!(scene->set >> i & 1)) continue;
    text_print(out, "set %s ", PARAM_INFO[i].name);
    param_write(i, layout->params.values[i], out);
    text_add(out, "\n");
  }
  EACH_ENTITY(entity, layout) {
    entity_write(entity, out);
    text_add(out, "\n");
  }
  for (int i = 0; i < scene->timed_count; i++) {
    text_add(out, "at ");
    text_add_number(out, scene->timed[i].seconds);
    text_print(out, " %s\n", scene->timed_text.chars + scene->timed[i].text);
  }
}
