#include "solve/search.h"

static const struct strategy strategy = {.frontier = FRONTIER_HEAP, .estimates = true};

const struct algorithm astar_algorithm = {
    .id = ALGORITHM_ASTAR,
    .name = "astar",
    .method = &search_method,
    .source = &strategy,
};
