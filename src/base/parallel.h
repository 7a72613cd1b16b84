// The worker pool and the clock, as the core sees them. host/pool.c provides both.
//
// A job is `count` independent items. Workers claim items from an atomic counter, so the result
// must not depend on who runs which. One thread owns a pool and makes all these calls.
#pragma once

typedef struct Pool Pool;
enum { MAX_THREADS = 64 };

// `worker` is 0 for the pool's owner and below MAX_THREADS for the others.
typedef void (*Task)(void *context, int item, int worker);

Pool *pool_create(void);
void pool_destroy(Pool *pool);
// Threads that take part, the owner included. Fewer are used if no more can be started.
void pool_set_threads(Pool *pool, int threads);
int pool_threads(const Pool *pool);

// Runs the job with the workers' help, and returns when it is done.
void parallel_for(Pool *pool, Task task, void *context, int count);

// Starts the one background job. Workers turn to it whenever parallel_for has nothing for them.
void background_start(Pool *pool, Task task, void *context, int count);
// Helps with what is left of it. Returns, when it is done, the time that all threads spent on it.
double background_finish(Pool *pool);

// A running total of the work that more threads would share: the time spent on background jobs, and
// on others of more than two items.
double pool_parallel_ms(const Pool *pool);

// A monotonic clock, for timing only: no result may depend on it.
double clock_ms(void);
