// The commands that set other commands for a time, and those that only make sense at one.
#include <string.h>

#include "scene/commands.h"

static bool read_time(Words *words, Timed *timed) {
  double seconds;
  if (!read_tick(words, "the time", &seconds, &timed->tick)) return false;
  timed->seconds = round_for_text(seconds);
  return true;
}

// The rest of the line, as the writer would have put it.
static void write_command(Words *words, const Command *command, Text *out) {
  text_add(out, command->name);
  for (bool after_sign = false; ++words->next < words->count;) {
    bool sign = !words->quoted[words->next] && words->words[words->next][0] == '=';
    if (!sign && !after_sign) text_add(out, " ");
    if (sign)
      text_add(out, "=");
    else
      word_write(words->words[words->next], out);
    after_sign = sign;
  }
  if (!words->prose_length) return;
  text_add(out, " ");
  text_add_bytes(out, words->prose, words->prose_length);
}

bool read_timed_command(Reader *reader, Timed *timed, Text *text) {
  Words *words = reader->words;
  Error *error = words->error;
  if (!words_remain(words)) return fail_as(error, FORMICARY_MISSING, "the command is missing");
  const Command *command = command_find(words->words[words->next], error);
  if (!command) return false;
  if (command->traits & TIMELESS) return fail(error, "'%s' cannot follow 'at'", command->name);
  if (command->traits & MAKES_ENTITIES && !read_last_pair(words, "id", &timed->first_id))
    return false;
  if (timed->first_id) scene_note_id(reader->scene, timed->first_id);
  timed->names_ids = command->traits & TAKES_TARGET && words->next + 1 < words->count &&
                     words->words[words->next + 1][0] == '@';
  write_command(words, command, text);
  if (text->length >= MAX_LINE_BYTES - 64)
    return fail_as(error, FORMICARY_LIMIT, "a timed command may be at most %d bytes long",
                   MAX_LINE_BYTES - 64);
  return !text->failed || fail_for_memory(error);
}

// The command is only stored here; scene_check_schedule tries it once the scene is whole.
static bool store_command(Reader *reader, Timed timed) {
  Schedule **schedule = &reader->scene->schedule;
  Error *error = reader->words->error;
  if (schedule_count(*schedule) == MAX_TIMED)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d timed commands", MAX_TIMED);
  Text text = {0};
  bool ok = read_timed_command(reader, &timed, &text) &&
            (schedule_add(schedule, timed, text.chars) || fail_for_memory(error));
  text_free(&text);
  return ok;
}

bool schedule_command(Reader *reader) {
  Timed timed = {.line = reader->line};
  return read_time(reader->words, &timed) && store_command(reader, timed);
}

bool schedule_at_start(Reader *reader) {
  reader->words->next = 0;
  return store_command(reader, (Timed){.line = reader->line});
}

bool cancel_commands(Reader *reader) {
  Schedule **schedule = &reader->scene->schedule;
  Words *words = reader->words;
  int first = 0, count = schedule_count(*schedule);
  if (!words_accept(words, "all")) {
    Timed timed;
    if (!read_time(words, &timed)) return false;
    first = timed.tick ? schedule_due(*schedule, timed.tick - 1) : 0;
    count = schedule_due(*schedule, timed.tick) - first;
    if (!count) return fail_as(words->error, FORMICARY_UNKNOWN, "no command waits for that time");
    if (words_remain(words)) {
      double nth;
      if (!words_whole(words, "N", 1, count, &nth)) return false;
      first += (int)nth - 1;
      count = 1;
    }
  }
  return schedule_remove(schedule, first, count) || fail_for_memory(words->error);
}

bool scare_fish(Reader *reader) {
  Effects *effects = reader->effects;
  effects->scared = true;
  return words_number(reader->words, "x", -MAX_COORDINATE, MAX_COORDINATE, &effects->scare.x) &&
         words_number(reader->words, "y", -MAX_COORDINATE, MAX_COORDINATE, &effects->scare.y);
}

bool settle(Reader *reader) {
  reader->effects->settled = true;
  return true;
}
