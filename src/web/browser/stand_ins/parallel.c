/* A page has one thread. */
#include "base/parallel.h"

size_t parallel_core_count(void)
{
    return 1;
}

void parallel_run(size_t count, parallel_job *job, void *context)
{
    for (size_t index = 0; index < count; index++)
        job(context, index, 0);
}
