/* How each algorithm explains itself: its pseudocode, and the reasons that its events can give. */
#pragma once

#include "solve/algorithm.h"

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

enum rover_reason { ROVER_STARTS, ROVER_ARRIVES, ROVER_IS_SHUT_IN, ROVER_REASON_COUNT };

enum tremaux_reason {
    TREMAUX_EXPLORES = ROVER_REASON_COUNT,
    TREMAUX_TURNS_BACK,
    TREMAUX_LEAVES_DEAD_END,
    TREMAUX_RETREATS,
    TREMAUX_FAILS,
};

enum pledge_reason {
    PLEDGE_GOES_STRAIGHT = ROVER_REASON_COUNT,
    PLEDGE_MEETS_WALL,
    PLEDGE_FOLLOWS, /* one for each of the hand's four tries */
    PLEDGE_LETS_GO = PLEDGE_FOLLOWS + DIRECTION_COUNT,
    PLEDGE_LOOPS,
    PLEDGE_GIVES_UP,
};

enum filler_reason {
    FILLER_STARTS,
    FILLER_FINDS,
    FILLER_FOLLOWS,
    FILLER_TRACES,
    FILLER_SUCCEEDS,
    FILLER_FAILS,
};

extern const struct explanation left_explanation, right_explanation, wave_explanation,
    bfs_explanation, dfs_explanation, dijkstra_explanation, astar_explanation, greedy_explanation,
    bidirectional_explanation, tremaux_explanation, pledge_explanation, filler_explanation;
