#include "solve/solver.h"

#include <math.h>
#include <stdlib.h>

struct solver {
    const struct algorithm *algorithm;
    const struct method *method;
    max_align_t state[];
};

struct solver *solver_create(const struct algorithm *algorithm)
{
    struct solver *solver = calloc(1, sizeof *solver + algorithm->method->state_size);
    if (solver) {
        solver->algorithm = algorithm;
        solver->method = algorithm->method;
    }
    return solver;
}

void solver_destroy(struct solver *solver)
{
    if (solver && solver->method->destroy)
        solver->method->destroy(solver->state);
    free(solver);
}

bool solver_begin(struct solver *solver, const struct maze *maze, struct solve_options options)
{
    return solver->method->begin(solver->state, solver->algorithm, maze, options);
}

bool solver_next(struct solver *solver, struct event *event)
{
    return solver->method->next(solver->state, event);
}

bool solver_work_ahead(struct solver *solver)
{
    return solver->method->work_ahead && solver->method->work_ahead(solver->state);
}

bool solver_next_batch(struct solver *solver, struct event_batch *batch, size_t most)
{
    const struct method method = *solver->method;
    struct event *event = batch->events;
    const struct event *end = event + (most < EVENT_BATCH_ROOM ? most : EVENT_BATCH_ROOM);
    batch->has_worked_ahead = false;
    while (event < end) {
        if (method.work_ahead && (batch->has_worked_ahead = method.work_ahead(solver->state)))
            break;
        if (!method.next(solver->state, event))
            return false;
        if (event++->kind == EVENT_END)
            break;
        if (method.next_many)
            event += method.next_many(solver->state, event, (size_t)(end - event));
    }
    batch->count = (size_t)(event - batch->events);
    return true;
}

bool solvers_run(struct solver *const *solvers, size_t count)
{
    for (size_t done = 0; done < count;) {
        const struct method *method = solvers[done]->method;
        void *states[MAX_SOLVERS_TOGETHER];
        size_t alike = 0;
        while (done < count && solvers[done]->method == method && alike < MAX_SOLVERS_TOGETHER)
            states[alike++] = solvers[done++]->state;
        if (method->fast_forward)
            method->fast_forward(states, alike);
        for (size_t i = 0; i < alike; i++)
            if (!method->run(states[i]))
                return false;
    }
    return true;
}

struct result solver_result(const struct solver *solver)
{
    return solver->method->result(solver->state);
}

uint32_t solver_examined(const struct solver *solver)
{
    return solver->method->examined(solver->state);
}

size_t solver_list_bytes(const struct solver *solver)
{
    return solver->method->list_bytes ? solver->method->list_bytes(solver->state) : 0;
}

void route_cost_add_many(struct route_cost *cost, const struct maze *maze,
                         const struct event *events, size_t count)
{
    struct route_cost sum = *cost;
    for (const struct event *event = events; event < events + count; event++) {
        struct point at = event->at;
        if ((event->kind != EVENT_MOVE && event->kind != EVENT_ROUTE) || !maze_contains(maze, at))
            continue;
        if (event->kind == EVENT_MOVE || !same_point(at, maze->start))
            sum.entered += (uint64_t)maze_cost(maze, at);
        /* A route with diagonals is told from its exit, so the cell entered is the one told before.
         * The product spares a branch on each turn. */
        if (sum.has_latest && (at.x - sum.latest.x) * (at.y - sum.latest.y) != 0)
            sum.entered_diagonally += (uint64_t)maze_cost(maze, sum.latest);
        sum.latest = at;
        sum.has_latest = true;
    }
    sum.total =
        (double)(sum.entered - sum.entered_diagonally) + (double)sum.entered_diagonally * M_SQRT2;
    *cost = sum;
}

bool solver_route_cost(struct solver *solver, const struct maze *maze, struct solve_options options,
                       double *cost)
{
    const struct method *method = solver->method;
    if (method->cost || !maze->costs) {
        *cost = method->cost ? method->cost(solver->state) : solver_result(solver).squares - 1.0;
        return true;
    }
    if (!solver_begin(solver, maze, options))
        return false;
    struct route_cost route = {};
    for (struct event event; solver_next(solver, &event); route_cost_add(&route, maze, &event))
        if (event.kind == EVENT_END) {
            *cost = route.total;
            return true;
        }
    return false;
}
