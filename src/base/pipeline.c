#include "base/pipeline.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/parallel.h"

struct flow {
    const struct pipeline *pipeline;
    atomic_bool has_failed;

    pthread_mutex_t reading; /* guards the next three */
    size_t read_count;
    size_t awaited; /* how many must be written before the next is read */
    bool has_ended;

    pthread_mutex_t writing; /* is held to change the next, or to wait for it */
    atomic_size_t written_count;
    pthread_cond_t written;
};

static void await_written(struct flow *flow, size_t count)
{
    pthread_mutex_lock(&flow->writing);
    while (flow->written_count < count)
        pthread_cond_wait(&flow->written, &flow->writing);
    pthread_mutex_unlock(&flow->writing);
}

/* Returns false if there is no more to read. */
static bool read_batch(struct flow *flow, size_t slot, size_t *number)
{
    pthread_mutex_lock(&flow->reading);
    await_written(flow, flow->awaited);
    bool has_batch = !flow->has_ended && !flow->has_failed;
    if (has_batch) {
        struct pipeline_batch batch = flow->pipeline->read(flow->pipeline->context, slot);
        *number = flow->read_count++;
        flow->has_ended = batch.is_last;
        if (batch.is_large) {
            flow->awaited = flow->read_count;
            await_written(flow, *number);
        }
    }
    pthread_mutex_unlock(&flow->reading);
    return has_batch;
}

static void finish_batch(struct flow *flow, size_t slot, size_t number)
{
    const struct pipeline *pipeline = flow->pipeline;
    if (!flow->has_failed)
        pipeline->work(pipeline->context, slot, flow->written_count == number && !flow->has_failed);
    await_written(flow, number);
    if (!flow->has_failed && !pipeline->write(pipeline->context, slot))
        flow->has_failed = true;
    pthread_mutex_lock(&flow->writing);
    flow->written_count++;
    pthread_cond_broadcast(&flow->written);
    pthread_mutex_unlock(&flow->writing);
}

/* The first batch is waiting in slot 0. */
static void serve_slot(void *context, size_t slot, size_t)
{
    struct flow *flow = context;
    if (slot == 0)
        finish_batch(flow, slot, 0);
    for (size_t number = 0; read_batch(flow, slot, &number);)
        finish_batch(flow, slot, number);
}

bool pipeline_run(const struct pipeline *pipeline)
{
    struct flow flow = {.pipeline = pipeline,
                        .reading = PTHREAD_MUTEX_INITIALIZER,
                        .writing = PTHREAD_MUTEX_INITIALIZER,
                        .written = PTHREAD_COND_INITIALIZER};
    size_t first = 0;
    read_batch(&flow, 0, &first);
    parallel_run(flow.has_ended ? 1 : pipeline->slot_count, serve_slot, &flow);
    pthread_cond_destroy(&flow.written);
    pthread_mutex_destroy(&flow.writing);
    pthread_mutex_destroy(&flow.reading);
    return !flow.has_failed;
}
