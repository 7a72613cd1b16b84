// The "catalogue" report: the tables that a front end is built from.
#include "core/api/actions.h"
#include "core/reports/reports.h"

void write_catalogue(Text *out) {
  static const char *const SCALES[] = {"linear", "log", "whole", "log", "choice"};
  json_open(out, "parameters", "[");
  for (const ParamInfo *info = PARAM_INFO; info < PARAM_INFO + PARAM_COUNT; info++) {
    json_open(out, NULL, "{");
    json_string(out, "name", info->name);
    json_string(out, "unit", info->unit);
    json_string(out, "help", PARAM_HELP[info - PARAM_INFO]);
    json_string(out, "scale", SCALES[info->scale]);
    json_flag(out, "main", info->topic == TOPIC_MAIN);
    json_number(out, "least", info->least);
    json_number(out, "most", info->most);
    json_number(out, "standard", info->default_value);
    text_add(out, "}");
  }
  text_add(out, "],\"options\":{");
  for (const OptionInfo *info = OPTION_INFO; info < OPTION_INFO + OPTION_COUNT; info++) {
    json_open(out, info->name, "{");
    json_string(out, "choices", info->choices ? info->choices : "");
    json_whole(out, "least", info->least);
    json_whole(out, "most", info->most);
    text_add(out, "}");
  }
  text_add(out, "},\"actions\":[");
  for (const ActionInfo *info = ACTION_INFO; info < ACTION_INFO + ACTION_COUNT; info++) {
    json_open(out, NULL, "{");
    json_string(out, "name", info->name);
    json_string(out, "keys", info->keys);
    json_string(out, "help", info->help);
    text_add(out, "}");
  }
  text_add(out, "],\"brushes\":[");
  for (int tool = 0; tool < TOOL_ADD; tool++) {
    char name[NAME_SIZE];
    if (tool_is_brush(tool) && nth_choice(TOOL_NAMES, tool, name)) json_string(out, NULL, name);
  }
  text_add(out, "],\"layers\":{");
  char layer[NAME_SIZE];
  for (int i = 0; nth_choice(LAYER_NAMES, i, layer); i++)
    json_flag(out, layer, OPTION_INFO[option_find(layer)].default_value);
  text_add(out, "},\"scenes\":{");
  for (int i = 0; i < BUILTIN_SCENE_COUNT; i++) {
    Scene scene = scene_empty();
    Error error;
    out->failed |=
        !scene_read(&scene, "", BUILTIN_SCENES[i].text, strlen(BUILTIN_SCENES[i].text), &error);
    json_string(out, BUILTIN_SCENES[i].name, scene.title);
    scene_free(&scene);
  }
  text_add(out, "},\"colours\":[");
  for (int i = 0; i < THEME_COLOURS; i++) json_string(out, NULL, picture_colour_name(i));
  text_add(out, "],\"variables\":{");
  for (int i = 0; i < LISTED_VARIABLES; i++)
    json_string(out, VARIABLE_HELP[i].name, VARIABLE_HELP[i].help);
  text_add(out, "}");
}
