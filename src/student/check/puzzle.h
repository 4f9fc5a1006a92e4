/* One maze of a task with its right lengths, as a plain value that is cheap to copy and change. */
#pragma once

#include <stdio.h>

#include "student/check/task.h"

/* The lengths that mistakes are acted out on. The first two are numbered as `enum hand`. */
enum { LENGTH_LEFT, LENGTH_RIGHT, LENGTH_SHORTEST, LENGTH_COUNT };

enum { NO_LENGTH = -1 };

struct puzzle {
    int width, height;
    struct point start, exit;
    uint8_t floor[TASK_MOST_SIDE][TASK_MOST_SIDE]; /* by row: its cost, or 0 for a wall */
    const struct maze *given;   /* in place of that: a user's, which does not fit it */
    long squares[LENGTH_COUNT]; /* the hands' only between gates */
    long lengths[MOST_PARTS];   /* for each of the task's algorithms, in its unit */
};

/* Gives it the task's border. Returns whether the puzzle is then legal, and if so fills in its
 * lengths. It may also fail for lack of memory. */
bool puzzle_complete(struct puzzle *puzzle, const struct task *task);

/* A user's block maze as it is, legal or not. It must outlive the puzzle. Fails when memory runs
 * out.
 */
bool puzzle_of_maze(struct puzzle *puzzle, const struct maze *maze, const struct task *task);

/* The caller destroys it. nullptr when memory runs out. */
struct maze *puzzle_maze(const struct puzzle *puzzle);

/* As one input of the task. Returns false when memory runs out. */
bool puzzles_write(FILE *stream, const struct task *task, const struct puzzle *puzzles,
                   size_t count);

static inline bool puzzle_contains(const struct puzzle *puzzle, struct point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < puzzle->width && at.y < puzzle->height;
}

/* `at` may be anywhere. */
static inline bool puzzle_is_floor(const struct puzzle *puzzle, struct point at)
{
    return puzzle_contains(puzzle, at) &&
           (puzzle->given ? maze_is_floor(puzzle->given, at) : puzzle->floor[at.y][at.x] != 0);
}

static inline bool puzzle_is_inside(const struct puzzle *puzzle, struct point at)
{
    return at.x > 0 && at.y > 0 && at.x < puzzle->width - 1 && at.y < puzzle->height - 1;
}

/* The way in from a gate, which is a cell of the border, or DIRECTION_COUNT from a corner. */
static inline enum direction puzzle_way_in(const struct puzzle *puzzle, struct point gate)
{
    enum direction way = NORTH;
    while (way < DIRECTION_COUNT && !puzzle_is_inside(puzzle, neighbour(gate, way)))
        way++;
    return way;
}

#define FOR_EACH_PUZZLE_CELL(at, puzzle)                                                           \
    for (struct point at = {0, 0}; (at).y < (puzzle)->height; (at).y++)                            \
        for ((at).x = 0; (at).x < (puzzle)->width; (at).x++)
