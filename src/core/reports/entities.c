// The "entities" report: what an editor lists.
#include "core/reports/reports.h"
#include "sim/ants.h"

// No more rows than a person would scroll through.
enum { MOST_LISTED = 500 };

static void write_rows(const Formicary *f, Text *out) {
  FormicaryEntity row;
  json_open(out, "rows", "[");
  int listed = 0;
  for (int cursor = 0; formicary_next_entity(f, &cursor, &row); listed++) {
    if (listed >= MOST_LISTED && !row.selected) continue;
    json_open(out, NULL, "{");
    json_whole(out, "id", row.id);
    json_string(out, "kind", row.kind);
    json_string(out, "name", row.name);
    json_string(out, "group", row.group);
    json_whole(out, "x", row.x);
    json_whole(out, "y", row.y);
    json_whole(out, "layer", row.layer);
    json_flag(out, "hidden", row.hidden);
    json_flag(out, "selected", row.selected);
    text_add(out, "}");
  }
  text_add(out, "]");
  json_whole(out, "unlisted", max_int(listed - MOST_LISTED, 0));
  json_whole(out, "total", run_layout(&f->run)->count);
}

static void write_selection(Formicary *f, Text *out) {
  const Entity *entity = selection(&f->editor, &f->run);
  json_whole(out, "selected", entity ? entity->id : 0);
  json_whole(out, "chosen", entity ? f->editor.chosen.count : 0);
  json_flag(out, "group", entity && selection_is_group(&f->editor));
  FormicaryField field;
  json_open(out, "fields", "[");
  for (int n = 0; formicary_field(f, n, &field); n++) {
    json_open(out, NULL, "{");
    json_string(out, "key", field.key);
    json_string(out, "value", field.is_inherited ? "" : field.value);
    if (field.is_parameter) json_string(out, "inherited", field.value);
    json_string(out, "choices", field.choices ? field.choices : "");
    text_add(out, "}");
  }
  text_add(out, "]");
  if (!entity || !entity_is_food(entity)) return;
  const Roster *roster = &f->run.world.roster;
  const Member *food = roster_find(roster, entity->id);
  stocks_list(&f->stocks, roster);
  const Stock *stock = food ? stocks_find(&f->stocks, roster, food) : NULL;
  if (stock) json_string(out, "pile", stock->name);
}

// `cancel` is the command that removes each.
static void write_timed(const Present *present, Text *out) {
  const Schedule *schedule = present->shown.schedule;
  json_whole(out, "timed_total", schedule_count(schedule));
  json_open(out, "timed", "[");
  for (int i = 0, nth = 1; i < min_int(schedule_count(schedule), MOST_LISTED); i++) {
    uint32_t tick = schedule->items[i].tick;
    nth = i && schedule->items[i - 1].tick == tick ? nth + 1 : 1;
    json_open(out, NULL, "{");
    json_key(out, "seconds");
    seconds_write(tick, out);
    json_string(out, "command", schedule_text(schedule, i));
    json_flag(out, "played", i < present->played);
    json_open(out, "cancel", "\"cancel ");
    seconds_write(tick, out);
    text_print(out, " %d\"}", nth);
  }
  text_add(out, "]");
}

// The variables that the catalogue cannot list, since they are named after things of the scene's.
static void write_variables(const RuleSet *rule_set, Text *out) {
  Text help = {0};
  char name[NAME_SIZE];
  json_open(out, "variables", "{");
  for (int slot = LISTED_VARIABLES; slot < VARIABLE_COUNT; slot++) {
    if (!rule_slot_name(NULL, rule_set, slot, name)) continue;
    text_clear(&help);
    variable_help_write(rule_set, slot, &help);
    json_string(out, name, text_string(&help));
  }
  text_add(out, "}");
  out->failed |= help.failed;
  text_free(&help);
}

// Each rule, each nest's choice of one, and the value of each line for the ant that is followed.
void write_rules(Formicary *f, Text *out) {
  const World *world = &f->run.world;
  const RuleSet *rule_set = world->layout.rule_set;
  json_open(out, "rules", "[");
  for (int i = 0; i < rule_set_rules(rule_set); i++) {
    json_open(out, NULL, "{");
    json_string(out, "name", rule_set->rules[i].name);
    json_string(out, "source", rule_set->rules[i].source);
    text_add(out, "}");
  }
  text_add(out, "],\"nests\":[");
  for (const Colony *colony = world->colonies; colony < world->colonies + world->colony_count;
       colony++) {
    json_open(out, NULL, "{");
    json_whole(out, "id", colony->nest_id);
    json_whole(out, "number", colony->number);
    json_string(out, "rule", colony->rule ? colony->rule->name : "");
    text_add(out, "}");
  }
  text_add(out, "]");
  write_variables(rule_set, out);
  write_rule_warnings(&f->run.present.shown, out);
  TrackedAnt *ant = &f->viewer.view.watched;
  const Rule *rule = world_track_ant(world, ant) ? world->colonies[ant->colony].rule : NULL;
  if (!rule) return;
  float lines[MAX_RULE_LINES];
  ant_rule_lines(world, ant->colony, ant->index, lines);
  json_string(out, "watched", rule->name);
  json_open(out, "values", "[");
  for (int i = 0; i < rule->line_count; i++) json_number(out, NULL, lines[i]);
  text_add(out, "]");
}

void write_entities(Formicary *f, Text *out) {
  write_rows(f, out);
  write_selection(f, out);
  write_timed(&f->run.present, out);
  write_warnings(&f->run.world, out);
}
