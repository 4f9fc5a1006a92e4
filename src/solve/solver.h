/* A solver is a pull iterator: set it on a maze, then ask for events until EVENT_END. It does no
 * I/O, reads no clock and shares nothing. Calls that return false or nullptr have run out of
 * memory.
 */
#pragma once

#include "solve/algorithm.h"

struct solver;

/* The algorithm must outlive the solver. */
struct solver *solver_create(const struct algorithm *algorithm);
void solver_destroy(struct solver *solver);

/* The maze must outlive the run. One solver can take any number of mazes in turn. */
bool solver_begin(struct solver *solver, const struct maze *maze, struct solve_options options);
bool solver_next(struct solver *solver, struct event *event);

/* Some events come only after long work that has no events of its own. This does a fraction of a
 * millisecond of it, and returns whether more is left. solver_next does whatever remains. */
bool solver_work_ahead(struct solver *solver);

/* Events in bulk, so that the solver and its caller can each run a tight loop. */
enum { EVENT_BATCH_ROOM = 128 };

struct event_batch {
    struct event events[EVENT_BATCH_ROOM];
    size_t count;
    bool has_worked_ahead; /* after those events, and more of that work is left */
};

/* Gives up to `most` events. It stops after EVENT_END, or where there is long work to do ahead. */
bool solver_next_batch(struct solver *solver, struct event_batch *batch, size_t most);

/* In place of events: runs solvers that have just begun straight to their results. */
bool solvers_run(struct solver *const *solvers, size_t count);

/* Ready after EVENT_END or solvers_run. */
struct result solver_result(const struct solver *solver);

/* The squares that a walker has stood on, or the cells that the wave has labelled, a
 * search has taken or the filler has filled. */
uint32_t solver_examined(const struct solver *solver);

/* A solver's memory is about SOLVER_CELL_BYTES for each cell in the rows that it has come to, and
 * lists, such as a frontier, that take so many bytes now. */
enum { SOLVER_CELL_BYTES = 1 };
size_t solver_list_bytes(const struct solver *solver);

/* The cost of every cell that a route enters, times the root of 2 where it enters diagonally. Zero
 * it, then add each event of a run. */
struct route_cost {
    double total;
    uint64_t entered, entered_diagonally; /* sums of costs; the first includes the second */
    struct point latest;
    bool has_latest;
};

/* Events outside the maze add nothing. */
void route_cost_add_many(struct route_cost *cost, const struct maze *maze,
                         const struct event *events, size_t count);

static inline void route_cost_add(struct route_cost *cost, const struct maze *maze,
                                  const struct event *event)
{
    route_cost_add_many(cost, maze, event, 1);
}

static inline uint64_t route_cost_in_units(struct route_cost cost)
{
    return (cost.entered - cost.entered_diagonally) * COST_UNIT +
           cost.entered_diagonally * DIAGONAL_COST;
}

/* The cost of the route that a solver has just found, with this maze and these options. One that
 * keeps no route may have to run again. */
bool solver_route_cost(struct solver *solver, const struct maze *maze, struct solve_options options,
                       double *cost);
