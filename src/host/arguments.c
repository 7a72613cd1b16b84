// Reads the flags of `run` and `view`.
#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "host/cli.h"

typedef enum {
  SECONDS,
  EVERY,
  SEED,
  SET,
  THREADS,
  THEME,
  PALETTE,
  SIZE,
  PNG,
  AGENTS,
  SAVE,
  JSON,
  CSV,
  NO_SIMD,
  NO_BATCH,
  FLAGS
} Flag;
static const char *const NAMES[FLAGS] = {
    "--seconds", "--every",  "--seed", "--set",  "--threads", "--theme",   "--palette", "--size",
    "--png",     "--agents", "--save", "--json", "--csv",     "--no-simd", "--no-batch"};

static bool read_ticks(const char *flag, const char *value, double least, int *ticks,
                       Error *error) {
  Words words;
  float seconds;
  if (!words_split(&words, value, (int)strlen(value), error) ||
      !words_number(&words, flag, least, FORMICARY_MAX_SECONDS, &seconds) || !words_end(&words))
    return false;
  *ticks = (int)((double)seconds * FORMICARY_TICKS_PER_SECOND + 0.5);
  return true;
}

static bool read_size(Request *request, const char *value, Error *error) {
  char spaced[32];
  snprintf(spaced, sizeof spaced, "%s", value);
  char *times = strpbrk(spaced, "xX");
  if (!times) return fail(error, "--size must look like 1280x720, not '%.60s'", value);
  *times = ' ';
  Words words;
  double width, height;
  if (!words_split(&words, spaced, (int)strlen(spaced), error) ||
      !words_whole(&words, "--size: the width", 1, 8192, &width) ||
      !words_whole(&words, "--size: the height", 1, 8192, &height) || !words_end(&words))
    return false;
  request->width = (int)width;
  request->height = (int)height;
  return true;
}

static bool add_change(Request *request, Flag flag, const char *value, Error *error) {
  const char *sign = strchr(value, '=');
  if (flag == SET && !sign) return fail(error, "--set needs KEY=VALUE, not '%.60s'", value);
  if (strpbrk(value, "\r\n")) return fail(error, "%s must be on one line", NAMES[flag]);
  if (request->change_count == MOST_CHANGES)
    return fail(error, "--set may be given at most %d times", MOST_CHANGES);
  Assignment *change = &request->changes[request->change_count++];
  *change =
      (Assignment){.flag = NAMES[flag], .key = "seed", .value = flag == SET ? sign + 1 : value};
  if (flag == SET) format_into(change->key, NAME_SIZE, "%.*s", (int)(sign - value), value);
  return true;
}

static bool apply_flag(Request *request, Formicary *f, Flag flag, const char *value, Error *error) {
  switch (flag) {
  case SECONDS: return read_ticks(NAMES[flag], value, 0, &request->ticks, error);
  case EVERY: return read_ticks(NAMES[flag], value, 0.01, &request->every, error);
  case SEED:
  case SET: return add_change(request, flag, value, error);
  case SIZE: return read_size(request, value, error);
  case PNG: request->png = value; return true;
  case AGENTS: request->agents = value; return true;
  case SAVE: request->save = value; return true;
  case JSON:
  case CSV:
    if (request->output == (flag == JSON ? OUTPUT_CSV : OUTPUT_JSON))
      return fail(error, "choose one of --json and --csv");
    request->output = flag == JSON ? OUTPUT_JSON : OUTPUT_CSV;
    return true;
  case NO_SIMD:
  case NO_BATCH: return formicary_set(f, NAMES[flag] + strlen("--no-"), "off");
  default:
    return formicary_set(f, NAMES[flag] + strlen("--"), value) ||
           fail(error, "%s: %s", NAMES[flag], formicary_error(f));
  }
}

static bool find_flag(const Formicary *f, const char *argument, Flag *flag, Error *error) {
  char name[NAME_SIZE];
  snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
  Suggestion suggestion = {.word = name};
  for (*flag = 0; *flag < FLAGS; ++*flag) {
    if (!strcmp(name, NAMES[*flag])) return true;
    suggestion_offer(&suggestion, NAMES[*flag]);
  }
  const char *bare = name + strspn(name, "-");
  FormicaryParameter parameter;
  for (int i = 0; formicary_parameter(f, i, &parameter); i++)
    if (same_keyword(bare, parameter.name))
      return fail(error, "unknown option '%s'; did you mean '--set %s=VALUE'?", name, bare);
  return fail_unknown(error, "option", &suggestion, "--help lists them");
}

bool parse_request(Request *request, Formicary *f, int count, char **arguments, Error *error) {
  *request = (Request){.ticks = 60 * FORMICARY_TICKS_PER_SECOND, .width = 1280, .height = 720};
  for (int i = 0; i < count; i++) {
    const char *argument = arguments[i], *sign = strchr(argument, '=');
    Flag flag;
    if (argument[0] != '-' || !argument[1]) {
      if (request->scene) return fail(error, "'%.60s' is one scene too many", argument);
      request->scene = argument;
      continue;
    }
    if (!find_flag(f, argument, &flag, error)) return false;
    if (flag >= JSON && sign) return fail(error, "%s takes no value", NAMES[flag]);
    if (flag < JSON && !sign && (++i == count || !strncmp(arguments[i], "--", 2)))
      return fail(error, "%s needs a value", NAMES[flag]);
    if (!apply_flag(request, f, flag, sign ? sign + 1 : arguments[i], error)) return false;
  }
  return true;
}
