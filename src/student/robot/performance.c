#include "student/robot/performance.h"

#include <stdlib.h>

#include "solve/solver.h"

bool performance_is_settled(const struct logbook *book, uint32_t step, bool is_contest)
{
    enum step_kind kind = book->steps[step].kind;
    struct leg leg = book->steps[step].leg;
    if (kind == STEP_CRASH || kind == STEP_END)
        return true;
    return is_contest ? leg.run == CONTEST_RUNS && leg.state != LEG_UNFINISHED
                      : logbook_arrives_at(book, step);
}

static bool count_different(struct performance *performance)
{
    const struct maze *maze = performance->book->maze;
    bool *is_seen = calloc((size_t)maze->height, (size_t)maze->stride);
    if (!is_seen)
        return false;
    for (uint32_t step = 0; step <= performance->last; step++) {
        bool *seen = &is_seen[maze_index(maze, performance->book->steps[step].pose.at)];
        performance->different += !*seen;
        *seen = true;
    }
    free(is_seen);
    return true;
}

static void list_legs(struct performance *performance)
{
    for (uint32_t step = 0; step <= performance->last; step++) {
        struct leg leg = performance->book->steps[step].leg;
        if (leg.state != LEG_UNFINISHED || (step == performance->last && leg.squares > 1))
            performance->legs[performance->leg_count++] = leg;
    }
}

static bool find_shortest(struct performance *performance)
{
    struct solver *solver = solver_create(algorithms[ALGORITHM_WAVE]);
    bool is_done = solver &&
                   solver_begin(solver, performance->book->maze, (struct solve_options){0}) &&
                   solvers_run(&solver, 1);
    if (is_done)
        performance->shortest = solver_result(solver).squares;
    solver_destroy(solver);
    return is_done;
}

bool performance_measure(struct performance *performance, const struct body *body, uint32_t last,
                         bool is_contest)
{
    const struct logbook *book = body->book;
    *performance = (struct performance){.book = book,
                                        .last = last,
                                        .has_arrived = book->arrival && book->arrival <= last + 1,
                                        .is_contest = is_contest};
    if (is_contest) {
        performance->statistics = body->statistics;
        list_legs(performance);
    }
    return count_different(performance) && (!is_contest || find_shortest(performance));
}

bool performance_passes(const struct performance *performance)
{
    enum step_kind kind = performance->book->steps[performance->last].kind;
    return performance->has_arrived && kind != STEP_CRASH &&
           !(kind == STEP_END && performance->book->ending == ENDING_PROGRAM_FAILED);
}

uint32_t performance_alarm(const struct performance *performance, enum alarm alarm)
{
    uint32_t step = performance->book->alarms[alarm];
    return step <= performance->last ? step : 0;
}
