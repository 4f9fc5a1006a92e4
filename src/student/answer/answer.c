#include "student/answer/answer.h"

#include <stdlib.h>

/* Above the fit of any route that does not arrive. */
static const double ARRIVAL = 1e12;

void answer_destroy(struct answer *answer)
{
    route_destroy(&answer->route);
    free(answer->trace);
}

bool answer_draft_add(struct answer_draft *draft, struct point at)
{
    draft->is_too_long |= draft->candidate.count == ANSWER_MOST_CELLS;
    draft->is_out_of_memory |= !draft->is_too_long && !route_add(&draft->candidate, at);
    return !draft->is_too_long && !draft->is_out_of_memory;
}

/* Of routes that arrive with no marks left over, the cheapest fits best. Of the others, the one
 * with most legal moves, and more so if it has the right ends. */
static double fit_of(const struct answer_draft *draft, size_t stray_count)
{
    const struct route *route = &draft->candidate;
    size_t legal = 0;
    double cost = 0;
    bool sets_out = false;
    for (size_t i = 1; i < route->count; i++) {
        if (!move_is_legal(draft->maze, draft->options, route->cells[i - 1], route->cells[i]))
            continue;
        legal++;
        sets_out |= i == 1;
        cost += (double)move_cost(draft->maze, route->cells[i - 1], route->cells[i]) /
                (double)COST_UNIT;
    }
    struct point last = route->cells[route->count - 1];
    bool ends_well = maze_contains(draft->maze, last) && maze_is_exit(draft->maze, last);
    if (ends_well && legal + 1 == route->count)
        return (stray_count ? ARRIVAL / 2 : ARRIVAL) - cost;
    return (double)((1 + legal) * (1 + (size_t)sets_out + 2 * (size_t)ends_well));
}

bool answer_draft_offer(struct answer_draft *draft, enum route_form form, size_t stray_count)
{
    double fit = draft->candidate.count > 0 ? fit_of(draft, stray_count) : 0;
    bool is_best = fit > draft->best_fit;
    if (is_best) {
        struct route beaten = draft->answer->route;
        draft->answer->route = draft->candidate;
        draft->answer->form = form;
        draft->answer->stray_count = stray_count;
        draft->candidate = beaten;
        draft->best_fit = fit;
    }
    draft->candidate.count = 0;
    return is_best;
}
