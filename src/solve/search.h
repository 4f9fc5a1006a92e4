/* One search with different frontiers. A step takes a cell from the frontier and queues its
 * neighbours: north, east, south, west, then north-east, south-east, south-west, north-west. */
#pragma once

#include "solve/algorithm.h"

/* The `variant` of an algorithm. */
enum search_kind {
    SEARCH_BFS,
    SEARCH_DFS,
    SEARCH_DIJKSTRA,
    SEARCH_ASTAR,
    SEARCH_GREEDY,
    SEARCH_BIDIRECTIONAL,
};

enum frontier_kind { FRONTIER_QUEUE, FRONTIER_STACK, FRONTIER_HEAP };

enum frontier_kind search_frontier(const struct algorithm *algorithm);

/* Whether it is guided by a heuristic. */
bool search_estimates(const struct algorithm *algorithm);

/* A cell in the frontier, as its latest EVENT_QUEUE left it. `order` numbers those events. */
struct waiting {
    uint64_t cost, estimate;
    uint32_t order;
};

/* Whether `a` is taken before `b`. They must wait in the same half of the search. */
bool search_precedes(const struct algorithm *algorithm, struct waiting a, struct waiting b);

extern const struct method search_method;
