#include "student/check/puzzle.h"

#include <stdlib.h>

#include "format/writer.h"
#include "solve/solver.h"

struct maze *puzzle_maze(const struct puzzle *puzzle, struct error *error)
{
    struct maze *maze = maze_create(MAZE_BLOCKS, puzzle->width, puzzle->height, error);
    if (!maze)
        return NULL;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            maze->cells[maze_index(maze, at)] = puzzle->floor[at.y][at.x] ? CELL_FLOOR : 0;
    maze_join_floor(maze);
    maze->start = puzzle->start;
    maze_add_exit(maze, puzzle->exit);
    return maze;
}

static bool is_gate(const struct puzzle *puzzle, struct point at)
{
    return !puzzle_is_inside(puzzle, at) && puzzle_way_in(puzzle, at) < DIRECTION_COUNT;
}

static bool solve(const struct maze *maze, const struct algorithm *algorithm, long *squares)
{
    struct solver *solver = solver_create(algorithm);
    bool is_solved = solver && solver_begin(solver, maze, (struct solve_options){0}) &&
                     solvers_run(&solver, 1) && solver_result(solver).outcome == OUTCOME_SOLVED;
    *squares = is_solved ? solver_result(solver).squares : 0;
    solver_destroy(solver);
    return is_solved;
}

bool puzzle_complete(struct puzzle *puzzle)
{
    struct point start = puzzle->start;
    struct point exit = puzzle->exit;
    if (!is_gate(puzzle, start) || !is_gate(puzzle, exit) ||
        abs(start.x - exit.x) + abs(start.y - exit.y) < 2)
        return false;
    for (struct point at = {0, 0}; at.y < puzzle->height; at.y++)
        for (at.x = 0; at.x < puzzle->width; at.x++)
            if (!puzzle_is_inside(puzzle, at))
                puzzle->floor[at.y][at.x] = same_point(at, start) || same_point(at, exit);

    struct error error;
    static const enum algorithm_id ids[ANSWER_COUNT] = {ALGORITHM_LEFT, ALGORITHM_RIGHT,
                                                        ALGORITHM_WAVE};
    struct maze *maze = puzzle_maze(puzzle, &error);
    bool is_solved = maze != NULL;
    for (int i = 0; is_solved && i < ANSWER_COUNT; i++)
        is_solved = solve(maze, algorithms[ids[i]], &puzzle->answers[i]);
    maze_destroy(maze);
    return is_solved;
}

bool puzzles_write(FILE *stream, const struct puzzle *puzzles, size_t count, struct error *error)
{
    bool written = writer_begin(stream, &poj_format, count, error);
    for (size_t i = 0; written && i < count; i++) {
        struct maze *maze = puzzle_maze(&puzzles[i], error);
        written = maze && writer_put(stream, &poj_format, maze, error);
        maze_destroy(maze);
    }
    return written;
}
