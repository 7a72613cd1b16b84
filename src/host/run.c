// `formicary run`: steps a scene without a window, and reports on it.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/parallel.h"
#include "base/random.h"
#include "base/words.h"
#include "host/cli.h"
#include "host/files.h"
#include "host/platform.h"

static const double PROGRESS_AFTER_MS = 1000, PROGRESS_EVERY_MS = 200;

static bool fail_as_session(Formicary *f, Error *error) {
  return fail(error, "%s", formicary_error(f));
}

static void print_summary(const Formicary *f) {
  FormicaryCounts counts = formicary_counts(f);
  printf("%.6g s: %lld ants, %lld delivered, %lld carried, %lld left",
         (double)formicary_tick(f) / FORMICARY_TICKS_PER_SECOND, (long long)counts.ants,
         (long long)counts.delivered, (long long)counts.carried, (long long)counts.food_left);
  if (counts.fish) printf(", %d fish", counts.fish);
  FormicaryGate gate;
  for (int i = 0; formicary_gate(f, i, &gate); i++)
    printf(", %s %lld", gate.name, (long long)gate.crossings);
  FormicaryGrains grains;
  for (int i = 0; formicary_grain_counts(f, i, &grains); i++)
    printf(", %lld %s moved", (long long)grains.moved, grains.name);
  printf(", hash %016llx\n", (unsigned long long)formicary_hash(f));
}

static bool print_report(const Request *request, Formicary *f, const uint32_t *picture,
                         Error *error) {
  const char *report = "";
  if (request->output == OUTPUT_CSV) report = formicary_csv(f, FORMICARY_CSV_ROW, request->columns);
  if (request->output == OUTPUT_JSON) report = formicary_stats(f);
  if (!report) return fail_as_session(f, error);
  if (request->output == OUTPUT_SUMMARY)
    print_summary(f);
  else if (request->output == OUTPUT_JSON && picture)
    printf("%.*s,\"frame_hash\":\"%016llx\"}\n", (int)strlen(report) - 1, report,
           (unsigned long long)digest_add(
               0, picture, sizeof *picture * (size_t)request->width * (size_t)request->height));
  else
    printf(request->output == OUTPUT_JSON ? "%s\n" : "%s", report);
  return (fflush(stdout) == 0 && !ferror(stdout)) ||
         fail(error, "cannot write the report: %s", strerror(errno));
}

static void clear_progress(bool *shown) {
  if (*shown) fputs("\r\033[K", stderr);
  *shown = false;
}

// A few thousand at a time, so that two million ants need no more memory than a few.
static bool add_agents(Formicary *f, Saving *saving, bool tracks, Error *error) {
  enum { AT_ONCE = 4096 };
  for (int first = 0;; first += AT_ONCE) {
    const char *rows = formicary_agents_csv(f, first, AT_ONCE, tracks);
    if (!rows) return fail_as_session(f, error);
    if (!*rows) return true;
    if (!saving_add(saving, rows, strlen(rows), error)) return false;
  }
}

static bool save_agents(Formicary *f, const char *path, Error *error) {
  Saving saving;
  bool ok = saving_begin(&saving, path, error) &&
            saving_add(&saving, FORMICARY_AGENTS_HEAD, strlen(FORMICARY_AGENTS_HEAD), error) &&
            add_agents(f, &saving, false, error);
  return saving_end(&saving, ok, error);
}

static bool draw_picture(const Request *request, Formicary *f, const uint32_t **picture,
                         Error *error) {
  formicary_resize(f, request->width, request->height, 1);
  if (!formicary_compose(f) || !formicary_render(f)) return fail_as_session(f, error);
  *picture = formicary_pixels(f);
  return true;
}

// Frames are numbered as the reports are, from 1. The last report may come before its interval
// ends.
static bool save_frame(const Request *request, const Formicary *f, const uint32_t *picture,
                       Error *error) {
  const int number = request->every ? divide_up((int)formicary_tick(f), request->every) : 1;
  Text path = {0};
  text_print(&path, "%s/%06d.png", request->frames, max_int(number, 1));
  const bool ok = save_png(text_string(&path), picture, request->width, request->height, error);
  text_free(&path);
  return ok;
}

// Makes the folder, and those that it lies in.
static bool make_folder(const char *path, Error *error) {
  char *partial = strdup(path);
  if (!partial) return fail_for_memory(error);
  for (char *slash = partial; *slash && (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = 0;
    mkdir(partial, 0777);
  }
  free(partial);
  return mkdir(path, 0777) == 0 || errno == EEXIST ||
         fail(error, "cannot make the folder '%s': %s", path, strerror(errno));
}

// All but the last report. `tracks` may be NULL.
static bool step_and_report(const Request *request, Formicary *f, Saving *tracks, Error *error) {
  double next_progress = clock_ms() + PROGRESS_AFTER_MS;
  bool on_terminal = is_terminal(STDERR_FILENO), shown = false, ok = true, reached = false;
  for (int tick = 1; ok && !reached && tick <= request->ticks; tick++) {
    bool checks = request->until && tick % FORMICARY_TICKS_PER_SECOND == 0;
    ok = (formicary_step(f, 1) && (!checks || formicary_check(f, request->until, &reached))) ||
         fail_as_session(f, error);
    if (ok && !reached && request->every && tick % request->every == 0 && tick < request->ticks) {
      clear_progress(&shown);
      const uint32_t *picture = NULL;
      ok = (!request->frames || (draw_picture(request, f, &picture, error) &&
                                 save_frame(request, f, picture, error))) &&
           print_report(request, f, picture, error) &&
           (!tracks || add_agents(f, tracks, true, error));
    }
    if (!on_terminal || clock_ms() < next_progress) continue;
    fprintf(stderr, "\r%d of %d s", tick / FORMICARY_TICKS_PER_SECOND,
            request->ticks / FORMICARY_TICKS_PER_SECOND);
    shown = true;
    next_progress = clock_ms() + PROGRESS_EVERY_MS;
  }
  clear_progress(&shown);
  return ok;
}

static bool step_with_tracks(const Request *request, Formicary *f, Error *error) {
  Saving tracks;
  bool ok = saving_begin(&tracks, request->tracks, error) &&
            saving_add(&tracks, FORMICARY_TRACKS_HEAD, strlen(FORMICARY_TRACKS_HEAD), error) &&
            step_and_report(request, f, &tracks, error) && add_agents(f, &tracks, true, error);
  return saving_end(&tracks, ok, error);
}

bool check_request(const Request *request, Formicary *f, Error *error) {
  bool holds;
  if (request->until && !formicary_check(f, request->until, &holds))
    return fail(error, "--until: %s", formicary_error(f));
  if (request->view && !formicary_view(f, request->view, false))
    return fail(error, "--%s", formicary_error(f));
  if (!request->watch) return true;
  Words words;
  double id = FORMICARY_ANY_ANT;
  if (!words_split(&words, request->watch, (int)strlen(request->watch), error) ||
      (words.count && !words_whole(&words, "--watch", 0, INT32_MAX, &id)))
    return false;
  return formicary_watch(f, (int32_t)id, false) || fail(error, "--%s", formicary_error(f));
}

bool run_request(const Request *request, Formicary *f, Error *error) {
  if (request->frames && !make_folder(request->frames, error)) return false;
  if (request->save && !save_scene(f, request->save, error)) return false;
  if (request->output == OUTPUT_CSV) {
    const char *head = formicary_csv(f, FORMICARY_CSV_HEAD, request->columns);
    if (!head) return fail_as_session(f, error);
    fputs(head, stdout);
  }
  if (!(request->tracks ? step_with_tracks(request, f, error)
                        : step_and_report(request, f, NULL, error)))
    return false;
  const uint32_t *picture = NULL;
  if ((request->png || request->frames) && !draw_picture(request, f, &picture, error)) return false;
  if (request->frames && !save_frame(request, f, picture, error)) return false;
  return print_report(request, f, picture, error) &&
         (!request->png ||
          save_png(request->png, picture, request->width, request->height, error)) &&
         (!request->agents || save_agents(f, request->agents, error));
}
