/* A route as a list of cells, from the start. */
#pragma once

#include "solve/solver.h"

/* Zero it. */
struct route {
    struct point *cells;
    size_t count, capacity;
};

/* Returns false when memory runs out. */
bool route_add(struct route *route, struct point at);
void route_reverse(struct route *route);
void route_destroy(struct route *route);

/* Runs an algorithm, and adds the cells that it walks or traces back. If it never arrives, those
 * are none or as far as it walked. Returns false when memory runs out. */
bool route_find(struct route *route, const struct algorithm *algorithm, const struct maze *maze,
                struct solve_options options, struct result *result);

/* Whether a search could make this move. The cells may be anywhere. */
bool move_is_legal(const struct maze *maze, const struct solve_options *options, struct point from,
                   struct point to);

/* Of a legal move, in COST_UNITs. */
static inline uint64_t move_cost(const struct maze *maze, struct point from, struct point to)
{
    return (from.x != to.x && from.y != to.y ? DIAGONAL_COST : COST_UNIT) *
           (uint64_t)maze_cost(maze, to);
}
