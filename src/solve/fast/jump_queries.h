/* A* over a jump graph, for one query after another. */
#pragma once

#include "maze/maze.h"

struct jump_queries;

/* The maze must outlive it, and have no costs. Returns nullptr when memory runs out. */
struct jump_queries *jump_queries_create(const struct maze *maze);
void jump_queries_destroy(struct jump_queries *queries);

/* The cost of a cheapest route with diagonals between two cells of floor, or INFINITY. Returns
 * false when memory runs out. */
bool jump_queries_answer(struct jump_queries *queries, struct point start, struct point goal,
                         double *cost);
