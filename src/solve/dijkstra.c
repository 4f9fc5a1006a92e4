#include "solve/search.h"

static const struct strategy strategy = {.frontier = FRONTIER_HEAP};

const struct algorithm dijkstra_algorithm = {
    .id = ALGORITHM_DIJKSTRA,
    .name = "dijkstra",
    .method = &search_method,
    .source = &strategy,
};
