#include "replay/queue_log.h"

#include <stdlib.h>

#include "base/array.h"

void queue_log_destroy(struct queue_log *log)
{
    free(log->items);
}

bool queue_log_grow(struct queue_log *log)
{
    /* Doubling must not make room for more than a link can number. */
    if (2 * log->capacity > MOST_IN(SPOT_BITS) + 1)
        return false;
    struct queuing *items =
        array_reserve(log->items, &log->capacity, log->count + 2, sizeof *items);
    if (items)
        log->items = items;
    return items != nullptr;
}
