#include "solve/search.h"

static const struct strategy strategy = {.frontier = FRONTIER_QUEUE};

const struct algorithm bfs_algorithm = {
    .id = ALGORITHM_BFS,
    .name = "bfs",
    .method = &search_method,
    .source = &strategy,
};
