#include "view/explain/search.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"the priority queue begins with the start, whose f is all estimate", 0},
    [SEARCH_TAKES] =
        {"it has the lowest f, and scans ahead for jump points, where a route may have to turn", 3},
    [SEARCH_TAKES_IN_VAIN] =
        {"it has the lowest f, but its scans find no jump point that is new or cheaper", 5},
    [SEARCH_QUEUES] =
        {"a scan stops here, at an exit or the end of a wall, or where a branch of it sees one", 6},
    SEARCH_LOWERS_REASON,
    [SEARCH_ARRIVES] = {"it is an exit, and no cell in the frontier has a lower f", 4},
    [SEARCH_TRACES] = {"straight lines lead from each jump point to its parent, back to the start",
                       7},
    [SEARCH_SUCCEEDS] = {"the routes that it skipped were no cheaper, so this is a cheapest route",
                         7},
    SEARCH_FAILS_REASON("priority queue"),
};

const struct explanation jps_explanation = {
    .title = "Jump-point",
    .hue = HUE_OLIVE,
    .about = "A* that skips to where routes turn",
    .pseudocode = {"put the start in the frontier", "repeat:", "  frontier empty? no route",
                   "  expand the lowest f = g + h", "  an exit? stop",
                   "  scan ahead and round corners", "  add each jump point found",
                   "trace the route back"},
    .reasons = reasons,
};
