/* The searches are all the loop in search.c, each with its own frontier. */
#include "solve/search_events.h"
#include "solve/strategy.h"

const struct algorithm bfs_algorithm = {
    .id = ALGORITHM_BFS,
    .name = "bfs",
    .method = &search_method,
    .data = &(const struct strategy){.frontier = FRONTIER_QUEUE},
};

const struct algorithm dfs_algorithm = {
    .id = ALGORITHM_DFS,
    .name = "dfs",
    .method = &search_method,
    .data = &(const struct strategy){.frontier = FRONTIER_STACK},
};

const struct algorithm dijkstra_algorithm = {
    .id = ALGORITHM_DIJKSTRA,
    .name = "dijkstra",
    .method = &search_method,
    .data = &(const struct strategy){.frontier = FRONTIER_HEAP},
};

const struct algorithm astar_algorithm = {
    .id = ALGORITHM_ASTAR,
    .name = "astar",
    .method = &search_method,
    .data = &(const struct strategy){.frontier = FRONTIER_HEAP, .estimates = true},
};

const struct algorithm greedy_algorithm = {
    .id = ALGORITHM_GREEDY,
    .name = "greedy",
    .method = &search_method,
    .data = &(const struct strategy){.frontier = FRONTIER_HEAP, .estimates = true, .greedy = true},
};

const struct algorithm bidirectional_algorithm = {
    .id = ALGORITHM_BIDIRECTIONAL,
    .name = "bidirectional",
    .method = &search_method,
    .data = &(const struct strategy){.frontier = FRONTIER_QUEUE, .from_both_ends = true},
};
