#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"the priority queue begins with the start, which costs nothing to reach", 0},
    [SEARCH_TAKES] = {"it has the lowest path cost g, so no cheaper way to it can turn up", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"it has the lowest path cost g, but offers no neighbour a new or cheaper way", 3},
    [SEARCH_QUEUES] = {"it is new: its g is the cost so far plus the cost of moving into it", 5},
    SEARCH_LOWERS_REASON,
    [SEARCH_ARRIVES] = {"it is an exit, and every cheaper cell has been expanded already", 4},
    SEARCH_TRACES_REASON,
    [SEARCH_SUCCEEDS] = {"cells were expanded cheapest first, so no route costs less", 7},
    SEARCH_FAILS_REASON("priority queue"),
};

const struct explanation dijkstra_explanation = {
    .title = "Dijkstra",
    .hue = HUE_VIOLET,
    .about = "lowest cost first; a cheapest route",
    .pseudocode = HEAP_PSEUDOCODE("  expand the lowest cost g", LOWERING_LINE),
    .reasons = reasons,
};
