#include "replay/miss.h"

#include "solve/route.h"

bool miss_begin(struct miss *miss, const struct maze *maze, struct solve_options options,
                uint64_t found)
{
    const struct algorithm *astar = algorithms[ALGORITHM_ASTAR];
    *miss = (struct miss){.solver = solver_create(astar),
                          .maze = maze,
                          .order = heap_order_of(search_strategy(astar), &options),
                          .found = found,
                          .cheapest = UINT64_MAX};
    options.settings.given &= SETTING_BIT(SETTING_CORNERS);
    return miss->solver && solver_begin(miss->solver, maze, options);
}

void miss_destroy(struct miss *miss)
{
    solver_destroy(miss->solver);
    miss->solver = nullptr;
}

/* The run keeps to the cheapest route as long as it expands each cell of it with the right g. If
 * the first that it does not is still waiting, that cell's f was too high. If it was expanded with
 * a wrong g, the blame goes to the nearest overestimate before it, should there be one. */
static void judge_cell(const struct miss *miss, struct point at, struct reach reach,
                       const struct queue_log *log, struct finding *finding)
{
    if (reach.state == REACH_NONE)
        return;
    const struct queuing *queuing = &log->items[reach.number];
    struct finding here = {FINDING_OVERESTIMATE, at, miss->cheapest,
                           heap_weigh(&miss->order, queuing->estimate), miss->remaining};
    bool is_waiting = reach.state == REACH_WAITING;
    if (!is_waiting && queuing->cost + miss->remaining > miss->cheapest) {
        *finding = here;
        finding->kind = FINDING_EARLY_EXPANSION;
    } else if (is_waiting ||
               (finding->kind == FINDING_EARLY_EXPANSION && here.estimate > here.remaining)) {
        *finding = here;
    }
}

bool miss_work(struct miss *miss, const struct cell_tables *tables, const struct queue_log *log,
               size_t quota, struct finding *finding)
{
    for (struct event event; quota > 0 && miss->solver; quota--) {
        if (!solver_next(miss->solver, &event))
            return false;
        if (event.kind == EVENT_QUEUE && maze_is_exit(miss->maze, event.at) &&
            event.cost < miss->cheapest)
            miss->cheapest = event.cost;
        if (event.kind == EVENT_END ||
            (event.kind == EVENT_ROUTE && miss->found == miss->cheapest)) {
            miss_destroy(miss);
        } else if (event.kind == EVENT_ROUTE) {
            if (!same_point(event.at, event.from))
                miss->remaining += move_cost(miss->maze, event.at, event.from);
            judge_cell(miss, event.at, tables_reach(tables, spot_of(tables->tiling, event.at)), log,
                       finding);
        }
    }
    return true;
}
