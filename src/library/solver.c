#include "solve/solver.h"

#include <stdlib.h>

#include "library/c_locale.h"
#include "library/convert.h"
#include "library/failure.h"
#include "maze/edit.h"
#include "solve/lineup.h"
#include "solve/route.h"

enum run_stage { STAGE_BEGUN, STAGE_GIVING_EVENTS, STAGE_ENDED, STAGE_HAS_RESULT, STAGE_FAILED };

struct mw_solver {
    struct maze *maze;
    const struct algorithm *algorithm;
    struct solve_options options;
    struct solver *solver;
    enum run_stage stage;
    mw_result result;
    mw_point *route; /* nullptr until it is asked for */
    size_t route_length;
};

const char *mw_algorithm_name(size_t index)
{
    return index < algorithm_count ? algorithms[index]->name : nullptr;
}

static bool parse_algorithm(struct lineup *lineup, const char *text, struct error *error)
{
    locale_t locale = c_locale_enter();
    bool is_parsed = lineup_parse(lineup, text, error);
    c_locale_leave(locale);
    return is_parsed &&
           (lineup->count == 1 ||
            error_set(error, "a solver runs one algorithm, and '%s' names several", text));
}

static bool set_out(mw_solver *solver, const struct maze *maze, const struct entrant *entrant,
                    unsigned flags, struct error *error)
{
    if (flags & ~(unsigned)(MW_DIAGONAL | MW_FROM_EXIT))
        return error_set(error, "the only flags are MW_DIAGONAL and MW_FROM_EXIT");
    if (!maze_is_floor(maze, maze->start))
        return error_set(error, "the start, %d,%d, is a wall; move it with mw_maze_set_start",
                         maze->start.x, maze->start.y);
    if (maze->exit_count == 0)
        return error_set(error, "the maze has no exit; give it one with mw_maze_set_exit");
    if (!algorithm_accepts(entrant->algorithm, maze, error))
        return false;
    struct solve_options common = {.diagonal = flags & MW_DIAGONAL,
                                   .from_exit = flags & MW_FROM_EXIT};
    solver->options = entrant_options(entrant, common);
    solver->algorithm = entrant->algorithm;
    solver->maze = maze_copy(maze);
    solver->solver = solver_create(solver->algorithm);
    return (solver->maze && solver->solver &&
            solver_begin(solver->solver, solver->maze, solver->options)) ||
           error_no_memory(error);
}

mw_solver *mw_solver_create(const mw_maze *maze, const char *algorithm, unsigned flags,
                            mw_error *error)
{
    struct error cause;
    struct lineup lineup;
    mw_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        error_no_memory(&cause);
    else if (parse_algorithm(&lineup, algorithm, &cause) &&
             set_out(solver, inner_maze(maze), lineup.members, flags, &cause))
        return solver;
    failure_pass_on(error, &cause);
    mw_solver_destroy(solver);
    return nullptr;
}

void mw_solver_destroy(mw_solver *solver)
{
    if (!solver)
        return;
    solver_destroy(solver->solver);
    maze_destroy(solver->maze);
    free(solver->route);
    free(solver);
}

static mw_event outer_event(const struct event *event)
{
    mw_event outer = {.step = event->step, .at = outer_point(event->at)};
    switch (event->kind) {
    case EVENT_START:
    case EVENT_MOVE:
        outer.kind = event->kind == EVENT_START ? MW_EVENT_START : MW_EVENT_MOVE;
        outer.facing = (mw_direction)event->facing;
        outer.turns = event->turns;
        break;
    case EVENT_QUEUE:
        outer.kind = MW_EVENT_QUEUE;
        outer.from = outer_point(event->from);
        outer.cost = (double)event->cost / (double)COST_UNIT;
        outer.estimate = (double)event->estimate / (double)COST_UNIT;
        outer.from_exit = event->from_exit;
        break;
    case EVENT_TAKE:
        outer.kind = MW_EVENT_TAKE;
        outer.from_exit = event->from_exit;
        break;
    case EVENT_LABEL:
        outer.kind = MW_EVENT_LABEL;
        break;
    case EVENT_FILL:
        outer.kind = MW_EVENT_FILL;
        break;
    case EVENT_ROUTE:
        outer.kind = MW_EVENT_ROUTE;
        break;
    case EVENT_STAND: /* no solver has these three */
    case EVENT_DIG:
    case EVENT_BUILD:
    case EVENT_END:
        return (mw_event){.kind = MW_EVENT_END, .step = event->step};
    }
    return outer;
}

bool mw_solver_next(mw_solver *solver, mw_event *event)
{
    if (solver->stage >= STAGE_ENDED)
        return false;
    struct event next = {};
    if (!solver_next(solver->solver, &next)) {
        solver->stage = STAGE_FAILED;
        return false;
    }
    solver->stage = next.kind == EVENT_END ? STAGE_ENDED : STAGE_GIVING_EVENTS;
    *event = outer_event(&next);
    return true;
}

/* The cost comes last, since finding it may start the solver again. */
static bool keep_result(mw_solver *solver)
{
    struct result result = solver_result(solver->solver);
    solver->result = (mw_result){
        .outcome = result.outcome == OUTCOME_SOLVED  ? MW_SOLVED
                   : result.outcome == OUTCOME_LOOPS ? MW_LOOPS
                                                     : MW_NO_ROUTE,
        .squares = result.squares,
        .examined = solver_examined(solver->solver),
    };
    return result.outcome != OUTCOME_SOLVED ||
           solver_route_cost(solver->solver, solver->maze, solver->options, &solver->result.cost);
}

bool mw_solver_run(mw_solver *solver, mw_result *result, mw_error *error)
{
    /* The fast way to the result is open only before the first event. */
    if (solver->stage == STAGE_BEGUN)
        solver->stage = solvers_run(&solver->solver, 1) ? STAGE_ENDED : STAGE_FAILED;
    for (mw_event unwanted; mw_solver_next(solver, &unwanted);) {
    }
    if (solver->stage == STAGE_ENDED)
        solver->stage = keep_result(solver) ? STAGE_HAS_RESULT : STAGE_FAILED;
    if (solver->stage == STAGE_FAILED)
        return failure_no_memory(error);
    *result = solver->result;
    return true;
}

static bool keep_route(mw_solver *solver)
{
    struct route route = {};
    struct result result;
    if (route_find(&route, solver->algorithm, solver->maze, solver->options, &result)) {
        size_t length = result.outcome == OUTCOME_SOLVED ? route.count : 0;
        solver->route = calloc(length + 1, sizeof *solver->route);
        solver->route_length = length;
        for (size_t i = 0; solver->route && i < length; i++)
            solver->route[i] = outer_point(route.cells[i]);
    }
    route_destroy(&route);
    return solver->route != nullptr;
}

bool mw_solver_route(mw_solver *solver, const mw_point **cells, size_t *count, mw_error *error)
{
    if (!solver->route && !keep_route(solver))
        return failure_no_memory(error);
    *cells = solver->route;
    *count = solver->route_length;
    return true;
}
