#include "scene/commands.h"

#include <string.h>

#include "base/memory.h"

static bool check_version(Reader *reader) {
  double version;
  if (!words_whole(reader->words, "the format version", 1, 1e9, &version)) return false;
  return version <= FORMAT_VERSION ||
         fail(reader->words->error,
              "this scene is in format version %d, and this Formicary reads up to version %d; "
              "open it in a newer one",
              (int)version, FORMAT_VERSION);
}

static bool set_world(Reader *reader) {
  double width, height;
  if (!words_whole(reader->words, "the world's width", MIN_WORLD, MAX_WORLD, &width) ||
      !words_whole(reader->words, "the world's height", MIN_WORLD, MAX_WORLD, &height) ||
      !charge_for_search(reader))
    return false;
  Layout *layout = &reader->scene->layout;
  EACH_ENTITY(entity, layout) tally_entity(reader, entity, -1);
  layout->width = (int)width;
  layout->height = (int)height;
  EACH_ENTITY(entity, layout)
    if (!tally_entity(reader, entity, 1)) return false;
  return true;
}

static bool set_seed(Reader *reader) {
  double seed;
  if (!words_whole(reader->words, "the seed", 0, UINT32_MAX, &seed)) return false;
  reader->scene->layout.seed = (uint32_t)seed;
  return true;
}

int param_find(const char *name) {
  for (int i = 0; i < PARAM_COUNT; i++)
    if (same_keyword(name, PARAM_INFO[i].name)) return i;
  return -1;
}

static bool read_param_name(Words *words, int *param) {
  Suggestion suggestion = {0};
  *param = -1;
  if (!words_any(words, "the parameter", &suggestion.word)) return false;
  *param = param_find(suggestion.word);
  if (*param >= 0) return true;
  for (int i = 0; i < PARAM_COUNT; i++) suggestion_offer(&suggestion, PARAM_INFO[i].name);
  return fail_unknown(words->error, "parameter", &suggestion, "'help set' lists them");
}

static bool set_param(Reader *reader) {
  Words *words = reader->words;
  int param, choice;
  double whole;
  if (!read_param_name(words, &param)) return false;
  words_accept(words, "=");
  const ParamInfo *info = &PARAM_INFO[param];
  float *value = &reader->scene->layout.params.values[param];
  reader->scene->set |= 1ull << param;
  if (info->scale == SCALE_LINEAR || info->scale == SCALE_LOG)
    return words_number(words, info->name, info->least, info->most, value);
  if (info->scale == SCALE_CHOICE) {
    if (!words_choice(words, info->name, info->unit, &choice)) return false;
    whole = choice;
  } else if (!words_whole(words, info->name, info->least, info->most, &whole)) {
    return false;
  }
  *value = (float)whole;
  return true;
}

static uint32_t tick_at(float seconds) {
  return (uint32_t)((double)seconds * TICKS_PER_SECOND + 0.5);
}

// The command is only stored here; scene_read rehearses all of them once the scene is whole.
static bool schedule(Reader *reader) {
  Scene *scene = reader->scene;
  Words *words = reader->words;
  Timed timed = {
      .serial = ++scene->next_serial, .text = scene->timed_text.length, .line = reader->line};
  if (!words_number(words, "the time", 0, MAX_SECONDS, &timed.seconds)) return false;
  timed.tick = tick_at(timed.seconds);
  if (!words_remain(words)) return fail(words->error, "the command is missing");
  const Command *command = command_find(words->words[words->next], words->error);
  if (!command) return false;
  if (command->timeless || !command->apply)
    return fail(words->error, "'%s' cannot follow 'at'", command->name);
  if (scene->timed_count == MAX_TIMED)
    return fail(words->error, "a scene may have at most %d timed commands", MAX_TIMED);

  Text *text = &scene->timed_text;
  text_add(text, command->name);
  for (bool after_sign = false; ++words->next < words->count;) {
    bool sign = !words->quoted[words->next] && words->words[words->next][0] == '=';
    if (!sign && !after_sign) text_add(text, " ");
    if (sign)
      text_add(text, "=");
    else
      word_write(words->words[words->next], text);
    after_sign = sign;
  }
  text_add_bytes(text, "", 1);
  if (text->failed || !RESERVE(scene->timed, scene->timed_capacity, scene->timed_count + 1))
    return fail(words->error, "there is not enough memory");
  if (text->length - timed.text > MAX_LINE_BYTES / 2)
    return fail(words->error, "a timed command may be at most %d bytes long", MAX_LINE_BYTES / 2);
  int place = scene->timed_count++;
  for (; place > 0 && scene->timed[place - 1].tick > timed.tick; place--)
    scene->timed[place] = scene->timed[place - 1];
  scene->timed[place] = timed;
  return true;
}

static bool cancel(Reader *reader) {
  Scene *scene = reader->scene;
  bool all = words_accept(reader->words, "all");
  float seconds = 0;
  if (!all && !words_number(reader->words, "the time", 0, MAX_SECONDS, &seconds)) return false;
  int kept = 0, had = scene->timed_count;
  for (int i = 0; i < had && !all; i++)
    if (scene->timed[i].tick != tick_at(seconds)) scene->timed[kept++] = scene->timed[i];
  scene->timed_count = kept;
  if (!kept) text_clear(&scene->timed_text);
  return all || kept < had || fail(reader->words->error, "no command waits for that time");
}

// The rest of the line, whether or not it is in quotes.
static bool read_sentence(Words *words, const char *what, char *text, size_t size) {
  size_t length = 0;
  for (text[0] = 0; words_remain(words); words->next++) {
    size_t more = strlen(words->words[words->next]);
    if (length + (length > 0) + more >= size)
      return fail(words->error, "%s may be at most %d bytes long", what, (int)size - 1);
    if (length) text[length++] = ' ';
    memcpy(text + length, words->words[words->next], more + 1);
    length += more;
  }
  return true;
}

static bool set_title(Reader *reader) {
  return read_sentence(reader->words, "the title", reader->scene->title,
                       sizeof reader->scene->title);
}

static bool set_note(Reader *reader) {
  return read_sentence(reader->words, "the note", reader->scene->note, sizeof reader->scene->note);
}

static bool set_controls(Reader *reader) {
  Words *words = reader->words;
  int first = words->next;
  for (int param; words_remain(words);) {
    if (!read_param_name(words, &param)) return false;
    words->words[words->next - 1] = PARAM_INFO[param].name;
  }
  words->next = first;
  return read_sentence(words, "the list", reader->scene->controls, sizeof reader->scene->controls);
}

static bool set_exhibit(Reader *reader) {
  int choice;
  if (!words_choice(reader->words, "exhibit", "none|shapes", &choice)) return false;
  reader->scene->exhibit = choice;
  return true;
}

const Command COMMANDS[] = {
    {"nest", "X Y R", "Adds a colony. The ants are shared evenly among the nests.", add_entity,
     false},
    {"food", "X Y R AMOUNT", "Adds a pile of morsels; AMOUNT may be 'endless'.", add_entity, false},
    {"gate", "NAME X1 Y1 X2 Y2", "Counts the ants that cross a segment.", add_entity, false},
    {"waypoint", "X Y", "Adds a stop to the route of the pond it lies in.", add_entity, false},
    {"wall", "SHAPE", "Adds rock, which blocks walking and smelling.", add_entity, false},
    {"clear", "SHAPE", "Carves the walls and mud laid before it.", add_entity, false},
    {"mud", "SHAPE", "Adds ground that slows ants to mud_speed.", add_entity, false},
    {"pond", "SHAPE", "Adds water, which ants walk round and fish live in.", add_entity, false},
    {"caves", "SHAPE", "Grows rock from the seed, with tunnels to nests and food.", add_entity,
     false},
    {"formicary", "VERSION", "States the format version.", check_version, true},
    {"world", "WIDTH HEIGHT", "Sets the size of the world.", set_world, false},
    {"seed", "N", "Sets the seed of all randomness.", set_seed, false},
    {"set", "PARAMETER VALUE", "Sets a parameter.", set_param, false},
    {"at", "SECONDS COMMAND", "Applies a command at a simulated time.", schedule, true},
    {"cancel", "SECONDS", "Removes the commands set for a time, or 'all'.", cancel, true},
    {"delete", "TARGET", "Removes entities.", delete_entities, false},
    {"move", "TARGET DX DY", "Moves entities.", move_entities, false},
    {"scale", "TARGET FACTOR", "Resizes entities about their common middle.", scale_entities,
     false},
    {"edit", "TARGET KEY=VALUE...", "Changes numbers and properties.", edit_entities, false},
    {"duplicate", "TARGET [DX DY]", "Copies entities.", duplicate_entities, false},
    {"hide", "TARGET", "Takes entities out of the world, but keeps them.", hide_entities, false},
    {"show", "TARGET", "Puts hidden entities back.", show_entities, false},
    {"title", "TEXT", "Names the scene.", set_title, false},
    {"note", "TEXT", "Tells the reader what to watch.", set_note, false},
    {"controls", "PARAMETER...", "Chooses the sliders to show first.", set_controls, true},
    {"exhibit", "shapes", "Shows the renderer's test card in place of the world.", set_exhibit,
     true},
    {"help", "[WORD]", "Explains a command or a parameter.", NULL, true},
    {"undo", "", "Takes back the last edit.", NULL, true},
    {"redo", "", "Makes it again.", NULL, true},
    {"pause", "", "Pauses, or plays again.", NULL, true},
    {"restart", "", "Starts the scene from its first tick.", NULL, true},
    {"save", "[FILE]", "Saves the scene.", NULL, true},
    {"load", "[SCENE]", "Opens a built-in scene or a file.", NULL, true},
};
const int COMMAND_COUNT = COUNT_OF(COMMANDS);

const Command *command_find(const char *name, Error *error) {
  for (int i = 0; i < COMMAND_COUNT; i++)
    if (same_keyword(name, COMMANDS[i].name)) return &COMMANDS[i];
  Suggestion suggestion = {.word = name};
  for (int i = 0; i < COMMAND_COUNT; i++) suggestion_offer(&suggestion, COMMANDS[i].name);
  int param = param_find(name);
  if (param >= 0)
    fail(error, "'%s' is a parameter; did you mean 'set %s'?", name, PARAM_INFO[param].name);
  else
    fail_unknown(error, "command", &suggestion, "'help' lists them");
  return NULL;
}

bool command_apply(Reader *reader) {
  Words *words = reader->words;
  if (!words_remain(words)) return true;
  const Command *command = command_find(words->words[words->next++], words->error);
  if (!command) return false;
  if (!command->apply) return fail(words->error, "'%s' works only in the console", command->name);
  if (command->apply(reader) && words_end(words)) return true;
  Error cause = *words->error;
  if (strstr(cause.message, " is missing") || strstr(cause.message, " word too many"))
    fail(words->error, "%s; the form is: %s %s", cause.message, command->name,
         strcmp(command->usage, "SHAPE") != 0 ? command->usage : SHAPE_FORMS);
  return false;
}
