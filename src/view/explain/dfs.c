#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"the stack begins with the start alone", 0},
    [SEARCH_TAKES] =
        {"it is on top of the stack, so the newest branch is followed before any older one", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"it is on top but has no new neighbour, so the search falls back on older cells", 3},
    [SEARCH_QUEUES] = {"it is new, so it goes on top of the stack, ahead of all that wait", 6},
    [SEARCH_ARRIVES] = {"it is an exit, so the cells still on the stack are never tried", 4},
    SEARCH_TRACES_REASON,
    [SEARCH_SUCCEEDS] =
        {"this is the first route that it came upon, which need not be the shortest", 7},
    SEARCH_FAILS_REASON("stack"),
};

const struct explanation dfs_explanation = {
    .title = "Depth-first",
    .hue = HUE_ORANGE,
    .about = "a stack, newest first; any route",
    .pseudocode =
        {
            "put the start on the stack",
            "repeat:",
            "  stack empty? no route",
            "  take the newest cell",
            "  an exit? stop",
            "  for each new neighbour:",
            "    put it on top",
            "trace the route back",
        },
    .reasons = reasons,
};
