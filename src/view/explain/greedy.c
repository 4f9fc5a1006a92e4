#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"the priority queue begins with the start alone", 0},
    [SEARCH_TAKES] = {"it has the lowest estimate h, and the cost of getting there is ignored", 3},
    [SEARCH_TAKES_IN_VAIN] = {"it has the lowest estimate h, but no new neighbour to add", 3},
    [SEARCH_QUEUES] =
        {"it is new, and waits by h alone: an estimate of what is left, as if there were no walls",
         5},
    [SEARCH_ARRIVES] = {"it is an exit, so the cells still in the frontier are never expanded", 4},
    SEARCH_TRACES_REASON,
    [SEARCH_SUCCEEDS] =
        {"it never weighed the way already gone, so the route need not be shortest or cheapest", 7},
    SEARCH_FAILS_REASON("priority queue"),
};

const struct explanation greedy_explanation = {
    .title = "Greedy",
    .hue = HUE_ROSE,
    .about = "heads for what looks nearest; any route",
    .pseudocode = HEAP_PSEUDOCODE("  expand the lowest estimate h", "    with its h"),
    .reasons = reasons,
};
