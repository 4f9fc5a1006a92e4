#include "replay/optimum.h"

void optimum_allow(struct optimum *optimum, const struct algorithm *algorithm,
                   const struct solve_options *options)
{
    if (!options->diagonal || !algorithm_takes_diagonals(algorithm))
        return;
    optimum->moves.diagonal = true;
    uint64_t corners = setting_of(options, SETTING_CORNERS);
    if (corners > setting_of(&optimum->moves, SETTING_CORNERS))
        settings_set(&optimum->moves.settings, SETTING_CORNERS, corners);
}

static bool begin_search(struct optimum *optimum)
{
    bool needs_cost = optimum->state == OPTIMUM_NEEDS_COST;
    optimum->cheapest = (struct route_cost){};
    optimum->solver = solver_create(algorithms[needs_cost ? ALGORITHM_DIJKSTRA : ALGORITHM_BFS]);
    return optimum->solver && solver_begin(optimum->solver, optimum->maze, optimum->moves);
}

/* Where all moves cost the same, a shortest route is a cheapest one too. */
static void end_search(struct optimum *optimum)
{
    bool has_length = optimum->state == OPTIMUM_NEEDS_COST;
    if (!has_length)
        optimum->shortest = solver_result(optimum->solver);
    bool costs_vary = optimum->maze->costs || optimum->moves.diagonal;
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
    optimum->solver = nullptr;
}
