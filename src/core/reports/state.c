// The "state" report: all that a host's controls show, apart from the counts.
#include "base/json.h"
#include "core/api/session.h"

static void write_options(const Formicary *f, Text *out) {
  json_open(out, "options", "{");
  for (int i = 0; i < OPTION_COUNT; i++) {
    char choice[NAME_SIZE];
    if (i == OPTION_tool && f->options.tool == TOOL_OWN)
      json_string(out, "tool", f->editor.material);
    else if (OPTION_INFO[i].choices &&
             nth_choice(OPTION_INFO[i].choices, f->options.values[i], choice))
      json_string(out, OPTION_INFO[i].name, choice);
    else
      json_whole(out, OPTION_INFO[i].name, f->options.values[i]);
  }
  text_add(out, "}");
}

static void write_parameters(const Formicary *f, Text *out) {
  FormicaryParameter parameter;
  json_open(out, "parameters", "{");
  for (int i = 0; formicary_parameter(f, i, &parameter); i++) {
    json_open(out, parameter.name, "{");
    json_number(out, "value", parameter.value);
    json_number(out, "position", parameter.position);
    json_flag(out, "applies", parameter.applies);
    json_number(out, "loaded",
                i < f->editor.loaded.param_count ? f->editor.loaded.params.values[i]
                                                 : parameter.value);
    text_add(out, "}");
  }
  text_add(out, "}");
}

static void write_sliders(const RuleSet *rule_set, Text *out) {
  json_open(out, "sliders", "[");
  for (int i = 0; i < rule_set_sliders(rule_set); i++) {
    json_open(out, NULL, "{");
    json_string(out, "name", rule_set->sliders[i].name);
    json_string(out, "help", rule_set->sliders[i].help);
    json_number(out, "least", rule_set->sliders[i].least);
    json_number(out, "most", rule_set->sliders[i].most);
    text_add(out, ",\"unit\":\"\",\"scale\":\"linear\"}");
  }
  text_add(out, "]");
}

// For CSS; "" for none.
static void json_colour(Text *out, const char *key, Pixel colour) {
  json_open(out, key, colour ? "\"#" : "\"");
  if (colour) colour_write(colour, out);
  text_add(out, "\"");
}

static void write_colours(const Formicary *f, Text *out) {
  Theme theme = viewer_theme(&f->viewer, &f->run);
  json_open(out, "colours", "{");
  for (int i = 0; i < THEME_COLOURS; i++)
    json_colour(out, picture_colour_name(i), *theme_colour(&theme, i));
  static const char *const BOTH[MAX_COLONIES] = {"both-scents", "both-scents-2", "both-scents-3",
                                                 "both-scents-4"};
  for (int i = 0; i < MAX_COLONIES; i++) json_colour(out, BOTH[i], theme_both_scents(&theme, i));
  text_add(out, "}");
  json_flag(out, "glow", ants_are_light(&theme));
}

static void write_names(const Layout *layout, Text *out) {
  static const char *const KEYS[NAMED_SORTS] = {"scents", "kept", "grains"};
  for (NamedSort sort = 0; sort < NAMED_SORTS; sort++) {
    json_open(out, KEYS[sort], "[");
    for (int i = 0; i < rule_set_count(layout->rule_set, sort); i++) {
      json_open(out, NULL, "{");
      json_string(out, "name", rule_set_name(layout->rule_set, sort, i));
      if (sort == NAMED_SCENT) json_colour(out, "colour", layout->rule_set->scents[i].colour);
      if (sort == NAMED_GRAIN) json_colour(out, "colour", grain_kind_colour(layout, i));
      text_add(out, "}");
    }
    text_add(out, "]");
  }
}

static void write_gestures(const Editor *editor, Text *out) {
  json_flag(out, "in_gesture", editor->gesture_has_step);
  json_whole(out, "undos", editor->undos);
  json_whole(out, "strokes", editor->strokes);
  json_string(out, "stroke", editor->gesture_has_step ? "" : text_string(&editor->stroke));
  json_open(out, "pick", "{");
  json_whole(out, "number", editor->pick.number);
  json_number(out, "x", editor->pick.at.x);
  json_number(out, "y", editor->pick.at.y);
  json_whole(out, "ant", editor->pick.ant);
  json_string(out, "entity", editor->pick.entity);
  text_add(out, "}");
}

static void write_remark(const Remark *remark, Text *out) {
  json_open(out, "remark", "{");
  json_whole(out, "number", remark->number);
  json_whole(out, "abandoned", remark->abandoned);
  json_whole(out, "cancelled", remark->cancelled);
  text_add(out, "}");
}

static void write_colour_suffix(int colour, Text *out) {
  char suffix[16] = "";
  if (colour) format_into(suffix, sizeof suffix, "-%d", colour + 1);
  json_string(out, NULL, suffix);
}

static void write_cast(const World *world, Text *out) {
  json_open(out, "nests", "[");
  const Member *members = world->roster.members;
  for (int i = 0; i < world->roster.count; i++)
    if (members[i].kind == MEMBER_NEST) json_string(out, NULL, members[i].name);
  text_add(out, "]");
  json_open(out, "nest_suffixes", "[");
  for (int i = 0; i < world->roster.count; i++)
    if (members[i].kind == MEMBER_NEST) write_colour_suffix(members[i].colour, out);
  text_add(out, "]");
  json_open(out, "gates", "[");
  for (int i = 0; i < world->gates.count; i++) json_string(out, NULL, world->gates.gates[i].name);
  text_add(out, "]");
  bool rich = false;
  for (int i = 0; i < world->food.count; i++) rich = rich || world->food.piles[i].quality > 1;
  json_flag(out, "food", world->food.count > 0);
  json_flag(out, "rich_food", rich);
}

// Ants lay their colony's scents unless their rule's last word on it is `lay = 0`.
static bool lays_as_usual(const Rule *rule) {
  for (int i = rule ? rule->operation_count - 1 : -1; i >= 0; i--) {
    const Operation *operation = &rule->operations[i];
    if (operation->to != VARIABLE_lay) continue;
    const int constant = operation->from[0] - FIRST_CONSTANT;
    return operation->kind != OP_SET || constant < 0 || rule->constants[constant] > 0;
  }
  return true;
}

static void write_scents_laid(const World *world, Text *out) {
  bool home = false, food = false;
  for (int i = 0; i < world->colony_count; i++) {
    const Colony *colony = &world->colonies[i];
    const Rule *rule = colony->rule;
    const bool as_usual = lays_as_usual(rule);
    const bool marks_food = (as_usual && world->food.count) || (rule && rule->lays[SCENT_FOOD]);
    home |= as_usual || (rule && rule->lays[SCENT_HOME]) || (marks_food && colony->gait.one_scent);
    food |= marks_food && !colony->gait.one_scent;
  }
  json_flag(out, "lays_home_scent", home);
  json_flag(out, "lays_food_scent", food);
}

// The nests as a fresh run of the document numbers them, which is how a sweep does: those that it
// starts with, and then those that timed commands have brought.
static void write_scene_nests(const Run *run, Text *out) {
  const Entity *nests[2 * MAX_COLONIES];
  int count = 0;
  EACH_ENTITY(entity, &run_document(run)->layout)
    if (entity_is(entity, ENTITY_NEST)) nests[count++] = entity;
  EACH_ENTITY(entity, &run->world.fixtures) {
    bool is_new = entity->kind == ENTITY_NEST;
    for (int i = 0; i < count; i++) is_new = is_new && nests[i]->id != entity->id;
    if (is_new) nests[count++] = entity;
  }
  json_open(out, "scene_nests", "[");
  for (int i = 0; i < count; i++) json_string(out, NULL, nests[i]->name);
  text_add(out, "]");
  json_open(out, "scene_nest_ids", "[");
  for (int i = 0; i < count; i++) json_whole(out, NULL, nests[i]->id);
  text_add(out, "]");
}

const char *formicary_state(Formicary *f) {
  const Scene *scene = &f->run.present.shown;
  Text *out = session_begin_answer(f);
  text_add(out, "{");
  json_string(out, "title", scene->title);
  json_string(out, "note", scene->note);
  json_string(out, "controls", scene->controls);
  json_whole(out, "width", scene->layout.width);
  json_whole(out, "height", scene->layout.height);
  json_whole(out, "seed", scene->layout.seed);
  json_whole(out, "edition", f->editor.edition);
  json_whole(out, "scene_number", f->editor.loaded.number);
  json_whole(out, "starts", f->editor.starts);
  json_whole(out, "watched", f->viewer.view.watched.id);
  json_flag(out, "moved", !f->viewer.at_home);
  json_flag(out, "undo", f->editor.undo.count);
  json_flag(out, "redo", f->editor.redo.count);
  write_options(f, out);
  write_parameters(f, out);
  write_sliders(scene->layout.rule_set, out);
  write_colours(f, out);
  write_names(&scene->layout, out);
  write_gestures(&f->editor, out);
  write_remark(&f->run.remark, out);
  write_cast(&f->run.world, out);
  write_scents_laid(&f->run.world, out);
  write_scene_nests(&f->run, out);
  text_add(out, "}");
  return session_answer(f);
}
