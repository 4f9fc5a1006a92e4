/* Each time that a search queued a cell, with the keys and the parent that it gave it. Private to
 * replay/. */
#pragma once

#include "maze/tile.h"
#include "solve/event.h"

enum {
    ESTIMATE_BITS = 43, /* for any distance in the largest maze */
    STEP_BITS = 30,     /* for more steps than fit in memory */
    BIT_BITS = 6,       /* of a spot, those that tell the cell in its tile */
};

#define MOST_IN(bits) ((UINT64_C(1) << (bits)) - 1)

/* These are most of a search's memory. The parent's spot is split so that they take four words. */
struct queuing {
    uint64_t cost;
    uint64_t estimate : ESTIMATE_BITS;
    uint64_t parent_tile : SPOT_BITS - BIT_BITS;
    uint64_t step : STEP_BITS;
    uint64_t parent_bit : BIT_BITS;
    uint64_t from_exit : 1;
    uint64_t before : SPOT_BITS; /* the number of this cell's queuing before this one, or 0 */
    uint32_t beneath;            /* in a stack, the spot of the cell below it, or 0 */
    uint32_t taken;              /* numbers the cells as they leave, from 1; 0 until then */
};

/* Zero it. */
struct queue_log {
    struct queuing *items; /* numbered from 1 */
    size_t count, capacity;
    uint32_t top,
        taken; /* as far as is recorded: the spot on top of a stack, and how many have left */
};

void queue_log_destroy(struct queue_log *log);

/* Makes room for so many more. Returns false when memory runs out. */
bool queue_log_reserve(struct queue_log *log, size_t more);

static inline uint32_t queuing_parent(const struct queuing *queuing)
{
    return (uint32_t)queuing->parent_tile * TILE_CELLS + (uint32_t)queuing->parent_bit;
}

/* Where and when a cell is queued, in the recording's own terms. */
struct queuing_place {
    uint32_t spot, parent, step;
    uint32_t before; /* the number of the cell's latest queuing, or 0 */
};

/* Returns the new queuing's number. An estimate that is too great is stored as the most that fits.
 */
static inline uint32_t queue_log_add(struct queue_log *log, const struct event *event,
                                     struct queuing_place place)
{
    uint64_t most = MOST_IN(ESTIMATE_BITS);
    log->items[++log->count] = (struct queuing){
        .cost = event->cost,
        .estimate = (event->estimate < most ? event->estimate : most) & MOST_IN(ESTIMATE_BITS),
        .parent_tile = place.parent / TILE_CELLS & MOST_IN(SPOT_BITS - BIT_BITS),
        .step = place.step & MOST_IN(STEP_BITS),
        .parent_bit = place.parent % TILE_CELLS,
        .from_exit = event->from_exit,
        .before = place.before & MOST_IN(SPOT_BITS),
        .beneath = log->top,
    };
    log->top = place.spot;
    return (uint32_t)log->count;
}

/* Notes that the cell with this queuing has left the frontier. */
static inline void queue_log_take(struct queue_log *log, uint32_t number)
{
    log->items[number].taken = ++log->taken;
    log->top = log->items[number].beneath;
}
