/* Every EVENT_QUEUE of a recording, with the keys and the parent that it gave its cell. Private to
 * replay/. */
#pragma once

#include "maze/tile.h"
#include "solve/event.h"

/* Enough for any route and any distance in the largest maze. A greater key is stored as the most
 * that fits. */
enum { COST_BITS = 59, ESTIMATE_BITS = 46 };

/* These are most of a search's memory, so they are packed into 24 bytes. */
struct __attribute__((packed)) queuing {
    uint32_t step;
    uint64_t cost : COST_BITS;
    uint64_t estimate : ESTIMATE_BITS;
    uint32_t parent : SPOT_BITS;
    /* In a stack, the spot of the cell beneath. Otherwise the number of this cell's queuing before
     * this one. 0 for none. */
    uint32_t link : SPOT_BITS;
    uint32_t from_exit : 1;
};

/* Zero it, and set `is_stack`. */
struct queue_log {
    struct queuing *items; /* numbered from 1 */
    size_t count, capacity;
    bool is_stack;
    uint32_t top; /* the spot on top of a stack, as far as is recorded */
};

void queue_log_destroy(struct queue_log *log);

/* Adds an EVENT_QUEUE whose cells are in the maze. `latest` holds the number of each spot's latest
 * queuing. Returns false when memory runs out. */
bool queue_log_add(struct queue_log *log, uint32_t *latest, struct tiling tiling,
                   const struct event *event);

/* Notes that the cell with this queuing has left the frontier. */
static inline void queue_log_take(struct queue_log *log, uint32_t number)
{
    if (log->is_stack)
        log->top = log->items[number].link;
}
