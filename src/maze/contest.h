/* Micromouse mazes: rooms, with the start at the bottom left and the goal in the middle. */
#pragma once

#include "maze/maze.h"

static inline struct point contest_start(const struct maze *maze)
{
    return (struct point){0, maze->height - 1};
}

/* Whether a room is one of the 1, 2 or 4 in the middle. */
static inline bool contest_is_goal(const struct maze *maze, struct point at)
{
    return at.x >= (maze->width - 1) / 2 && at.x <= maze->width / 2 &&
           at.y >= (maze->height - 1) / 2 && at.y <= maze->height / 2;
}

/* Whether the walls follow the contests' rules, wherever the ends are: 16 or 32 rooms a side, and a
 * corner room that opens only to the north. */
static inline bool contest_has_walls(const struct maze *maze)
{
    return maze->kind == MAZE_ROOMS && maze->width == maze->height &&
           (maze->width == 16 || maze->width == 32) &&
           (maze_cell(maze, contest_start(maze)) & CELL_SIDES) == side_bit(NORTH);
}
