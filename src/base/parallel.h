/* Does many jobs in threads, on all the cores that the process may use. */
#pragma once

#include <stddef.h>

enum { PARALLEL_MAX_WORKERS = 64 };

/* Those that the process may use, which `taskset` can narrow. At least 1. */
size_t parallel_core_count(void);

/* `worker` is less than PARALLEL_MAX_WORKERS, and no two jobs have the same one at once. */
typedef void parallel_job(void *context, size_t index, size_t worker);

/* Does each job from 0 to `count` - 1 and returns when all are done. They begin in that order. The
 * caller's thread is worker 0, and does them all if no other can be started. */
void parallel_run(size_t count, parallel_job *job, void *context);
