/* The searches are all the loop in search.c, each with its own frontier. */
#include "solve/search_events.h"
#include "solve/strategy.h"

enum {
    OF_ANY_SEARCH = SETTING_BIT(SETTING_ORDER) | SETTING_BIT(SETTING_CORNERS),
    OF_A_HEAP = OF_ANY_SEARCH | SETTING_BIT(SETTING_TIES),
};

const struct algorithm bfs_algorithm = {
    .id = ALGORITHM_BFS,
    .name = "bfs",
    .method = &search_method,
    .settings = OF_ANY_SEARCH,
    .data = &(const struct strategy){.frontier = FRONTIER_QUEUE},
};

const struct algorithm dfs_algorithm = {
    .id = ALGORITHM_DFS,
    .name = "dfs",
    .method = &search_method,
    .settings = OF_ANY_SEARCH | SETTING_BIT(SETTING_MARK),
    .data = &(const struct strategy){.frontier = FRONTIER_STACK},
};

const struct algorithm dijkstra_algorithm = {
    .id = ALGORITHM_DIJKSTRA,
    .name = "dijkstra",
    .other_name = "ucs",
    .method = &search_method,
    .settings = OF_A_HEAP,
    .data = &(const struct strategy){.frontier = FRONTIER_HEAP},
};

const struct algorithm astar_algorithm = {
    .id = ALGORITHM_ASTAR,
    .name = "astar",
    .other_name = "a*",
    .method = &search_method,
    .settings = OF_A_HEAP | SETTING_BIT(SETTING_HEURISTIC) | SETTING_BIT(SETTING_WEIGHT),
    .data = &(const struct strategy){.frontier = FRONTIER_HEAP, .estimates = true},
};

const struct algorithm jps_algorithm = {
    .id = ALGORITHM_JPS,
    .name = "jps",
    .method = &search_method,
    .settings = SETTING_BIT(SETTING_ORDER) | SETTING_BIT(SETTING_TIES),
    .data = &(const struct strategy){.frontier = FRONTIER_HEAP, .estimates = true, .jumps = true},
};

const struct algorithm greedy_algorithm = {
    .id = ALGORITHM_GREEDY,
    .name = "greedy",
    .method = &search_method,
    .settings = OF_A_HEAP | SETTING_BIT(SETTING_HEURISTIC),
    .data = &(const struct strategy){.frontier = FRONTIER_HEAP, .estimates = true, .greedy = true},
};

const struct algorithm bidirectional_algorithm = {
    .id = ALGORITHM_BIDIRECTIONAL,
    .name = "bidirectional",
    .method = &search_method,
    .settings = OF_ANY_SEARCH,
    .data = &(const struct strategy){.frontier = FRONTIER_QUEUE, .from_both_ends = true},
};
