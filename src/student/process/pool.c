#include "student/process/pool.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/parallel.h"

struct pool_job {
    pid_t process;
    bool is_done;
};

struct pool {
    const struct pool_jobs *jobs;
    struct pool_job *states;
    char *results; /* shared with the jobs' processes */
    size_t started, done, taken;
};

static bool start_job(struct pool *pool)
{
    const struct pool_jobs *jobs = pool->jobs;
    fflush(nullptr);
    pid_t process = fork();
    if (process == 0) {
        jobs->work(jobs->context, pool->started, pool->results + pool->started * jobs->result_size);
        _exit(0);
    }
    if (process > 0)
        pool->states[pool->started++].process = process;
    return process > 0;
}

static void await_job(struct pool *pool)
{
    const struct pool_jobs *jobs = pool->jobs;
    pid_t process = wait(nullptr);
    bool are_all_gone = process < 0 && errno == ECHILD;
    for (size_t i = pool->taken; i < pool->started; i++)
        if (!pool->states[i].is_done && (are_all_gone || pool->states[i].process == process)) {
            pool->states[i].is_done = true;
            pool->done++;
        }
    for (; pool->taken < pool->started && pool->states[pool->taken].is_done; pool->taken++)
        jobs->take(jobs->context, pool->taken, pool->results + pool->taken * jobs->result_size);
}

bool pool_run(const struct pool_jobs *jobs, struct error *error)
{
    size_t cores = parallel_core_count();
    size_t size = jobs->count * jobs->result_size;
    struct pool pool = {
        .jobs = jobs,
        .states = calloc(jobs->count, sizeof *pool.states),
        .results = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    bool goes_on = pool.states && pool.results != MAP_FAILED;
    if (!goes_on)
        error_no_memory(error);
    while (goes_on && pool.done < jobs->count) {
        bool has_room = pool.started < jobs->count &&
                        (pool.started == pool.done || pool.started - pool.done < cores);
        if (has_room && start_job(&pool))
            continue;
        goes_on = pool.started > pool.done ||
                  error_set(error, "cannot start a process: %s", strerror(errno));
        jobs->tick(jobs->context, pool.done);
        if (goes_on)
            await_job(&pool);
    }
    if (pool.results != MAP_FAILED)
        munmap(pool.results, size);
    free(pool.states);
    return goes_on;
}
