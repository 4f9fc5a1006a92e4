#include "solve/queries.h"

#include <math.h>

#include "maze/edit.h"
#include "solve/fast/jump_queries.h"
#include "solve/strategy.h"

static bool search(struct queries *queries, struct point start, struct point goal, double *cost)
{
    queries->solver = queries->solver ? queries->solver : solver_create(queries->algorithm);
    struct maze *maze = queries->maze = queries->maze ? queries->maze : maze_copy(queries->map);
    if (!queries->solver || !maze)
        return false;
    while (maze->exit_count > 0)
        maze_remove_exit(maze, maze->first_exit);
    maze_add_exit(maze, goal);
    maze->start = start;
    *cost = INFINITY;
    return solver_begin(queries->solver, maze, queries->options) &&
           solvers_run(&queries->solver, 1) &&
           (solver_result(queries->solver).outcome != OUTCOME_SOLVED ||
            solver_route_cost(queries->solver, maze, queries->options, cost));
}

bool queries_answer(struct queries *queries, struct point start, struct point goal, double *cost)
{
    if (!search_strategy(queries->algorithm).jumps)
        return search(queries, start, goal, cost);
    queries->jumps = queries->jumps ? queries->jumps : jump_queries_create(queries->map);
    return queries->jumps && jump_queries_answer(queries->jumps, start, goal, cost);
}

void queries_destroy(struct queries *queries)
{
    jump_queries_destroy(queries->jumps);
    solver_destroy(queries->solver);
    maze_destroy(queries->maze);
}
