/* One search with different frontiers. A step takes a cell from the frontier and queues its
 * neighbours: north, east, south, west, then north-east, south-east, south-west, north-west. */
#pragma once

#include "solve/algorithm.h"

enum frontier_kind { FRONTIER_QUEUE, FRONTIER_STACK, FRONTIER_HEAP };

/* All that tells one search from another. */
struct strategy {
    enum frontier_kind frontier; /* a heap counts costs, and the others count moves */
    bool estimates;
    bool greedy; /* goes by the estimate alone */
    bool from_both_ends;
};

/* It is the `source` of a search's algorithm. For any other algorithm this is all zero. */
struct strategy search_strategy(const struct algorithm *algorithm);

/* A cell in the frontier, as its latest EVENT_QUEUE left it. `order` numbers those events. */
struct waiting {
    uint64_t cost, estimate;
    uint32_t order;
};

/* Whether `a` is taken before `b`. They must wait in the same half of the search. */
bool search_precedes(const struct algorithm *algorithm, struct waiting a, struct waiting b);

extern const struct method search_method;

enum search_reason {
    SEARCH_SEEDS,
    SEARCH_TAKES,
    SEARCH_TAKES_IN_VAIN, /* and queues nothing */
    SEARCH_QUEUES,
    SEARCH_ARRIVES,
    SEARCH_TRACES,
    SEARCH_SUCCEEDS,
    SEARCH_FAILS,
    /* Only some searches have these. */
    SEARCH_LOWERS,
    SEARCH_SEEDS_EXIT,
    SEARCH_TAKES_FROM_EXIT,
    SEARCH_MEETS,
};
