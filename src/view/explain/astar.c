#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] =
        {"the heap begins with the start: nothing is spent yet, so its f is all estimate", 0},
    [SEARCH_TAKES] =
        {"no waiting cell has a lower f, the cost so far plus the estimate of what is left", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"no waiting cell has a lower f, but it offers no neighbour a new or cheaper way", 3},
    [SEARCH_QUEUES] = {"it is new: g is the cost of getting there, and h guesses the rest as if "
                       "there were no walls",
                       5},
    SEARCH_LOWERS_REASON,
    [SEARCH_ARRIVES] = {"it is an exit, and no waiting cell promises a cheaper route", 4},
    SEARCH_TRACES_REASON,
    [SEARCH_SUCCEEDS] =
        {"no waiting cell promised less, so unless h overestimates, no route is cheaper", 7},
    SEARCH_FAILS_REASON("heap"),
};

const struct explanation astar_explanation = {
    .title = "A*",
    .hue = HUE_GREEN,
    .about = "cost plus an estimate; a cheapest route",
    .pseudocode =
        {
            "put the start in the heap",
            "repeat:",
            "  heap empty? no route",
            "  take the lowest f = g + h",
            "  an exit? stop",
            "  add each new neighbour",
            "  lower g where this is cheaper",
            "trace the route back",
        },
    .reasons = reasons,
};
