#include "solve/search.h"

static const struct strategy strategy = {.frontier = FRONTIER_STACK};

const struct algorithm dfs_algorithm = {
    .id = ALGORITHM_DFS,
    .name = "dfs",
    .method = &search_method,
    .source = &strategy,
};
