#include "solve/search_events.h"
#include "view/explain/explanation.h"

static const struct reason reasons[] = {
    [SEARCH_SEEDS] = {"one queue begins with the start", 0},
    [SEARCH_SEEDS_EXIT] = {"the start has one queue, and the other begins with every exit", 0},
    [SEARCH_TAKES] =
        {"the start's half has its turn for a whole ring, and this cell has waited longest there",
         3},
    [SEARCH_TAKES_FROM_EXIT] =
        {"the exit's half has its turn for a whole ring, and this cell has waited longest there",
         3},
    [SEARCH_TAKES_IN_VAIN] =
        {"it has waited longest in its half, but it has no new neighbour to add", 3},
    [SEARCH_QUEUES] = {"neither half has seen it, so it joins the queue of the half that found it",
                       6},
    [SEARCH_MEETS] = {"a neighbour belongs to the other half, so the halves have met", 4},
    [SEARCH_ARRIVES] = {"the start is itself an exit, so the halves have met already", 4},
    [SEARCH_TRACES] =
        {"each half remembers its way to the meeting, and together they make the route", 7},
    [SEARCH_SUCCEEDS] =
        {"the halves grew by whole rings, so their first meeting lies on a shortest route", 7},
    [SEARCH_FAILS] =
        {"one half has run out of cells without meeting the other, so there is no route", 2},
};

const struct explanation bidirectional_explanation = {
    .title = "Bidirectional",
    .hue = HUE_OLIVE,
    .about = "a queue from each end; a shortest route",
    .pseudocode =
        {
            "queue the start; queue the exits",
            "each half in turn, for a ring:",
            "  its queue empty? no route",
            "  expand its oldest cell",
            "  beside the other half? stop",
            "  for each new neighbour:",
            "    add it to the back",
            "join the halves into a route",
        },
    .reasons = reasons,
};
