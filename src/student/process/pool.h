/* Does many jobs, each in a process of its own and as many at once as there are cores. */
#pragma once

#include <stddef.h>

#include "base/error.h"

struct pool_jobs {
    size_t count, result_size;
    /* In the job's process. The result begins as zeros, and stays so if that process is killed. */
    void (*work)(void *context, size_t index, void *result);
    /* In the caller's: each result in the order of the jobs, and how many are done. */
    void (*take)(void *context, size_t index, const void *result);
    void (*tick)(void *context, size_t done);
    void *context;
};

bool pool_run(const struct pool_jobs *jobs, struct error *error);
