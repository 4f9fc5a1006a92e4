/* What the tests of the solvers share. */
#pragma once

#include "solve/lineup.h"
#include "solve/solver.h"
#include "support/mazes.h"
#include "support/test.h"

#define FOR_EACH_CELL(at, maze)                                                                    \
    for (struct point at = {0, 0}; (at).y < (maze)->height; (at).y++)                              \
        for ((at).x = 0; (at).x < (maze)->width; (at).x++)

static inline const struct algorithm *algorithm_called(const char *name)
{
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, name, &error));
    return lineup.members[0].algorithm;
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
    struct solver *solver = solver_create(algorithm_called(name));
    assert_true(solver_begin(solver, maze, (struct solve_options){}));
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
                                 struct solve_options options)
{
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (same_point(neighbour(from, side), to))
            return maze_is_open(maze, from, side);
    if (!options.diagonal || !maze_contains(maze, to) || !maze_is_floor(maze, to))
        return false;
    int shut = !goes_by(maze, from, (struct point){from.x, to.y}, to) +
               !goes_by(maze, from, (struct point){to.x, from.y}, to);
    return shut <= (int)setting_of(&options, SETTING_CORNERS) &&
           (shut < 2 || maze->kind == MAZE_BLOCKS);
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

/* Any value for each setting, or none. */
static inline struct solve_options random_options(struct random *random)
{
    static const uint64_t weights[] = {0, 500000, 1100000, 2000000, 5000000};
    static const int counts[SETTING_COUNT] = {24, 3, 5, 5, 2, 3};
    struct solve_options options = {.from_exit = random_below(random, 2),
                                    .diagonal = random_below(random, 2)};
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        int value = random_below(random, counts[setting]);
        if (random_below(random, 2))
            settings_set(&options.settings, setting,
                         setting == SETTING_WEIGHT ? weights[value] : (uint64_t)value);
    }
    return options;
}
