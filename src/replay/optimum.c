#include "replay/optimum.h"

static bool begin_search(struct optimum *optimum)
{
    bool needs_cost = optimum->state == OPTIMUM_NEEDS_COST;
    optimum->cheapest = (struct route_cost){0};
    optimum->solver = solver_create(algorithms[needs_cost ? ALGORITHM_DIJKSTRA : ALGORITHM_BFS]);
    return optimum->solver && solver_begin(optimum->solver, optimum->maze,
                                           (struct solve_options){.diagonal = optimum->diagonal});
}

/* Where all moves cost the same, a shortest route is a cheapest one too. */
static void end_search(struct optimum *optimum)
{
    bool has_length = optimum->state == OPTIMUM_NEEDS_COST;
    if (!has_length)
        optimum->shortest = solver_result(optimum->solver);
    bool costs_vary = optimum->maze->costs || optimum->diagonal;
    optimum->state = !has_length && costs_vary && optimum->shortest.outcome == OUTCOME_SOLVED
                         ? OPTIMUM_NEEDS_COST
                         : OPTIMUM_KNOWN;
    optimum_destroy(optimum);
}

void optimum_work(struct optimum *optimum, size_t quota)
{
    for (struct event event; quota > 0 && optimum_is_open(optimum); quota--) {
        if ((!optimum->solver && !begin_search(optimum)) || !solver_next(optimum->solver, &event))
            optimum->state = OPTIMUM_NO_MEMORY;
        else if (event.kind == EVENT_END)
            end_search(optimum);
        else
            route_cost_add(&optimum->cheapest, optimum->maze, &event);
    }
}

void optimum_destroy(struct optimum *optimum)
{
    solver_destroy(optimum->solver);
    optimum->solver = NULL;
}
