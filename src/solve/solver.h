/* A solver is a pull iterator: set it on a maze, then ask for events until EVENT_END. It does no
 * I/O, reads no clock and shares nothing. Calls that return false or NULL have run out of memory.
 */
#pragma once

#include "solve/algorithm.h"

struct solver;

struct solver *solver_create(const struct algorithm *algorithm);
void solver_destroy(struct solver *solver);

/* The maze must outlive the run. One solver can take any number of mazes in turn. */
bool solver_begin(struct solver *solver, const struct maze *maze, struct solve_options options);
bool solver_next(struct solver *solver, struct event *event);

/* In place of events: runs solvers that have just begun straight to their results. */
void solvers_finish(struct solver *const *solvers, size_t count);

/* Ready after EVENT_END or solvers_finish. */
struct result solver_result(const struct solver *solver);

/* The squares that a walker has stood on, or the cells that the wave has labelled. */
uint32_t solver_examined(const struct solver *solver);

/* Runs a solver afresh to add up the cost of every cell that its route enters. */
bool solver_route_cost(struct solver *solver, const struct maze *maze, struct solve_options options,
                       double *cost);
