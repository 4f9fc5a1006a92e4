#include "solve/solver.h"

#include <stdlib.h>

struct solver {
    const struct method *method;
    void *state;
};

struct solver *solver_create(const struct algorithm *algorithm)
{
    struct solver *solver = malloc(sizeof *solver);
    if (!solver)
        return NULL;
    *solver = (struct solver){algorithm->method, algorithm->method->create(algorithm)};
    if (!solver->state) {
        free(solver);
        return NULL;
    }
    return solver;
}

void solver_destroy(struct solver *solver)
{
    if (solver)
        solver->method->destroy(solver->state);
    free(solver);
}

bool solver_begin(struct solver *solver, const struct maze *maze, struct solve_options options)
{
    return solver->method->begin(solver->state, maze, options);
}

bool solver_next(struct solver *solver, struct event *event)
{
    return solver->method->next(solver->state, event);
}

void solvers_finish(struct solver *const *solvers, size_t count)
{
    for (size_t done = 0; done < count;) {
        const struct method *method = solvers[done]->method;
        void *states[MAX_SOLVERS_TOGETHER];
        size_t alike = 0;
        while (done < count && solvers[done]->method == method && alike < MAX_SOLVERS_TOGETHER)
            states[alike++] = solvers[done++]->state;
        method->finish(states, alike);
    }
}

struct result solver_result(const struct solver *solver)
{
    return solver->method->result(solver->state);
}

uint32_t solver_examined(const struct solver *solver)
{
    return solver->method->examined(solver->state);
}

bool solver_route_cost(struct solver *solver, const struct maze *maze, struct solve_options options,
                       double *cost)
{
    *cost = 0;
    if (!solver_begin(solver, maze, options))
        return false;
    for (struct event event; solver_next(solver, &event);) {
        if (event.kind == EVENT_END)
            return true;
        if (event.kind == EVENT_MOVE ||
            (event.kind == EVENT_ROUTE && !same_point(event.at, maze->start)))
            *cost += maze_cost(maze, event.at);
    }
    return false;
}
