/* One maze of POJ 3083 with its right answers, as a plain value that is cheap to copy and change.
 */
#pragma once

#include <stdio.h>

#include "maze/maze.h"

enum { PUZZLE_LEAST_SIDE = 3, PUZZLE_MOST_SIDE = 40 };

/* The three numbers of an answer. The first two are numbered as `enum hand`. */
enum { ANSWER_LEFT, ANSWER_RIGHT, ANSWER_SHORTEST, ANSWER_COUNT };

struct puzzle {
    int width, height;
    struct point start, exit;
    bool floor[PUZZLE_MOST_SIDE][PUZZLE_MOST_SIDE]; /* by row */
    long answers[ANSWER_COUNT];
};

/* Closes the border but for the two ends. Returns whether the puzzle is then legal, and if so fills
 * in its answers. It may also fail for lack of memory. */
bool puzzle_complete(struct puzzle *puzzle);

struct maze *puzzle_maze(const struct puzzle *puzzle, struct error *error);

/* As one input of the problem. Errors of the stream stay in the stream. */
bool puzzles_write(FILE *stream, const struct puzzle *puzzles, size_t count, struct error *error);

/* `at` may be anywhere. */
static inline bool puzzle_is_floor(const struct puzzle *puzzle, struct point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < puzzle->width && at.y < puzzle->height &&
           puzzle->floor[at.y][at.x];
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
