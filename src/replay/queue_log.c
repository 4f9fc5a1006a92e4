#include "replay/queue_log.h"

#include <stdlib.h>

#include "base/array.h"

void queue_log_destroy(struct queue_log *log)
{
    free(log->items);
}

bool queue_log_reserve(struct queue_log *log, size_t more)
{
    if (log->count + more > MOST_IN(SPOT_BITS)) /* a link could not number them */
        return false;
    struct queuing *items =
        array_reserve(log->items, &log->capacity, log->count + more + 1, sizeof *items);
    if (items)
        log->items = items;
    return items != nullptr;
}
