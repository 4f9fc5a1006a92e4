/* A cell as one number, that of maze_index, for solvers that keep something for each. */
#pragma once

#include "maze/maze.h"

static inline uint32_t cell_at(const struct maze *maze, struct point at)
{
    return (uint32_t)maze_index(maze, at);
}

static inline struct point cell_point(const struct maze *maze, uint32_t cell)
{
    uint32_t stride = (uint32_t)maze->stride;
    return (struct point){(int)(cell % stride), (int)(cell / stride)};
}

/* Every cell's number is below this. */
static inline uint32_t cell_limit(const struct maze *maze)
{
    return (uint32_t)(maze->height * maze->stride);
}

static inline bool cell_is_exit(const struct maze *maze, uint32_t cell)
{
    return maze->cells[cell] & CELL_EXIT;
}
