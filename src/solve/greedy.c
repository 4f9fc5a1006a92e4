#include "solve/search.h"

static const struct strategy strategy = {
    .frontier = FRONTIER_HEAP, .estimates = true, .greedy = true};

const struct algorithm greedy_algorithm = {
    .id = ALGORITHM_GREEDY,
    .name = "greedy",
    .method = &search_method,
    .source = &strategy,
};
