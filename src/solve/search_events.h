/* The method of the searches. A step takes a cell from the frontier and queues its neighbours. */
#pragma once

#include "solve/algorithm.h"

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
    SEARCH_REQUEUES, /* a cell that is waiting already */
    SEARCH_SEEDS_EXIT,
    SEARCH_TAKES_FROM_EXIT,
    SEARCH_MEETS,
};
