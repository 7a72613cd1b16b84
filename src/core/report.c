// The reports that formicary.h lists.
#include "core/json.h"
#include "core/session.h"
#include "scene/commands.h"

// The entities report lists no more rows than a person would scroll through.
enum { MOST_LISTED = 500 };

static void write_counts(const World *world, Text *out) {
  Census census = world_census(world);
  json_whole(out, "tick", world->tick);
  json_key(out, "seconds");
  seconds_write(world->tick, out);
  json_whole(out, "ants", census.ants);
  json_whole(out, "picked_up", census.picked_up);
  json_whole(out, "delivered", census.delivered);
  json_whole(out, "carried", census.carried);
  json_whole(out, "food_left", census.food_left);
  json_open(out, "gates", "{");
  for (int i = 0; i < world->gates.count; i++)
    json_whole(out, world->gates.gates[i].name, world->gates.gates[i].crossings);
  text_add(out, "}");
  json_whole(out, "fish", world->shoal.count);
  json_open(out, "colonies", "[");
  for (int i = 0; i < world->colony_count; i++) {
    json_open(out, NULL, "{");
    json_whole(out, "ants", world->colonies[i].count);
    json_whole(out, "delivered", world->colonies[i].delivered);
    text_add(out, "}");
  }
  text_add(out, "]");
}

static void write_stats(Formicary *f, Text *out) {
  write_counts(&f->world, out);
  text_print(out, ",\"hash\":\"%016llx\"", (unsigned long long)world_hash(&f->world));
}

static void write_pulse(Formicary *f, Text *out) {
  const Timings *timings = &f->timings;
  write_counts(&f->world, out);
  json_flag(out, "watching", f->view.watched.id != NO_ANT);
  json_number(out, "fps", timings->frames_per_second);
  json_number(out, "rate", timings->rate);
  json_number(out, "simulate_ms", timings->simulate);
  json_number(out, "compose_ms", timings->compose);
  json_number(out, "render_ms", timings->render);
  json_open(out, "batching", "[");
  for (int on = 0; on < 2; on++) {
    json_open(out, NULL, "{");
    json_whole(out, "commands", timings->batching[on].commands);
    json_whole(out, "batches", timings->batching[on].batches);
    json_number(out, "ms", timings->batching[on].ms);
    text_add(out, "}");
  }
  text_add(out, "]");
}

bool param_applies(const Formicary *f, int param) {
  const World *world = &f->world;
  bool has_ants = world->colony_count > 0;
  switch (PARAM_INFO[param].topic) {
  case TOPIC_FISH: return world->shoal.count > 0;
  case TOPIC_MARKERS: return has_ants && world->trails.use_markers;
  case TOPIC_MUD: return has_ants && world->terrain.has_mud;
  default:
    return param == PARAM_fights
               ? world->colony_count > 1
               : has_ants && !(param == PARAM_diffusion && world->trails.use_markers);
  }
}

static void write_state(Formicary *f, Text *out) {
  const Scene *scene = &f->script.live;
  json_string(out, "title", scene->title);
  json_string(out, "note", scene->note);
  json_string(out, "controls", scene->controls);
  json_whole(out, "width", scene->layout.width);
  json_whole(out, "height", scene->layout.height);
  json_whole(out, "edition", f->edition);
  json_flag(out, "moved", !f->at_home);
  json_flag(out, "undo", f->undo.count);
  json_flag(out, "redo", f->redo.count);
  json_open(out, "options", "{");
  for (int i = 0; i < OPTION_COUNT; i++) {
    char choice[NAME_SIZE];
    if (OPTION_INFO[i].choices && nth_choice(OPTION_INFO[i].choices, f->options.values[i], choice))
      json_string(out, OPTION_INFO[i].name, choice);
    else
      json_whole(out, OPTION_INFO[i].name, f->options.values[i]);
  }
  text_add(out, "},\"parameters\":{");
  for (int i = 0; i < PARAM_COUNT; i++) {
    json_open(out, PARAM_INFO[i].name, "{");
    json_number(out, "value", scene->layout.params.values[i]);
    json_number(out, "position", param_to_slider(&PARAM_INFO[i], scene->layout.params.values[i]));
    json_flag(out, "applies", param_applies(f, i));
    text_add(out, "}");
  }
  text_add(out, "}");
}

static void write_entities(Formicary *f, Text *out) {
  const Entity *held = selection(f);
  int listed = 0;
  json_open(out, "rows", "[");
  EACH_ENTITY(entity, &f->script.saved.layout) {
    if (!selection_lists(f, entity) || (listed++ >= MOST_LISTED && entity != held)) continue;
    json_open(out, NULL, "{");
    json_whole(out, "id", entity->id);
    json_string(out, "kind", COMMANDS[entity->kind].name);
    json_string(out, "name", entity->name);
    json_string(out, "group", entity->group);
    json_whole(out, "x", round_int(entity->shape.v[0]));
    json_whole(out, "y", round_int(entity->shape.v[1]));
    json_number(out, "layer", entity->layer);
    json_flag(out, "hidden", entity->hidden != 0);
    text_add(out, "}");
  }
  text_add(out, "]");
  json_whole(out, "total", f->script.saved.layout.count);
  json_whole(out, "selected", f->selected);
  json_flag(out, "group", f->group_selected);
  json_open(out, "fields", "[");
  char key[NAME_SIZE];
  Text value = {0};
  const char *choices;
  for (int n = 0; selection_field(f, n, key, &value, &choices); n++) {
    json_open(out, NULL, "{");
    json_string(out, "key", key);
    json_string(out, "value", text_string(&value));
    json_string(out, "choices", choices ? choices : "");
    text_add(out, "}");
  }
  text_free(&value);
  text_add(out, "]");
}

static void write_catalogue(Formicary *f, Text *out) {
  static const char *const SCALES[] = {"linear", "log", "whole", "log", "choice"};
  (void)f;
  json_open(out, "parameters", "[");
  for (const ParamInfo *info = PARAM_INFO; info < PARAM_INFO + PARAM_COUNT; info++) {
    json_open(out, NULL, "{");
    json_string(out, "name", info->name);
    json_string(out, "unit", info->unit);
    json_string(out, "help", info->help);
    json_string(out, "scale", SCALES[info->scale]);
    json_flag(out, "main", info->topic == TOPIC_MAIN);
    json_number(out, "least", info->least);
    json_number(out, "most", info->most);
    json_number(out, "standard", info->standard);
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
  text_add(out, "],\"scenes\":{");
  for (int i = 0; i < BUILTIN_SCENE_COUNT; i++) {
    Scene scene = scene_empty();
    const char *title = strstr(BUILTIN_SCENES[i].text, "\ntitle ") + 1;
    scene_read(&scene, "", title, strcspn(title, "\n"), &(Error){0});
    json_string(out, BUILTIN_SCENES[i].name, scene.title);
    scene_free(&scene);
  }
  text_add(out, "}");
}

static void write_agent(Text *out, const char *kind, int colony, Vec2 at, Vec2 heading,
                        bool carrying) {
  const float numbers[] = {at.x, at.y, heading.x, heading.y};
  text_print(out, "%s,%d", kind, colony);
  for (int i = 0; i < COUNT_OF(numbers); i++) {
    // Cut, not rounded: rounding could carry a place over the edge of a wall.
    int ten_thousandths = (int)((double)abs_float(numbers[i]) * 10000);
    text_print(out, ",%s%d.%04d", numbers[i] < 0 ? "-" : "", ten_thousandths / 10000,
               ten_thousandths % 10000);
  }
  text_print(out, ",%d\n", carrying);
}

static void write_agents(Formicary *f, Text *out) {
  const World *world = &f->world;
  text_add(out, "kind,colony,x,y,dx,dy,carrying\n");
  for (int number = 0; number < world->colony_count; number++) {
    const Colony *colony = &world->colonies[number];
    for (int ant = 0; ant < colony->count; ant++)
      write_agent(out, "ant", number, ant_position(colony, ant), ant_heading(colony, ant),
                  colony->state[ant] & ANT_LADEN);
  }
  for (int i = 0; i < world->shoal.count; i++) {
    const Fish *fish = &world->shoal.fish[i];
    write_agent(out, "fish", fish->school, fish->at, vec_unit(fish->velocity), false);
  }
}

static void write_scene(Formicary *f, Text *out) { scene_write(&f->script.saved, out); }
static void write_csv(Formicary *f, Text *out) { records_write_all(&f->records, out); }
static void write_csv_head(Formicary *f, Text *out) { records_write_head(&f->records, out); }
static void write_csv_row(Formicary *f, Text *out) {
  records_write_now(&f->records, &f->world, out);
}

const char *formicary_report(Formicary *f, const char *name) {
  static const struct {
    const char *name;
    void (*write)(Formicary *f, Text *out);
    bool json;
  } REPORTS[] = {{"stats", write_stats, true},
                 {"pulse", write_pulse, true},
                 {"state", write_state, true},
                 {"entities", write_entities, true},
                 {"catalogue", write_catalogue, true},
                 {"scene", write_scene, false},
                 {"csv", write_csv, false},
                 {"csv-head", write_csv_head, false},
                 {"csv-row", write_csv_row, false},
                 {"agents", write_agents, false}};
  text_clear(&f->answer);
  for (int i = 0; i < COUNT_OF(REPORTS); i++) {
    if (strcmp(name, REPORTS[i].name) != 0) continue;
    text_add(&f->answer, REPORTS[i].json ? "{" : "");
    REPORTS[i].write(f, &f->answer);
    text_add(&f->answer, REPORTS[i].json ? "}" : "");
    return session_answer(f);
  }
  fail(&f->error, "there is no report named '%.60s'", name);
  return NULL;
}
