/* What a maze holds, summed by tiles, so that an overview need not read its cells. */
#pragma once

#include "maze/tile.h"

struct tile_census {
    int passages; /* see passages_from */
    int exits;
};

/* A cell's open sides to the east and the south, so that each passage is counted once. */
static inline int passages_from(const struct maze *maze, struct point at)
{
    return maze_is_open(maze, at, EAST) + maze_is_open(maze, at, SOUTH);
}

/* An entry for each tile, which counts the rectangle from the maze's top left to that tile's bottom
 * right. Release it with free. Returns nullptr when memory runs out. */
struct tile_census *census_take(const struct maze *maze);

/* Of the tiles that hold the cells from `top_left` to `bottom_right`. */
struct tile_census census_between(const struct tile_census *census, struct tiling tiling,
                                  struct point top_left, struct point bottom_right);
