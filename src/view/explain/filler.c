#include "solve/filler.h"
#include "view/explain/explanation.h"

static const struct reason reasons[] = {
    [FILLER_STARTS] =
        {"it sees the whole maze from above, and will never fill the start or an exit", 0},
    [FILLER_FINDS] = {"it has at most one way out, so no route can pass through it", 2},
    [FILLER_FOLLOWS] = {"filling its neighbour has made it a dead end too", 4},
    [FILLER_TRACES] =
        {"no dead end is left, and this cell is on a shortest way through what remains", 6},
    [FILLER_SUCCEEDS] =
        {"no filled cell could be on a route, so this one is the shortest in the whole maze", 6},
    [FILLER_FAILS] = {"no dead end is left, and what remains does not join the start to an exit",
                      5},
};

const struct explanation filler_explanation = {
    .title = "Dead ends",
    .hue = HUE_OLIVE,
    .about = "fills dead ends until the routes are left",
    .pseudocode =
        {
            "keep the start and the exits",
            "for each cell, row by row:",
            "  a dead end? fill it",
            "  while the next is one too:",
            "    fill that",
            "ends not joined? no route",
            "take the shortest way left",
        },
    .reasons = reasons,
};
