/* The grid cut into tiles of 8 x 8 cells, so that one bit a cell makes one word a tile and cells
 * that are close in the maze are close in memory.
 *
 * Tiles are numbered row by row, with a spare row above and below. A cell's `spot` is 64 times its
 * tile plus its bit; bits run down each column of the tile, from the west. */
#pragma once

#include <stdint.h>

#include "base/lanes.h"
#include "maze/maze.h"

enum { TILE_SIDE = MAZE_ROW_MULTIPLE, TILE_CELLS = 64, SPOT_BITS = 27 };

struct tiling {
    uint32_t across; /* even, as tiles are read in pairs */
    uint32_t count;
};

static inline struct tiling tiling_of(const struct maze *maze)
{
    uint32_t across = ((uint32_t)maze->width + LANE_COUNT - 1) / LANE_COUNT * 2;
    uint32_t down = ((uint32_t)maze->height + TILE_SIDE - 1) / TILE_SIDE;
    return (struct tiling){across, across * (down + 2)};
}

static inline uint32_t tile_of(struct tiling tiling, struct point at)
{
    return ((uint32_t)at.y / TILE_SIDE + 1) * tiling.across + (uint32_t)at.x / TILE_SIDE;
}

static inline uint32_t bit_of(struct point at)
{
    return (uint32_t)at.x % TILE_SIDE * TILE_SIDE + (uint32_t)at.y % TILE_SIDE;
}

static inline uint32_t spot_of(struct tiling tiling, struct point at)
{
    return tile_of(tiling, at) * TILE_CELLS + bit_of(at);
}

static inline struct point point_of(struct tiling tiling, uint32_t spot)
{
    uint32_t tile = spot / TILE_CELLS;
    uint32_t bit = spot % TILE_CELLS;
    return (struct point){(int)(tile % tiling.across * TILE_SIDE + bit / TILE_SIDE),
                          (int)((tile / tiling.across - 1) * TILE_SIDE + bit % TILE_SIDE)};
}

/* For the two tiles whose top left cell is `corner`: which cells have `flag`, as a word each. */
static inline lane_words tile_pair_bits(const struct maze *maze, struct point corner, uint8_t flag)
{
    const uint8_t *cells = maze->cells + maze_index(maze, corner);
    lanes columns = {};
#pragma GCC unroll 8
    for (int row = 0; row < TILE_SIDE; row++)
        columns |= lanes_have(lanes_load(cells + row * maze->stride), flag) & (uint8_t)(1 << row);
    return (lane_words)columns;
}
