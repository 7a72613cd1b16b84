// `formicary sweep`: a thread for each core takes the next run, and rows are written in order as
// soon as those before them are.
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/parallel.h"
#include "host/cli.h"
#include "host/platform.h"

// Threads run no further ahead of the writing than this, so memory does not grow with the runs.
enum { WINDOW = 256 };

typedef struct {
  bool ready, failed;
  Text text; // its rows, or why it failed
} Result;

typedef struct {
  const Request *request;
  const char *scene;
  int count, taken, written, failures; // runs of this shard
  bool shows_progress;
  int write_error;
  Result results[WINDOW];
  pthread_mutex_t lock;
  pthread_cond_t room;
} Job;

static int index_of(const Job *job, int run) {
  return job->request->shard + run * job->request->shards;
}

// -1 when there is none left.
static int take_run(Job *job) {
  pthread_mutex_lock(&job->lock);
  while (job->taken - job->written == WINDOW && !job->write_error)
    pthread_cond_wait(&job->room, &job->lock);
  int run = job->taken < job->count && !job->write_error ? job->taken++ : -1;
  pthread_mutex_unlock(&job->lock);
  return run;
}

static void hand_in(Job *job, int run, Result result) {
  pthread_mutex_lock(&job->lock);
  job->results[run % WINDOW] = result;
  if (job->shows_progress) fputs("\r\033[K", stderr);
  for (Result *next; (next = &job->results[job->written % WINDOW])->ready; job->written++) {
    job->failures += next->failed;
    if (next->failed)
      fprintf(stderr, "run %d failed: %s\n", index_of(job, job->written) + 1,
              text_string(&next->text));
    else if (fputs(text_string(&next->text), stdout) < 0 || fflush(stdout) != 0)
      job->write_error = errno;
    text_free(&next->text);
    next->ready = false;
  }
  if (job->shows_progress && job->written < job->count)
    fprintf(stderr, "%d of %d runs", job->written, job->count);
  pthread_cond_broadcast(&job->room);
  pthread_mutex_unlock(&job->lock);
}

static void work_with(Job *job, Formicary *f) {
  for (int run; (run = take_run(job)) >= 0;) {
    const char *rows =
        formicary_sweep_run(f, index_of(job, run), job->request->output == OUTPUT_JSON);
    Result result = {.ready = true};
    text_add(&result.text, rows ? rows : formicary_error(f));
    result.failed = !rows || result.text.failed;
    hand_in(job, run, result);
  }
}

// A helper that cannot be set up leaves the runs to the others.
static void *help(void *context) {
  Job *job = context;
  Formicary *f = formicary_create();
  if (f && formicary_load(f, "", job->scene, strlen(job->scene)) &&
      formicary_sweep_plan(f, text_string(&job->request->plan)))
    work_with(job, f);
  formicary_destroy(f);
  return NULL;
}

static void work_on_threads(Job *job, Formicary *f, int threads) {
  pthread_t helpers[MAX_THREADS];
  int started = 0;
  pthread_mutex_init(&job->lock, NULL);
  pthread_cond_init(&job->room, NULL);
  while (started + 1 < min_int(threads, job->count) &&
         pthread_create(&helpers[started], NULL, help, job) == 0)
    started++;
  work_with(job, f);
  while (started) pthread_join(helpers[--started], NULL);
  pthread_cond_destroy(&job->room);
  pthread_mutex_destroy(&job->lock);
}

int sweep_request(const Request *request, Formicary *f, Error *error) {
  int runs = formicary_sweep_plan(f, text_string(&request->plan));
  if (!runs) {
    fail(error, "--%s", formicary_error(f));
    return EXIT_BAD_USAGE;
  }
  const char *saved = formicary_save(f);
  char *scene = saved ? strdup(saved) : NULL;
  const char *head = request->output == OUTPUT_JSON ? "" : formicary_sweep_head(f);
  Job job = {.request = request,
             .scene = scene,
             .count = divide_up(max_int(runs - request->shard, 0), request->shards),
             .shows_progress = is_terminal(STDERR_FILENO)};
  bool ok = (scene && head) || fail_for_memory(error);
  if (ok && (fputs(head, stdout) < 0 || fflush(stdout) != 0)) job.write_error = errno;
  if (ok) work_on_threads(&job, f, request->threads);
  free(scene);
  if (job.write_error) ok = fail(error, "cannot write the rows: %s", strerror(job.write_error));
  if (ok && job.failures) ok = fail(error, "%d of %d runs failed", job.failures, job.count);
  return ok ? 0 : EXIT_BAD_SCENE;
}
