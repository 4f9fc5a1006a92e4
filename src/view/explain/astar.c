#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"the priority queue begins with the start, whose f is all estimate", 0},
    [SEARCH_TAKES] = {"it has the lowest f, the cost so far plus the estimate of what is left", 3},
    [SEARCH_TAKES_IN_VAIN] = {"it has the lowest f, but offers no neighbour a new or cheaper way",
                              3},
    [SEARCH_QUEUES] = {"it is new: g is the cost of getting there, and h estimates the rest as if "
                       "there were no walls",
                       5},
    SEARCH_LOWERS_REASON,
    [SEARCH_ARRIVES] = {"it is an exit, and no cell in the frontier has a lower f", 4},
    SEARCH_TRACES_REASON,
    [SEARCH_SUCCEEDS] =
        {"h is admissible: it never overestimates, so no route is cheaper than this one", 7},
    SEARCH_FAILS_REASON("priority queue"),
};

extern const struct explanation astar_explanation;

static const struct explanation weighted = {
    .pseudocode = HEAP_PSEUDOCODE("  expand the lowest g + w * h", LOWERING_LINE),
    .reasons = reasons,
};

static const struct explanation *with_options(const struct solve_options *options)
{
    return setting_of(options, SETTING_WEIGHT) == WEIGHT_UNIT ? &astar_explanation : &weighted;
}

const struct explanation astar_explanation = {
    .title = "A*",
    .hue = HUE_GREEN,
    .about = "cost plus an estimate; a cheapest route",
    .pseudocode = HEAP_PSEUDOCODE("  expand the lowest f = g + h", LOWERING_LINE),
    .with_options = with_options,
    .reasons = reasons,
};
