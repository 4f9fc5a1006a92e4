/* What the tests of the solvers share. */
#pragma once

#include "solve/solver.h"
#include "support/mazes.h"
#include "support/test.h"

#define FOR_EACH_CELL(at, maze)                                                                    \
    for (struct point at = {0, 0}; (at).y < (maze)->height; (at).y++)                              \
        for ((at).x = 0; (at).x < (maze)->width; (at).x++)

static inline const struct algorithm *algorithm_named(const char *name)
{
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, name, &error));
    return lineup.members[0];
}

static inline struct event next_event(struct solver *solver)
{
    struct event event;
    assert_true(solver_next(solver, &event));
    return event;
}

static inline struct event expect_event(struct solver *solver, enum event_kind kind, uint32_t step)
{
    struct event event = next_event(solver);
    assert_int_equal(event.kind, kind);
    assert_int_equal(event.step, step);
    return event;
}

/* Without events. */
static inline struct result result_of(const char *name, const struct maze *maze)
{
    struct solver *solver = solver_create(algorithm_named(name));
    assert_true(solver_begin(solver, maze, (struct solve_options){0}));
    assert_true(solvers_run(&solver, 1));
    struct result result = solver_result(solver);
    solver_destroy(solver);
    return result;
}

static inline bool goes_by(const struct maze *maze, struct point from, struct point by,
                           struct point to)
{
    for (enum direction first = NORTH; first < DIRECTION_COUNT; first++)
        for (enum direction second = NORTH; second < DIRECTION_COUNT; second++)
            if (same_point(neighbour(from, first), by) && same_point(neighbour(by, second), to))
                return maze_is_open(maze, from, first) && maze_is_open(maze, by, second);
    return false;
}

static inline bool is_legal_move(const struct maze *maze, struct point from, struct point to,
                                 bool diagonal)
{
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (same_point(neighbour(from, side), to))
            return maze_is_open(maze, from, side);
    return diagonal && goes_by(maze, from, (struct point){from.x, to.y}, to) &&
           goes_by(maze, from, (struct point){to.x, from.y}, to);
}

/* Some have costs, and some have many exits. */
static inline struct maze *varied_maze(struct random *random, int longest_side)
{
    struct maze *maze = random_maze(random, longest_side);
    int dearest = random_below(random, 2) ? 1 : random_between(random, 2, 9);
    bool many_exits = random_below(random, 8) == 0;
    FOR_EACH_CELL(at, maze) {
        assert_true(maze_set_cost(maze, at, random_between(random, 1, dearest)));
        if (many_exits && maze_is_floor(maze, at) && random_below(random, 16) == 0)
            maze_add_exit(maze, at);
    }
    return maze;
}
