/* For sched_getaffinity. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

struct jobs {
    size_t count;
    parallel_job *job;
    void *context;
    atomic_size_t next;
};

struct worker {
    struct jobs *jobs;
    size_t index;
    pthread_t thread;
};

size_t parallel_core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (size_t)online : 1;
}

static void *work(void *argument)
{
    const struct worker *worker = argument;
    struct jobs *jobs = worker->jobs;
    for (size_t index = jobs->next++; index < jobs->count; index = jobs->next++)
        jobs->job(jobs->context, index, worker->index);
    return nullptr;
}

void parallel_run(size_t count, parallel_job *job, void *context)
{
    struct jobs jobs = {.count = count, .job = job, .context = context};
    struct worker workers[PARALLEL_MAX_WORKERS] = {{.jobs = &jobs}};
    size_t cores = parallel_core_count();
    size_t started = 1;
    for (; started < count && started < cores && started < PARALLEL_MAX_WORKERS; started++) {
        workers[started] = (struct worker){.jobs = &jobs, .index = started};
        if (pthread_create(&workers[started].thread, nullptr, work, &workers[started]) != 0)
            break;
    }
    work(&workers[0]);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, nullptr);
}
