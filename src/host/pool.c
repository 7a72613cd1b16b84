// The pthread worker pool behind base/parallel.h. A build without threads starts no workers, and
// the owner does all the work.
#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "base/maths.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

// Within a frame jobs follow each other in microseconds, and waking a thread takes longer than
// that. So a thread looks this many times (some tens of microseconds) before it sleeps.
enum { LOOKS_BEFORE_SLEEP = 40000 };

// Items are claimed by counting `unclaimed` down. A successful claim keeps the job alive, since the
// owner waits for `unfinished`; the other fields may be read after a claim and only then.
typedef struct {
  Task task;
  void *context;
  // In the foreground the owner works from the front and the workers from the back, so from job to
  // job a thread tends to meet the data that is already in its cache. The background's items are
  // tiles, which all take from the front: memory is read faster forward.
  atomic_int front, back, unclaimed, unfinished;
  double busy_ms[MAX_THREADS];
} Job;

typedef struct {
  Pool *pool;
  pthread_t thread;
  int number;
} Worker;

struct Pool {
  Job foreground, background;
  atomic_int threads, sleepers;
  atomic_bool closing, owner_asleep;
  pthread_mutex_t lock;
  pthread_cond_t work_came, job_done;
  Worker workers[MAX_THREADS];
  int started;
  double parallel_ms;
};

double clock_ms(void) {
#ifdef __EMSCRIPTEN__
  return emscripten_get_now();
#else
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
#endif
}

static void wake(Pool *pool, pthread_cond_t *condition) {
  pthread_mutex_lock(&pool->lock);
  pthread_cond_broadcast(condition);
  pthread_mutex_unlock(&pool->lock);
}

static bool claim(Job *job) {
  int unclaimed = job->unclaimed;
  do {
    if (unclaimed == 0) return false;
  } while (!atomic_compare_exchange_weak(&job->unclaimed, &unclaimed, unclaimed - 1));
  return true;
}

// Runs items until none is left, or the foreground has some. They are timed and reported as one
// run: in a browser, reading the clock costs as much as a small item.
static bool run_items(Pool *pool, Job *job, int worker) {
  if (!claim(job)) return false;
  double began = clock_ms();
  const bool from_front = worker == 0 || job == &pool->background;
  int done = 0;
  do {
    job->task(job->context, from_front ? job->front++ : --job->back, worker);
    done++;
  } while ((job == &pool->foreground || pool->foreground.unclaimed == 0) && claim(job));
  job->busy_ms[worker] += clock_ms() - began;
  if (atomic_fetch_sub(&job->unfinished, done) == done && pool->owner_asleep)
    wake(pool, &pool->job_done);
  return true;
}

static bool is_wanted(const Pool *pool, int worker) {
  bool work = pool->foreground.unclaimed > 0 || pool->background.unclaimed > 0;
  return pool->closing || (work && worker < pool->threads);
}

static void wait_until_wanted(Pool *pool, int worker) {
  for (int look = 0; look < LOOKS_BEFORE_SLEEP && worker < pool->threads; look++)
    if (is_wanted(pool, worker)) return;
  pthread_mutex_lock(&pool->lock);
  pool->sleepers++;
  while (!is_wanted(pool, worker)) pthread_cond_wait(&pool->work_came, &pool->lock);
  pool->sleepers--;
  pthread_mutex_unlock(&pool->lock);
}

static void *work(void *argument) {
  Worker *self = argument;
  Pool *pool = self->pool;
  for (wait_until_wanted(pool, self->number); !pool->closing; wait_until_wanted(pool, self->number))
    if (!run_items(pool, &pool->foreground, self->number))
      run_items(pool, &pool->background, self->number);
  return NULL;
}

static void start(Pool *pool, Job *job, Task task, void *context, int count) {
  job->task = task;
  job->context = context;
  job->front = 0;
  for (int worker = 0; worker < pool->started; worker++) job->busy_ms[worker] = 0;
  job->back = job->unfinished = count;
  job->unclaimed = count;
  if (pool->threads > 1 && pool->sleepers > 0) wake(pool, &pool->work_came);
}

static void finish(Pool *pool, Job *job) {
  if (job->unfinished == 0) return;
  run_items(pool, job, 0);
  for (int look = 0; look < 4 * LOOKS_BEFORE_SLEEP && job->unfinished > 0; look++) continue;
  if (job->unfinished > 0) {
    pthread_mutex_lock(&pool->lock);
    pool->owner_asleep = true;
    while (job->unfinished > 0) pthread_cond_wait(&pool->job_done, &pool->lock);
    pool->owner_asleep = false;
    pthread_mutex_unlock(&pool->lock);
  }
}

static double busy_ms(const Pool *pool, const Job *job) {
  double sum = 0;
  for (int worker = 0; worker < pool->started; worker++) sum += job->busy_ms[worker];
  return sum;
}

void parallel_for(Pool *pool, Task task, void *context, int count) {
  if (count == 1) task(context, 0, 0);
  if (count <= 1) return;
  start(pool, &pool->foreground, task, context, count);
  finish(pool, &pool->foreground);
  if (count > 2) pool->parallel_ms += busy_ms(pool, &pool->foreground);
}

void background_start(Pool *pool, Task task, void *context, int count) {
  pool->parallel_ms += background_finish(pool);
  start(pool, &pool->background, task, context, count);
}

double background_finish(Pool *pool) {
  finish(pool, &pool->background);
  return busy_ms(pool, &pool->background);
}

Pool *pool_create(void) {
  Pool *pool = calloc(1, sizeof *pool);
  if (!pool) return NULL;
  pool->threads = pool->started = 1;
  pthread_mutex_init(&pool->lock, NULL);
  pthread_cond_init(&pool->work_came, NULL);
  pthread_cond_init(&pool->job_done, NULL);
  return pool;
}

void pool_set_threads(Pool *pool, int threads) {
  threads = clamp_int(threads, 1, MAX_THREADS);
  for (; pool->started < threads; pool->started++) {
    Worker *worker = &pool->workers[pool->started];
    *worker = (Worker){.pool = pool, .number = pool->started};
    if (pthread_create(&worker->thread, NULL, work, worker) != 0) break;
  }
  pool->threads = min_int(threads, pool->started);
}

int pool_threads(const Pool *pool) { return pool->threads; }

double pool_parallel_ms(const Pool *pool) { return pool->parallel_ms; }

void pool_destroy(Pool *pool) {
  if (!pool) return;
  background_finish(pool);
  pool->closing = true;
  wake(pool, &pool->work_came);
  for (int i = 1; i < pool->started; i++) pthread_join(pool->workers[i].thread, NULL);
  pthread_cond_destroy(&pool->work_came);
  pthread_cond_destroy(&pool->job_done);
  pthread_mutex_destroy(&pool->lock);
  free(pool);
}
