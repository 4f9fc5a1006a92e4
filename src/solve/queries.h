/* One search between many pairs of cells of one map, with diagonals. */
#pragma once

#include "solve/solver.h"

/* Fill in the first three, and zero the rest. */
struct queries {
    const struct maze *map;
    const struct algorithm *algorithm;
    struct solve_options options;

    struct jump_queries *jumps;
    struct solver *solver;
    struct maze *maze; /* the map, with the latest query's ends */
};

/* The cost of the route that it finds between two cells of floor, or INFINITY. Returns false when
 * memory runs out. */
bool queries_answer(struct queries *queries, struct point start, struct point goal, double *cost);
void queries_destroy(struct queries *queries);
