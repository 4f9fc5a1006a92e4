/* Every time that a search put a cell in its frontier, with the keys that it had there. */
#pragma once

#include "maze/tile.h"
#include "solve/event.h"

struct offer {
    uint64_t cost, estimate;
    uint32_t step;
    /* In a stack, the spot of the cell beneath. Otherwise the number of the offer for this cell
     * that it replaced. 0 for none. */
    uint32_t link : SPOT_BITS;
    uint32_t from_x : 2, from_y : 2; /* the way to the cell that it came from, plus 1 */
    uint32_t from_exit : 1;
};

struct offers {
    struct offer *items; /* numbered from 1 */
    size_t count, capacity;
    uint32_t *latest; /* the number of each spot's */
    bool is_stack;
    uint32_t top; /* the spot on top of a stack, as far as is recorded */
};

/* Returns false when memory runs out. */
bool offers_reserve(struct offers *offers, size_t more);
void offers_finish(struct offers *offers);

/* Take in an EVENT_QUEUE, for which there must be room, and an EVENT_TAKE. */
void offers_add(struct offers *offers, const struct event *event, uint32_t spot);
void offers_take(struct offers *offers, uint32_t spot);

static inline struct point offer_origin(const struct offer *offer, struct point at)
{
    return (struct point){at.x + offer->from_x - 1, at.y + offer->from_y - 1};
}
