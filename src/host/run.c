// `formicary run`: steps a scene without a window, and reports on it.
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/parallel.h"
#include "base/random.h"
#include "host/cli.h"
#include "host/files.h"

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
  printf(", hash %016llx\n", (unsigned long long)formicary_hash(f));
}

static bool print_report(const Request *request, Formicary *f, const uint32_t *picture,
                         Error *error) {
  const char *report =
      request->output == OUTPUT_SUMMARY
          ? ""
          : formicary_report(f, request->output == OUTPUT_CSV ? "csv-row" : "stats");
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

static bool step_and_report(const Request *request, Formicary *f, Error *error) {
  double next_progress = clock_ms() + PROGRESS_AFTER_MS;
  bool on_terminal = isatty(STDERR_FILENO), shown = false, ok = true;
  for (int tick = 1; ok && tick <= request->ticks; tick++) {
    ok = formicary_step(f, 1) || fail_as_session(f, error);
    if (ok && request->every && tick % request->every == 0 && tick < request->ticks) {
      clear_progress(&shown);
      ok = print_report(request, f, NULL, error);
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

bool run_request(const Request *request, Formicary *f, Error *error) {
  if (request->save && !save_report(f, "scene", request->save, error)) return false;
  if (request->output == OUTPUT_CSV && !save_report(f, "csv-head", "-", error)) return false;
  if (!step_and_report(request, f, error)) return false;
  const uint32_t *picture = NULL;
  if (request->png) {
    formicary_resize(f, request->width, request->height, 1);
    if (!formicary_compose(f) || !formicary_render(f)) return fail_as_session(f, error);
    picture = formicary_pixels(f);
  }
  return print_report(request, f, picture, error) &&
         (!picture || save_png(request->png, picture, request->width, request->height, error)) &&
         (!request->agents || save_report(f, "agents", request->agents, error));
}
