#include "replay/offers.h"

#include <stdlib.h>

#include "base/array.h"

bool offers_reserve(struct offers *offers, size_t more)
{
    struct offer *items =
        array_reserve(offers->items, &offers->capacity, offers->count + 1 + more, sizeof *items);
    if (items)
        offers->items = items;
    return items != NULL;
}

void offers_finish(struct offers *offers)
{
    free(offers->items);
    free(offers->latest);
}

void offers_add(struct offers *offers, const struct event *event, uint32_t spot)
{
    offers->items[++offers->count] = (struct offer){
        .cost = event->cost,
        .estimate = event->estimate,
        .step = event->step,
        .link = (offers->is_stack ? offers->top : offers->latest[spot]) % (1U << SPOT_BITS),
        .from_x = (unsigned)(event->from.x - event->at.x + 1) % 4,
        .from_y = (unsigned)(event->from.y - event->at.y + 1) % 4,
        .from_exit = event->from_exit,
    };
    offers->latest[spot] = (uint32_t)offers->count;
    offers->top = spot;
}

void offers_take(struct offers *offers, uint32_t spot)
{
    if (offers->is_stack)
        offers->top = offers->items[offers->latest[spot]].link;
}
