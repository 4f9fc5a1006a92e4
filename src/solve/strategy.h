/* What tells one search from another: the order in which cells leave its frontier. */
#pragma once

#include "solve/algorithm.h"

enum frontier_kind { FRONTIER_QUEUE, FRONTIER_STACK, FRONTIER_HEAP };

struct strategy {
    enum frontier_kind frontier; /* a heap counts costs, and the others count moves */
    bool estimates;
    bool greedy; /* goes by the estimate alone */
    bool from_both_ends;
    bool jumps; /* queues jump points, and not neighbours */
};

/* It is the `data` of a search's algorithm. For any other algorithm this is all zero. */
static inline struct strategy search_strategy(const struct algorithm *algorithm)
{
    return algorithm->method->family == FAMILY_SEARCH ? *(const struct strategy *)algorithm->data
                                                      : (struct strategy){};
}

/* A cell that waits in the frontier. */
struct frontier_entry {
    uint64_t cost, estimate; /* g, and h times any weight, in COST_UNITs */
    uint32_t order;          /* later entries have higher numbers */
    uint32_t cell;
};

/* The order of a heap: the lowest priority first, and then by the rule for ties. A mask is all ones
 * where that key counts, and otherwise 0, which spares the comparison any branch. */
struct heap_order {
    uint64_t cost_mask, estimate_mask; /* in the priority */
    uint64_t tie_mask;                 /* the estimate, among equal priorities */
    uint32_t newest_mask;              /* what is left goes to the newest, and not the oldest */
    uint64_t weight;                   /* in WEIGHT_UNITs */
};

static inline struct heap_order heap_order_of(struct strategy strategy,
                                              const struct solve_options *options)
{
    bool is_weighted = strategy.estimates && !strategy.greedy;
    uint64_t weight = is_weighted ? setting_of(options, SETTING_WEIGHT) : WEIGHT_UNIT;
    uint64_t ties = setting_of(options, SETTING_TIES);
    return (struct heap_order){
        .cost_mask = strategy.greedy ? 0 : UINT64_MAX,
        .estimate_mask = weight > 0 ? UINT64_MAX : 0,
        .tie_mask = ties == TIES_H ? UINT64_MAX : 0,
        .newest_mask = ties == TIES_NEWEST ? UINT32_MAX : 0,
        .weight = weight > 0 ? weight : WEIGHT_UNIT, /* the estimate still breaks ties */
    };
}

/* The `estimate` of an entry whose heuristic is h. */
static inline uint64_t heap_weigh(const struct heap_order *order, uint64_t h)
{
    if (order->weight == WEIGHT_UNIT)
        return h;
    return h / WEIGHT_UNIT * order->weight + h % WEIGHT_UNIT * order->weight / WEIGHT_UNIT;
}

/* g + weight x h. */
static inline uint64_t heap_f(const struct heap_order *order, uint64_t g, uint64_t h)
{
    return g + (heap_weigh(order, h) & order->estimate_mask);
}

/* g for Dijkstra's search, f for A* and h for greedy. */
static inline uint64_t heap_priority(const struct heap_order *order,
                                     const struct frontier_entry *entry)
{
    return (entry->cost & order->cost_mask) + (entry->estimate & order->estimate_mask);
}

static inline bool heap_precedes(const struct heap_order *order, const struct frontier_entry *a,
                                 const struct frontier_entry *b)
{
    /* Adding 1 turns < into <=, so each comparison breaks the next one's ties. */
    bool wins_on_age = (a->order ^ order->newest_mask) < (b->order ^ order->newest_mask);
    bool wins_tie = (a->estimate & order->tie_mask) < (b->estimate & order->tie_mask) + wins_on_age;
    return heap_priority(order, a) < heap_priority(order, b) + wins_tie;
}

/* What puts `first` before `second`, if their priorities do not. */
static inline enum tie heap_tie(const struct heap_order *order, const struct frontier_entry *first,
                                const struct frontier_entry *second)
{
    if (heap_priority(order, first) != heap_priority(order, second))
        return TIE_NONE;
    return (first->estimate ^ second->estimate) & order->tie_mask ? TIE_BY_ESTIMATE : TIE_BY_AGE;
}

/* Whether a depth-first search goes as the recursive one does. */
static inline bool search_recurses(struct strategy strategy, const struct solve_options *options)
{
    return strategy.frontier == FRONTIER_STACK &&
           setting_of(options, SETTING_MARK) == MARK_WHEN_TAKEN;
}

/* Whether this is A* with an estimate that can be higher than the true cost. */
static inline bool search_may_overestimate(struct strategy strategy,
                                           const struct solve_options *options)
{
    uint64_t heuristic = setting_of(options, SETTING_HEURISTIC);
    uint64_t weight = setting_of(options, SETTING_WEIGHT);
    if (!strategy.estimates || strategy.greedy || heuristic == HEURISTIC_ZERO || weight == 0)
        return false;
    return weight > WEIGHT_UNIT || (options->diagonal && heuristic == HEURISTIC_MANHATTAN);
}
