#include "solve/search.h"

static const struct strategy strategy = {.frontier = FRONTIER_QUEUE, .from_both_ends = true};

const struct algorithm bidirectional_algorithm = {
    .id = ALGORITHM_BIDIRECTIONAL,
    .name = "bidirectional",
    .method = &search_method,
    .source = &strategy,
};
