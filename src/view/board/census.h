/* What each tile of a maze holds, so that an overview need not read its cells. */
#pragma once

#include "maze/tile.h"

struct tile_census {
    uint8_t passages; /* see passages_from */
    bool has_exit;
};

/* A cell's open sides to the east and the south, so that each passage is counted once. */
static inline int passages_from(const struct maze *maze, struct point at)
{
    return maze_is_open(maze, at, EAST) + maze_is_open(maze, at, SOUTH);
}

/* An entry for each tile; release it with free. Returns nullptr when memory runs out. */
struct tile_census *census_take(const struct maze *maze);
