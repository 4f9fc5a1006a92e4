/* Making mazes for the generator's tests and benchmark, and measuring them. */
#pragma once

#include "generate/generate.h"
#include "solve/lineup.h"
#include "solve/solver.h"
#include "support/test.h"

static inline struct recipe recipe_for(const char *kind, long width, long height, uint64_t seed)
{
    struct error error;
    const struct generator *generator = generator_named(kind, &error);
    assert_non_null(generator);
    return (struct recipe){.generator = generator, .width = width, .height = height, .seed = seed};
}

static inline struct maze *make(struct recipe recipe, struct journal *journal)
{
    struct error error;
    struct maze *maze = generate_maze(&recipe, journal, &error);
    assert_non_null(maze);
    return maze;
}

/* Cells in reading order. */
static inline struct point nth_cell(const struct maze *maze, int number)
{
    return (struct point){number % maze->width, number / maze->width};
}

static inline int open_sides(const struct maze *maze, struct point at)
{
    return __builtin_popcount(maze_cell(maze, at) & CELL_SIDES);
}

/* The length of an algorithm's route, which must arrive. */
static inline double squares(const struct maze *maze, const char *algorithm)
{
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, algorithm, &error));
    struct solver *solver = solver_create(lineup.members[0].algorithm);
    assert_true(solver_begin(solver, maze, (struct solve_options){}));
    solvers_run(&solver, 1);
    struct result result = solver_result(solver);
    solver_destroy(solver);
    assert_int_equal(result.outcome, OUTCOME_SOLVED);
    return result.squares;
}

/* The ratio that a favour asks to be high, in the maze of a recipe. */
static inline double margin(struct recipe recipe, enum favour favour)
{
    struct maze *maze = make(recipe, nullptr);
    double left = squares(maze, "left");
    double right = squares(maze, "right");
    double shortest = squares(maze, "wave");
    maze_destroy(maze);
    if (favour == FAVOUR_NEITHER)
        return (left < right ? left : right) / shortest;
    return favour == FAVOUR_LEFT ? right / left : left / right;
}
