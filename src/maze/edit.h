/* Changes to a finished maze. Each leaves the open sides of all cells in agreement. */
#pragma once

#include "maze/maze.h"

/* Returns nullptr when memory runs out. */
struct maze *maze_copy(const struct maze *maze);
bool maze_equal(const struct maze *a, const struct maze *b);

/* One open space inside an outer wall, with the start at the top left and the exit at the bottom
 * right. */
struct maze *maze_blank(enum maze_kind kind, long width, long height, struct error *error);

/* The same maze with its east and south edges moved. Whatever lies on them moves along, ends that
 * would be cut off are pulled in, and new ground is open. */
struct maze *maze_resized(const struct maze *maze, long width, long height, struct error *error);

/* For a block maze. A wall must not be put on the start or an exit. */
void maze_set_floor(struct maze *maze, struct point at, bool floor);

/* For a room maze. */
void maze_close_passage(struct maze *maze, struct point room, enum direction side);

void maze_remove_exit(struct maze *maze, struct point at);

/* By rows and columns, whatever walls lie between. There must be one. */
struct point maze_nearest_exit(const struct maze *maze, struct point from);

static inline bool maze_is_end(const struct maze *maze, struct point at)
{
    return same_point(at, maze->start) || maze_is_exit(maze, at);
}
