/* Between the types of mazewave.h and those of the modules behind it. */
#pragma once

#include "library/mazewave.h"
#include "maze/maze.h"

static_assert((int)MW_NORTH == NORTH && (int)MW_EAST == EAST && (int)MW_SOUTH == SOUTH &&
              (int)MW_WEST == WEST);
static_assert((int)MW_BLOCKS == MAZE_BLOCKS && (int)MW_ROOMS == MAZE_ROOMS);

/* `struct mw_maze` is never defined: a handle is the address of a `struct maze`. */
static inline mw_maze *outer_maze(struct maze *maze)
{
    return (mw_maze *)maze;
}

static inline const struct maze *inner_maze(const mw_maze *maze)
{
    return (const struct maze *)maze;
}

static inline struct maze *inner_maze_to_change(mw_maze *maze)
{
    return (struct maze *)maze;
}

static inline mw_point outer_point(struct point at)
{
    return (mw_point){at.x, at.y};
}

static inline struct point inner_point(mw_point at)
{
    return (struct point){at.x, at.y};
}
