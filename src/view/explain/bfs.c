#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"the queue begins with the start alone", 0},
    [SEARCH_TAKES] =
        {"it has waited longest, so no cell in the queue is fewer moves from the start", 3},
    [SEARCH_TAKES_IN_VAIN] = {"it has waited longest, but it has no new neighbour to add", 3},
    [SEARCH_QUEUES] = {"it is new, so it joins the back of the queue, behind all that are nearer",
                       6},
    [SEARCH_ARRIVES] = {"it is an exit, and every nearer cell has been expanded already", 4},
    SEARCH_TRACES_REASON,
    [SEARCH_SUCCEEDS] = {"cells were expanded nearest first, so no route has fewer moves", 7},
    SEARCH_FAILS_REASON("queue"),
};

const struct explanation bfs_explanation = {
    .title = "Breadth-first",
    .hue = HUE_BLUE,
    .about = "a queue, nearest first; a shortest route",
    .pseudocode =
        {
            "put the start in the queue",
            "repeat:",
            "  queue empty? no route",
            "  expand the oldest cell",
            "  an exit? stop",
            "  for each new neighbour:",
            "    add it to the back",
            "trace the route back",
        },
    .reasons = reasons,
};
