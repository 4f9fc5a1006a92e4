#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"the heap begins with the start alone", 0},
    [SEARCH_TAKES] =
        {"no waiting cell looks nearer to an exit, and the cost of getting there is ignored", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"no waiting cell looks nearer to an exit, but it has no new neighbour to add", 3},
    [SEARCH_QUEUES] =
        {"it is new, and waits by h alone: a guess at what is left, as if there were no walls", 6},
    [SEARCH_ARRIVES] = {"it is an exit, so the cells still in the heap are never tried", 4},
    SEARCH_TRACES_REASON,
    [SEARCH_SUCCEEDS] =
        {"it never weighed the way already gone, so the route need not be shortest or cheapest", 7},
    SEARCH_FAILS_REASON("heap"),
};

const struct explanation greedy_explanation = {
    .title = "Greedy",
    .hue = HUE_ROSE,
    .about = "heads for what looks nearest; any route",
    .pseudocode =
        {
            "put the start in the heap",
            "repeat:",
            "  heap empty? no route",
            "  take the lowest estimate h",
            "  an exit? stop",
            "  for each new neighbour:",
            "    add it with its h",
            "trace the route back",
        },
    .reasons = reasons,
};
