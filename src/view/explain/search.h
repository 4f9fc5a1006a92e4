/* The reasons that several searches share. */
#pragma once

#include "solve/search_events.h"
#include "view/explain/explanation.h"

/* The searches from the start alone have the same lines in the same places. */
#define SEARCH_TRACES_REASON                                                                       \
    [SEARCH_TRACES] = {"each cell remembers its parent, and the parents lead back to the start", 7}
#define SEARCH_FAILS_REASON(frontier)                                                              \
    [SEARCH_FAILS] = {"the " frontier " is empty and no exit was reached, so there is no route", 2}
#define SEARCH_LOWERS_REASON                                                                       \
    [SEARCH_REQUEUES] = {                                                                          \
        "this way to it is cheaper than the one known, so its g falls and it gets a new parent",   \
        6}

/* Of a search with a priority queue. */
#define HEAP_PSEUDOCODE(take, seventh)                                                             \
    {"put the start in the frontier",                                                              \
     "repeat:",                                                                                    \
     "  frontier empty? no route",                                                                 \
     take,                                                                                         \
     "  an exit? stop",                                                                            \
     "  add each new neighbour",                                                                   \
     seventh,                                                                                      \
     "trace the route back"}
#define LOWERING_LINE "  lower g where this is cheaper"
