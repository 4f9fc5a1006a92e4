#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"the heap begins with the start, which costs nothing to reach", 0},
    [SEARCH_TAKES] = {"no waiting cell has a lower cost g, so no cheaper way to it can turn up", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"no waiting cell has a lower cost g, but it offers no neighbour a new or cheaper way", 3},
    [SEARCH_QUEUES] = {"it is new: its g is the cost so far plus the cost of moving into it", 5},
    SEARCH_LOWERS_REASON,
    [SEARCH_ARRIVES] = {"it is an exit, and every cheaper cell has been taken already", 4},
    SEARCH_TRACES_REASON,
    [SEARCH_SUCCEEDS] = {"cells were taken cheapest first, so no route costs less", 7},
    SEARCH_FAILS_REASON("heap"),
};

const struct explanation dijkstra_explanation = {
    .title = "Dijkstra",
    .hue = HUE_VIOLET,
    .about = "a heap, cheapest first; a cheapest route",
    .pseudocode =
        {
            "put the start in the heap",
            "repeat:",
            "  heap empty? no route",
            "  take the lowest cost g",
            "  an exit? stop",
            "  add each new neighbour",
            "  lower g where this is cheaper",
            "trace the route back",
        },
    .reasons = reasons,
};
