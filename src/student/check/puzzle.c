#include "student/check/puzzle.h"

#include <stdlib.h>

#include "maze/edit.h"
#include "solve/strategy.h"
#include "student/check/task_input.h"

struct maze *puzzle_maze(const struct puzzle *puzzle)
{
    struct error ignored;
    if (puzzle->given)
        return maze_copy(puzzle->given);
    struct maze *maze = maze_create(MAZE_BLOCKS, puzzle->width, puzzle->height, &ignored);
    if (!maze)
        return nullptr;
    FOR_EACH_PUZZLE_CELL(at, puzzle)
    {
        int cost = puzzle->floor[at.y][at.x];
        maze->cells[maze_index(maze, at)] = cost ? CELL_FLOOR : 0;
        if (cost > 1 && !maze_set_cost(maze, at, cost)) {
            maze_destroy(maze);
            return nullptr;
        }
    }
    maze_join_floor(maze);
    maze->start = puzzle->start;
    maze_add_exit(maze, puzzle->exit);
    return maze;
}

static bool is_gate(const struct puzzle *puzzle, struct point at)
{
    return !puzzle_is_inside(puzzle, at) && puzzle_way_in(puzzle, at) < DIRECTION_COUNT;
}

/* A search that counts costs gives the cost, where there are any. */
static bool find_length(const struct maze *maze, const struct algorithm *algorithm,
                        struct solve_options options, bool has_costs, long *length)
{
    struct solver *solver = solver_create(algorithm);
    bool has_run = solver && solver_begin(solver, maze, options) && solvers_run(&solver, 1);
    double cost = 0;
    *length = NO_LENGTH;
    if (has_run && solver_result(solver).outcome == OUTCOME_SOLVED) {
        bool gives_cost = has_costs && search_strategy(algorithm).frontier == FRONTIER_HEAP;
        has_run = !gives_cost || solver_route_cost(solver, maze, options, &cost);
        *length =
            gives_cost ? (long)cost : (long)length_in(options.unit, solver_result(solver).squares);
    }
    solver_destroy(solver);
    return has_run;
}

static bool find_lengths(struct puzzle *puzzle, const struct task *task, bool has_gates)
{
    static const enum algorithm_id ids[LENGTH_COUNT] = {ALGORITHM_LEFT, ALGORITHM_RIGHT,
                                                        ALGORITHM_BFS};
    struct solve_options in_squares = task->options;
    in_squares.unit = UNIT_SQUARES;
    struct maze *maze = puzzle_maze(puzzle);
    bool has_memory = maze != nullptr;
    for (int i = 0; has_memory && i < LENGTH_COUNT; i++) {
        puzzle->squares[i] = NO_LENGTH;
        if (has_gates || i == LENGTH_SHORTEST)
            has_memory =
                find_length(maze, algorithms[ids[i]], in_squares, false, &puzzle->squares[i]);
    }
    for (size_t i = 0; has_memory && i < task->lineup.count; i++) {
        const struct entrant *entrant = &task->lineup.members[i];
        has_memory = find_length(maze, entrant->algorithm, entrant_options(entrant, task->options),
                                 task_has_costs(task), &puzzle->lengths[i]);
    }
    maze_destroy(maze);
    return has_memory;
}

bool puzzle_complete(struct puzzle *puzzle, const struct task *task)
{
    struct point start = puzzle->start;
    struct point exit = puzzle->exit;
    int apart = abs(start.x - exit.x) + abs(start.y - exit.y);
    if (apart == 0 || puzzle->width < task->least_side || puzzle->height < task->least_side ||
        (task->border == BORDER_GATES &&
         (!is_gate(puzzle, start) || !is_gate(puzzle, exit) || apart < 2)) ||
        (task->border == BORDER_CLOSED &&
         (!puzzle_is_inside(puzzle, start) || !puzzle_is_inside(puzzle, exit))))
        return false;
    FOR_EACH_PUZZLE_CELL(at, puzzle)
    if (task->border != BORDER_ANY && !puzzle_is_inside(puzzle, at))
        puzzle->floor[at.y][at.x] = 0;
    puzzle->floor[start.y][start.x] = puzzle->floor[exit.y][exit.x] = 1;
    return find_lengths(puzzle, task, task->border == BORDER_GATES) &&
           (task->may_lack_route || puzzle->squares[LENGTH_SHORTEST] != NO_LENGTH);
}

bool puzzle_of_maze(struct puzzle *puzzle, const struct maze *maze, const struct task *task)
{
    *puzzle = (struct puzzle){.width = maze->width,
                              .height = maze->height,
                              .start = maze->start,
                              .exit = maze->first_exit};
    if (maze->width > TASK_MOST_SIDE || maze->height > TASK_MOST_SIDE || maze->exit_count > 1)
        puzzle->given = maze;
    else
        FOR_EACH_PUZZLE_CELL(at, puzzle)
    puzzle->floor[at.y][at.x] = (uint8_t)(maze_is_floor(maze, at) ? maze_cost(maze, at) : 0);
    return find_lengths(puzzle, task, false);
}

bool puzzles_write(FILE *stream, const struct task *task, const struct puzzle *puzzles,
                   size_t count)
{
    if (task->has_many_mazes)
        fprintf(stream, "%zu\n", count);
    for (size_t i = 0; i < count; i++) {
        struct maze *maze = puzzle_maze(&puzzles[i]);
        if (!maze)
            return false;
        task_input_write(stream, task, maze);
        maze_destroy(maze);
    }
    return true;
}
