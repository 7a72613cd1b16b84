#include "core/run/story.h"

#include <stdlib.h>
#include <string.h>

#include "core/run/script_text.h"

enum { RUN_VERSION = 1 };
static const double LAST_TICK = (double)MAX_SECONDS * TICKS_PER_SECOND;
static const char MARK[] = "!run ";
static const char *const CHANGE_NAMES[CHANGE_KINDS] = {"!edit", "!restore", "!keep", "!scare"};

void story_free(Story *story) {
  scene_free(&story->opening);
  journal_free(&story->journal);
  scene_free(&story->latest.saved);
}

// In a page's script element, a run begins on the line after the tag.
static size_t leading_space(const char *bytes, size_t size) {
  size_t count = 0;
  while (count < size && bytes[count] && strchr(" \t\r\n", bytes[count])) count++;
  return count;
}

bool story_is_in(const char *bytes, size_t size) {
  size_t start = leading_space(bytes, size);
  return size - start >= strlen(MARK) && !memcmp(bytes + start, MARK, strlen(MARK));
}

static void write_change(const Change *change, Text *out) {
  text_print(out, "%s %u", CHANGE_NAMES[change->kind], (unsigned)change->tick);
  if (change->kind == CHANGE_SCARE) {
    text_print(out, " %d %d\n", (int)change->scare.x, (int)change->scare.y);
    return;
  }
  text_add(out, "\n");
  text_add(out, change->text);
  if (!out->failed && out->chars[out->length - 1] != '\n') text_add(out, "\n");
}

bool story_write(const Story *story, uint32_t moment, Text *out, Error *error) {
  if (!journal_check_whole(&story->journal, error)) return false;
  Scene nothing = scene_empty();
  text_print(out, "%s%d\n!moment %u %u\n!opening\n", MARK, RUN_VERSION, (unsigned)moment,
             (unsigned)story->furthest);
  script_write(&(Script){.saved = story->opening}, &nothing, out);
  for (int i = 0; i < story->journal.count; i++) write_change(&story->journal.changes[i], out);
  text_add(out, "!document\n");
  script_write(&story->latest, &story->opening, out);
  return !out->failed || fail_for_memory(error);
}

static bool read_tick_from(Words *words, uint32_t least, uint32_t *tick) {
  double whole;
  if (!words_whole(words, "the tick", least, LAST_TICK, &whole)) return false;
  *tick = (uint32_t)whole;
  return true;
}

static bool read_change(Story *story, ChangeKind kind, Words *words, const char *body) {
  Journal *journal = &story->journal;
  Change change = {.kind = kind};
  uint32_t least = journal->count ? journal->changes[journal->count - 1].tick : 1;
  if (!read_tick_from(words, least, &change.tick)) return false;
  if (kind == CHANGE_SCARE &&
      !(words_number(words, "x", -MAX_COORDINATE, MAX_COORDINATE, &change.scare.x) &&
        words_number(words, "y", -MAX_COORDINATE, MAX_COORDINATE, &change.scare.y)))
    return false;
  if (!journal_reserve(journal, 1) || (kind != CHANGE_SCARE && !(change.text = strdup(body))))
    return fail_for_memory(words->error);
  journal_add(journal, change);
  if (change.tick > story->furthest) story->furthest = change.tick;
  return journal_check_whole(journal, words->error);
}

static bool read_version(Words *words) {
  double version;
  if (!words_whole(words, "the format version", 1, 1e9, &version)) return false;
  return version <= RUN_VERSION ||
         fail_as(words->error, FORMICARY_TOO_NEW,
                 "this run is in format version %d, and this Formicary reads up to version %d; "
                 "open it in a newer one",
                 (int)version, RUN_VERSION);
}

// In the order in which they come. The changes may come in any order and any number.
typedef enum { PART_VERSION, PART_MOMENT, PART_OPENING, PART_CHANGES, PART_NONE } Part;

static bool read_section(Story *story, uint32_t *moment, Part *part, Words *words,
                         const char *body) {
  Error *error = words->error;
  for (int kind = 0; *part == PART_CHANGES && kind < CHANGE_KINDS; kind++)
    if (words_accept(words, CHANGE_NAMES[kind]))
      return read_change(story, (ChangeKind)kind, words, body);
  Part expected = (*part)++;
  if (expected == PART_VERSION && words_accept(words, "!run")) return read_version(words);
  if (expected == PART_MOMENT && words_accept(words, "!moment"))
    return read_tick_from(words, 0, moment) && read_tick_from(words, 0, &story->furthest);
  if (expected == PART_CHANGES && words_accept(words, "!document"))
    return script_read(&story->latest, &story->opening, body, error);
  if (expected != PART_OPENING || !words_accept(words, "!opening"))
    return fail(error, "'%.60s' is out of place", words->words[0]);
  Script opening;
  bool ok = script_read(&opening, &story->opening, body, error);
  story->opening = opening.saved;
  return ok;
}

bool story_read(Story *story, uint32_t *moment, const char *bytes, size_t size, Error *error) {
  *story = (Story){.opening = scene_empty(), .latest.saved = scene_empty()};
  Text text = {0};
  Part part = PART_VERSION;
  if (size > FORMICARY_MAX_RUN_BYTES)
    return fail_as(error, FORMICARY_LIMIT, "a run may be at most %d MB of text",
                   FORMICARY_MAX_RUN_BYTES >> 20);
  size_t start = leading_space(bytes, size);
  bool ok = scene_decode_any_size("", bytes + start, size - start, &text, error);
  for (char *section = text.chars, *end; ok && section; section = end ? end + 1 : NULL) {
    end = strstr(section, "\n!");
    if (end) *end = 0;
    int length = (int)strcspn(section, "\n");
    Words words;
    ok = words_split(&words, section, length, error) &&
         read_section(story, moment, &part, &words, section + length + (section[length] != 0)) &&
         words_end(&words);
  }
  text_free(&text);
  if (ok && part != PART_NONE) ok = fail(error, "its end is missing");
  if (ok || error->code == FORMICARY_MEMORY || error->code == FORMICARY_TOO_NEW) return ok;
  error->line = 0;
  return fail_within(error, "this run is damaged: ");
}
