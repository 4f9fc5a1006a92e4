/* The length of a shortest route and the cost of a cheapest one, to judge runs by. They are found a
 * piece at a time, by searches that nobody watches. */
#pragma once

#include "solve/solver.h"

/* Zero it, set the maze, and call optimum_allow for each run. */
struct optimum {
    const struct maze *maze;
    struct solve_options moves;

    enum { OPTIMUM_NEEDS_LENGTH, OPTIMUM_NEEDS_COST, OPTIMUM_KNOWN, OPTIMUM_NO_MEMORY } state;
    struct result shortest;
    struct route_cost cheapest;
    struct solver *solver; /* of the search that is under way */
};

/* The best route may make any move that this algorithm can. */
void optimum_allow(struct optimum *optimum, const struct algorithm *algorithm,
                   const struct solve_options *options);

static inline bool optimum_is_open(const struct optimum *optimum)
{
    return optimum->state < OPTIMUM_KNOWN;
}

/* Goes through up to `quota` events of the search, if it is still open. */
void optimum_work(struct optimum *optimum, size_t quota);
void optimum_destroy(struct optimum *optimum);

/* Sums of diagonals that are equal may differ in their last bits. */
static inline bool cost_exceeds(double cost, double least)
{
    return cost > least + 1e-6;
}
