/* What tells one search from another: the order in which cells leave its frontier. */
#pragma once

#include "solve/algorithm.h"

enum frontier_kind { FRONTIER_QUEUE, FRONTIER_STACK, FRONTIER_HEAP };

struct strategy {
    enum frontier_kind frontier; /* a heap counts costs, and the others count moves */
    bool estimates;
    bool greedy; /* goes by the estimate alone */
    bool from_both_ends;
};

/* It is the `data` of a search's algorithm. For any other algorithm this is all zero. */
static inline struct strategy search_strategy(const struct algorithm *algorithm)
{
    return algorithm->method->family == FAMILY_SEARCH ? *(const struct strategy *)algorithm->data
                                                      : (struct strategy){0};
}

/* A cell that waits in the frontier. */
struct frontier_entry {
    uint64_t cost, estimate; /* g and h, in COST_UNITs */
    uint32_t order;          /* later entries have higher numbers */
    uint32_t cell;
};

/* The order of a heap: the lowest f = g + h, then the lowest h, then the first to be queued. */
static inline bool heap_precedes(const struct frontier_entry *a, const struct frontier_entry *b,
                                 bool greedy)
{
    uint64_t f_a = (greedy ? 0 : a->cost) + a->estimate;
    uint64_t f_b = (greedy ? 0 : b->cost) + b->estimate;
    /* Adding 1 turns < into <=, so each comparison breaks the next one's ties with no branch. */
    bool wins_on_order = a->order < b->order;
    bool wins_on_estimate = a->estimate < b->estimate + wins_on_order;
    return f_a < f_b + wins_on_estimate;
}

/* Whether `a` is taken before `b`. They must wait in the same half of the search. */
static inline bool search_precedes(const struct algorithm *algorithm, struct frontier_entry a,
                                   struct frontier_entry b)
{
    struct strategy strategy = search_strategy(algorithm);
    if (strategy.frontier == FRONTIER_HEAP)
        return heap_precedes(&a, &b, strategy.greedy);
    return strategy.frontier == FRONTIER_QUEUE ? a.order < b.order : a.order > b.order;
}
