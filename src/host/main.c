// The `formicary` command, native or in wasm.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/parallel.h"
#include "base/words.h"
#include "host/cli.h"
#include "host/files.h"
#include "host/platform.h"

enum { MOST_THREADS_UNASKED = 16 };

static const char USAGE[] =
    "Usage: formicary run SCENE [OPTION]...    run a scene and report on it\n"
    "       formicary sweep SCENE [OPTION]...  run it many times, for a row of CSV each\n"
    "       formicary show SCENE               print its text\n"
    "       formicary view [SCENE]             open the window (native build)\n"
    "       formicary serve [--port N]         serve the page (npm package)\n"
    "       formicary help [WORD]              explain the scene language\n"
    "       formicary catalogue                parameters, keys and scenes as JSON\n"
    "       formicary --help | --version\n"
    "\n"
    "SCENE is a .colony file, - for standard input, or a built-in scene.\n"
    "\n"
    "  --seconds S      simulated time to run (60)\n"
    "  --seed N         replaces the scene's seed\n"
    "  --set KEY=VALUE  sets a parameter; may be repeated\n"
    "  --trace PICTURE  adds the walls and food of a PNG or JPEG (npm package)\n"
    "  --until COND     stop once it holds, as in food_left=0 or 'delivered>=500'\n"
    "  --every S        also report at this interval\n"
    "  --json, --csv    report as JSON lines, or as CSV\n"
    "  --columns LIST   add piles, colonies or fish to the CSV\n"
    "  --tracks FILE    save every ant, by its id, at each report\n"
    "  --png FILE       save the last frame; --size WxH sets its size (1280x720)\n"
    "  --frames FOLDER  save a frame at each report: 000001.png, 000002.png and so on\n"
    "  --view X,Y,W,H   what the frame shows; or a name, or whole. --watch ID follows an ant\n"
    "  --show, --hide   ground, ants, home-scent, food-scent, own-scent, sensors, gates or "
    "ripples\n"
    "  --theme T        dark or light; --palette safe suits colour-blind readers\n"
    "  --agents FILE    save every ant and fish as CSV\n"
    "  --save FILE      save the scene, with --set and --seed applied\n"
    "  --threads N      threads to use (one for each core)\n"
    "  --no-simd        use the scalar kernels\n"
    "  --no-batch       draw commands one by one\n"
    "\n"
    "A sweep takes --seconds, --set, --trace, --until, --every, --json and --threads, and:\n"
    "  --seeds 1-10     the seeds; a list such as 1,4,7-9 will do too\n"
    "  --vary KEY=A,B   a parameter's values, or KEY=FROM:STEP:TO; may be repeated\n"
    "  --columns LIST   more columns: piles, colonies, fish, last_third\n"
    "  --shard I/N      only the Ith of every N runs, from 1\n"
    "\n"
    "Exit status: 0, 1 for a bad scene or a failed write, 2 for bad usage.\n";

static int complain(int status, const Error *error) {
  fprintf(stderr, status == EXIT_BAD_USAGE ? "formicary: %s\nTry 'formicary --help'.\n" : "%s\n",
          error->message);
  return status;
}

static int print_help(Formicary *f, const char *topic) {
  const char *help = formicary_help(f, topic);
  if (help) return fputs(help, stdout) < 0;
  Error error;
  fail(&error, "%s", formicary_error(f));
  return complain(EXIT_BAD_USAGE, &error);
}

static int print_usage(Formicary *f) {
  printf("%s\nBuilt-in scenes:", USAGE);
  for (int i = 0; formicary_builtin(i); i++)
    printf("%s%s", i % 6 ? " " : "\n  ", formicary_builtin(i));
  printf("\n\n");
  return print_help(f, "set");
}

static bool add_traced(Formicary *f, const char *path, Error *error) {
  const char *scene = formicary_save(f);
  if (!scene) return fail(error, "%s", formicary_error(f));
  Text traced = {0};
  bool ok = trace_picture(path, scene, &traced);
  if (traced.failed)
    ok = fail(error, "%.250s: there is not enough memory", path);
  else if (!ok)
    fail(error, "%.250s: %s", path, text_string(&traced));
  else if (!formicary_run(f, path, text_string(&traced), (size_t)traced.length))
    ok = fail(error, "%s", formicary_error(f));
  text_free(&traced);
  return ok;
}

static bool apply_changes(Formicary *f, const Request *request, Error *error) {
  for (int i = 0; i < request->picture_count; i++)
    if (!add_traced(f, request->pictures[i], error)) return false;
  for (const Assignment *change = request->changes;
       change < request->changes + request->change_count; change++)
    if (!formicary_assign(f, change->key, change->value))
      return fail(error, "%s: %s", change->flag, formicary_error(f));
  return formicary_act(f, "forget");
}

static void print_warnings(Formicary *f) {
  const char *warnings = formicary_rule_warnings(f);
  for (const char *line = warnings; line && *line; line += strcspn(line, "\n") + 1)
    fprintf(stderr, "warning: %.*s\n", (int)strcspn(line, "\n"), line);
}

static int perform_request(Formicary *f, Verb verb, Request *request, Error *error) {
  int cores = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_THREADS);
  if (!request->threads)
    request->threads = verb == VERB_SWEEP ? cores : min_int(cores, MOST_THREADS_UNASKED);
  if (!open_scene(f, request->scene ? request->scene : formicary_builtin(0), error) ||
      !apply_changes(f, request, error))
    return EXIT_BAD_SCENE;
  print_warnings(f);
  if (verb == VERB_SWEEP) return sweep_request(request, f, error);
  char threads[16];
  format_into(threads, sizeof threads, "%d", request->threads);
  formicary_set(f, "threads", threads);
  if (!check_request(request, f, error)) return EXIT_BAD_USAGE;
  return (verb == VERB_VIEW ? view_scene(f, error) : run_request(request, f, error))
             ? 0
             : EXIT_BAD_SCENE;
}

static int perform(Formicary *f, Verb verb, int count, char **arguments) {
  Request request;
  Error error;
  int status = EXIT_BAD_USAGE;
  bool parsed = parse_request(&request, verb, f, count - 1, arguments + 1, &error);
  if (parsed && !request.scene && verb != VERB_VIEW)
    fail(&error, "%s needs a scene, such as 'classic'", arguments[0]);
  else if (parsed)
    status = perform_request(f, verb, &request, &error);
  text_free(&request.plan);
  return status ? complain(status, &error) : 0;
}

static int show(Formicary *f, int count, char **arguments) {
  if (count != 2)
    return complain(EXIT_BAD_USAGE, &(Error){.message = "show takes one scene, such as 'classic'"});
  const char *builtin = access(arguments[1], F_OK) ? formicary_builtin_text(f, arguments[1]) : NULL;
  if (builtin) return fputs(builtin, stdout) < 0;
  Error error;
  if (!open_scene(f, arguments[1], &error)) return complain(EXIT_BAD_SCENE, &error);
  print_warnings(f);
  return save_scene(f, "-", &error) ? 0 : complain(EXIT_BAD_SCENE, &error);
}

static int dispatch(Formicary *f, int count, char **arguments) {
  const char *command = arguments[0];
  Error error;
  for (int i = 0; i < count; i++)
    if (!strcmp(arguments[i], "--help") || !strcmp(arguments[i], "-h")) return print_usage(f);
  if (!strcmp(command, "run")) return perform(f, VERB_RUN, count, arguments);
  if (!strcmp(command, "view")) return perform(f, VERB_VIEW, count, arguments);
  if (!strcmp(command, "sweep")) return perform(f, VERB_SWEEP, count, arguments);
  if (!strcmp(command, "show")) return show(f, count, arguments);
  if (!strcmp(command, "help")) return print_help(f, count > 1 ? arguments[1] : "");
  if (!strcmp(command, "catalogue")) return puts(formicary_report(f, "catalogue")) < 0;
  if (!strcmp(command, "--version")) return puts("formicary " FORMICARY_VERSION) < 0;
  if (!strcmp(command, "serve"))
    fail(&error, "serve is part of the npm package; in a checkout, use 'make serve'");
  else
    fail(&error, "unknown command '%.60s'", command);
  return complain(EXIT_BAD_USAGE, &error);
}

int main(int count, char **arguments) {
  if (count < 2) {
    fputs(USAGE, stderr);
    return EXIT_BAD_USAGE;
  }
  Formicary *f = formicary_create();
  if (!f) return complain(EXIT_BAD_SCENE, &(Error){.message = "there is not enough memory"});
  int status = dispatch(f, count - 1, arguments + 1);
  formicary_destroy(f);
  return status;
}
