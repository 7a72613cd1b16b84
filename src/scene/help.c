// Help, from the same tables that the parser uses.
#include <string.h>

#include "scene/scene.h"

#define AS_HELP(name, usage, traits, help) help,
static const char *const COMMAND_HELP[] = {COMMAND_TABLE(AS_HELP)};

#define AS_VARIABLE_HELP(name, help) {#name, help},
const VariableHelp VARIABLE_HELP[LISTED_VARIABLES] = {VARIABLES(AS_VARIABLE_HELP)};

void variable_help_write(const RuleSet *rule_set, int slot, Text *out) {
  static const char *const SMELL_HELP[] = {"at its left sensor", "at its front sensor",
                                           "at its right sensor", "under it"};
  const int smell = slot - FIRST_SMELL, touch = slot - FIRST_TOUCH;
  const char *kind = touch < 0 ? "" : rule_set_name(rule_set, NAMED_GRAIN, touch / TOUCHES);
  if (slot < FIRST_TOUCH)
    text_print(out, "The scent %s %s.", rule_scent_name(rule_set, smell / SMELLS),
               SMELL_HELP[smell % SMELLS]);
  else if (slot >= FIRST_KEPT)
    text_add(out, "A number that the ant keeps. It starts at 0.");
  else if (slot >= FIRST_LAY)
    text_print(out, "How much %s it lays at this sensing, from 0 to 1000.",
               rule_scent_name(rule_set, slot - FIRST_LAY));
  else if (touch % TOUCHES == TOUCH_FRONT)
    text_print(out, "1 if the cell ahead has a grain of %s, else 0.", kind);
  else if (touch % TOUCHES == TOUCH_NEAR)
    text_print(out, "The share of the 5 x 5 cells round the one ahead that have %s.", kind);
  else
    text_print(out, "1 if it holds a grain of %s, else 0.", kind);
}

static void explain_param(int param, Text *out) {
  const ParamInfo *info = &PARAM_INFO[param];
  text_print(out, "%-18s ", info->name);
  if (info->scale != SCALE_CHOICE) {
    text_add_number(out, info->least);
    text_add(out, " to ");
    text_add_number(out, info->most);
    if (*info->unit) text_add(out, " ");
  }
  text_print(out, "%s, default ", info->unit);
  param_write(param, info->default_value, out);
  text_print(out, ". %s\n", PARAM_HELP[param]);
}

static void explain_command(const Command *command, Text *out) {
  text_print(out, "%s %-*s %s\n", command->name, 26 - (int)strlen(command->name), command->usage,
             COMMAND_HELP[command_id(command)]);
}

static void explain_details(const Command *command, Text *out) {
  int kind = (int)command_id(command);
  if (command->traits & TAKES_SHAPE) text_print(out, "SHAPE: %s\n", SHAPE_FORMS);
  if (command->traits & TAKES_TARGET) text_add(out, "TARGET: a name, a group, or @ and an id\n");
  for (int i = 0; i < PARAM_COUNT && command->traits & TAKES_PARAMETER; i++) explain_param(i, out);
  for (int i = 0; i < LISTED_VARIABLES && command_id(command) == COMMAND_rule; i++)
    text_print(out, "%-18s %s\n", VARIABLE_HELP[i].name, VARIABLE_HELP[i].help);
  if (kind == COMMAND_rule)
    text_add(out, "For a scent S, or to_home or to_food: S_left, S_front, S_right, S_here, lay_S.\n"
                  "For a kind of grain G: G_front, G_near, holds_G.\n");
  for (int i = 0; i < THEME_COLOURS && kind == COMMAND_colour; i++)
    text_print(out, "%s%s", picture_colour_name(i), i + 1 < THEME_COLOURS ? " " : "\n");
  if (kind == ENTITY_NEST)
    text_add(out, "Any parameter of the ants, as in wander=0.3, is set for this colony alone.\n");
  if (kind >= ENTITY_KINDS) return;
  text_add(out, "Properties:");
  for (int i = 0; i < PROPERTY_TOTAL; i++)
    if (PROPERTIES[i].kinds >> kind & 1)
      text_print(out, " %s=%s", PROPERTIES[i].name,
                 PROPERTIES[i].choices ? PROPERTIES[i].choices : "");
  text_add(out, "\n");
}

bool scene_help(const char *topic, Text *out, Error *error) {
  if (!*topic) {
    for (int i = 0; i < COMMAND_COUNT; i++) explain_command(&COMMANDS[i], out);
  } else if (param_find(NULL, topic) >= 0) {
    explain_param(param_find(NULL, topic), out);
  } else {
    const Command *command = command_find(topic, error);
    if (!command) return false;
    explain_command(command, out);
    explain_details(command, out);
  }
  return true;
}
