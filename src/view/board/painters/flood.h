/* What the painters of the wave and the searches have in common: a gradient and a route. */
#pragma once

#include "view/board/layer.h"

/* Where the latest event was, or the start once the flood has died out. */
struct point flood_head(const struct run *run);

/* How many steps the gradient should stand for. */
uint64_t flood_span(const struct run *run);

static inline struct fill flood_block_fill(const struct layer *layer, struct summary marks)
{
    if (marks.route)
        return (struct fill){ROLE_ROUTE, STATE_ON_ROUTE};
    if (!marks.covered || layer->route_only)
        return (struct fill){0};
    if (marks.waiting)
        return (struct fill){ROLE_WAITING, STATE_WAITING};
    /* Under other layers the gradient keeps to its pale end. */
    uint64_t bands = layer->is_shared ? GRADIENT_COUNT - 2 : GRADIENT_COUNT;
    uint64_t span = layer->flood.span;
    uint64_t band = (marks.first_step < span ? marks.first_step : span) * bands / (span + 1);
    return (struct fill){(enum role)(ROLE_GRADIENT + band), STATE_REACHED};
}
