// Reads the flags of `run`, `view` and `sweep`.
#include <stdio.h>
#include <string.h>

#include "base/parallel.h"
#include "base/typed.h"
#include "host/cli.h"
#include "host/platform.h"

enum { SINGLE = VERB_RUN | VERB_VIEW, ANY = SINGLE | VERB_SWEEP };

// name, spelling, the commands that take it. Those from JSON on take no value.
// clang-format off
#define FLAG_TABLE(X) \
  X(SECONDS, "--seconds", ANY) X(EVERY, "--every", ANY) X(SET, "--set", ANY) \
  X(UNTIL, "--until", VERB_RUN | VERB_SWEEP) X(THREADS, "--threads", ANY) \
  X(SEEDS, "--seeds", VERB_SWEEP) X(VARY, "--vary", VERB_SWEEP) X(SHARD, "--shard", VERB_SWEEP) \
  X(SEED, "--seed", SINGLE) X(THEME, "--theme", SINGLE) X(PALETTE, "--palette", SINGLE) \
  X(SIZE, "--size", SINGLE) X(PNG, "--png", SINGLE) X(AGENTS, "--agents", SINGLE) \
  X(SAVE, "--save", SINGLE) X(VIEW, "--view", SINGLE) X(WATCH, "--watch", SINGLE) \
  X(SHOW, "--show", SINGLE) X(HIDE, "--hide", SINGLE) \
  X(COLUMNS, "--columns", VERB_RUN | VERB_SWEEP) X(TRACKS, "--tracks", VERB_RUN) \
  X(TRACE, "--trace", ANY) X(FRAMES, "--frames", VERB_RUN) \
  X(JSON, "--json", ANY) X(CSV, "--csv", ANY) \
  X(NO_SIMD, "--no-simd", SINGLE) X(NO_BATCH, "--no-batch", SINGLE)
// clang-format on

#define AS_ID(name, spelling, verbs) name,
#define AS_SPELLING(name, spelling, verbs) spelling,
#define AS_VERBS(name, spelling, verbs) verbs,
typedef enum { FLAG_TABLE(AS_ID) FLAGS } Flag;
static const char *const NAMES[] = {FLAG_TABLE(AS_SPELLING)};
static const unsigned VERBS[] = {FLAG_TABLE(AS_VERBS)};

// Splits a value at each of these signs.
static bool split_at(Words *words, const char *value, const char *signs, Error *error) {
  char spaced[MAX_LINE_BYTES];
  format_into(spaced, sizeof spaced, "%s", value);
  for (char *sign = spaced; (sign = strpbrk(sign, signs));) *sign = ' ';
  return words_split(words, spaced, (int)strlen(spaced), error);
}

static bool read_columns(Request *request, const char *value, Error *error) {
  static const unsigned COLUMN_FLAGS[] = {FORMICARY_COLUMNS_PILES, FORMICARY_COLUMNS_COLONIES,
                                          FORMICARY_COLUMNS_FISH};
  Words words;
  if (!split_at(&words, value, ",", error)) return false;
  do {
    int choice;
    if (!words_choice(&words, "column group", "piles|colonies|fish", &choice))
      return fail_within(error, "--columns: ");
    request->columns |= COLUMN_FLAGS[choice];
  } while (words_remain(&words));
  return true;
}

static bool read_threads(Request *request, const char *value, Error *error) {
  Words words;
  double threads;
  if (!split_at(&words, value, "", error) ||
      !words_whole(&words, "threads", 1, MAX_THREADS, &threads) || !words_end(&words))
    return fail_within(error, "--threads: ");
  request->threads = (int)threads;
  return true;
}

static bool read_shard(Request *request, const char *value, Error *error) {
  Words words;
  double shard, shards;
  if (!strchr(value, '/')) return fail(error, "--shard must look like 2/8, not '%.60s'", value);
  if (!split_at(&words, value, "/", error) ||
      !words_whole(&words, "--shard: its number", 1, FORMICARY_MAX_RUNS, &shard) ||
      !words_whole(&words, "--shard: the number of shards", shard, FORMICARY_MAX_RUNS, &shards) ||
      !words_end(&words))
    return false;
  request->shard = (int)shard - 1;
  request->shards = (int)shards;
  return true;
}

// A sweep's plan has a line for each of its flags.
static bool add_to_plan(Request *request, Flag flag, const char *value, Error *error) {
  if (strpbrk(value, "\r\n")) return fail(error, "%s must be on one line", NAMES[flag]);
  text_print(&request->plan, "%s %s\n", NAMES[flag] + strlen("--"), value);
  return true;
}

static bool read_ticks(const char *flag, const char *value, double least, int *ticks,
                       Error *error) {
  uint32_t count;
  if (!typed_ticks(value, flag, least, &count, error)) return false;
  *ticks = (int)count;
  return true;
}

static bool read_size(Request *request, const char *value, Error *error) {
  if (!strpbrk(value, "xX"))
    return fail(error, "--size must look like 1280x720, not '%.60s'", value);
  Words words;
  double width, height;
  if (!split_at(&words, value, "xX", error) ||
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
  if (flag == SET) typed_key(value, sign, change->key);
  return true;
}

static bool add_picture(Request *request, const char *path, Error *error) {
  if (!can_trace())
    return fail(error, "--trace is in the npm command: node dist/cli.js run SCENE --trace PICTURE");
  if (request->picture_count == MOST_PICTURES)
    return fail(error, "--trace may be given at most %d times", MOST_PICTURES);
  request->pictures[request->picture_count++] = path;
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
  case FRAMES: request->frames = value; return true;
  case AGENTS: request->agents = value; return true;
  case TRACKS: request->tracks = value; return true;
  case TRACE: return add_picture(request, value, error);
  case UNTIL: request->until = value; return true;
  case VIEW: request->view = value; return true;
  case WATCH: request->watch = value; return true;
  case COLUMNS: return read_columns(request, value, error);
  case THREADS: return read_threads(request, value, error);
  case SHARD: return read_shard(request, value, error);
  case SHOW:
  case HIDE:
    return formicary_show(f, value, flag == SHOW) ||
           fail(error, "%s: %s", NAMES[flag], formicary_error(f));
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

bool parse_request(Request *request, Verb verb, Formicary *f, int count, char **arguments,
                   Error *error) {
  *request = (Request){
      .ticks = 60 * FORMICARY_TICKS_PER_SECOND, .width = 1280, .height = 720, .shards = 1};
  for (int i = 0; i < count; i++) {
    const char *argument = arguments[i], *sign = strchr(argument, '=');
    Flag flag;
    if (argument[0] != '-' || !argument[1]) {
      if (request->scene)
        return fail(error, "'%.60s' is one scene too many; a value with spaces needs quotes",
                    argument);
      request->scene = argument;
      continue;
    }
    if (!find_flag(f, argument, &flag, error)) return false;
    if (!(VERBS[flag] & verb))
      return fail(error, "%s is not an option of this command", NAMES[flag]);
    if (flag >= JSON && sign) return fail(error, "%s takes no value", NAMES[flag]);
    if (flag < JSON && !sign && (++i == count || !strncmp(arguments[i], "--", 2)))
      return fail(error, "%s needs a value", NAMES[flag]);
    const char *value = sign ? sign + 1 : arguments[i];
    bool is_planned = verb == VERB_SWEEP && (flag == COLUMNS || (flag <= VARY && flag != THREADS));
    if (!(is_planned ? add_to_plan(request, flag, value, error)
                     : apply_flag(request, f, flag, value, error)))
      return false;
  }
  return true;
}
