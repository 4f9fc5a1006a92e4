#include "replay/queue_log.h"

#include <stdlib.h>

#include "base/array.h"

#define MOST(bits) ((UINT64_C(1) << (bits)) - 1)

void queue_log_destroy(struct queue_log *log)
{
    free(log->items);
}

static bool make_room(struct queue_log *log)
{
    if (log->count + 1 < log->capacity)
        return log->count < MOST(SPOT_BITS); /* or else no link could name it */
    struct queuing *items =
        array_reserve(log->items, &log->capacity, log->count + 2, sizeof *items);
    if (items)
        log->items = items;
    return items != NULL;
}

static uint64_t at_most(uint64_t value, uint64_t most)
{
    return value < most ? value : most;
}

bool queue_log_add(struct queue_log *log, uint32_t *latest, struct tiling tiling,
                   const struct event *event)
{
    if (!make_room(log))
        return false;
    uint32_t spot = spot_of(tiling, event->at);
    log->items[++log->count] = (struct queuing){
        .step = event->step,
        .cost = at_most(event->cost, MOST(COST_BITS)) & MOST(COST_BITS),
        .estimate = at_most(event->estimate, MOST(ESTIMATE_BITS)) & MOST(ESTIMATE_BITS),
        .parent = spot_of(tiling, event->from) & MOST(SPOT_BITS),
        .link = (log->is_stack ? log->top : latest[spot]) & MOST(SPOT_BITS),
        .from_exit = event->from_exit,
    };
    latest[spot] = (uint32_t)log->count;
    log->top = spot;
    return true;
}
