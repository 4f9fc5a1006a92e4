#include "view/board/census.h"

#include <stdlib.h>

struct tile_census *census_take(const struct maze *maze)
{
    struct tiling tiling = tiling_of(maze);
    struct tile_census *census = calloc(tiling.count, sizeof *census);
    for (struct point corner = {0, 0}; census && corner.y < maze->height; corner.y += TILE_SIDE)
        for (corner.x = 0; corner.x < maze->width; corner.x += 2 * TILE_SIDE) {
            lane_words east = tile_pair_bits(maze, corner, (uint8_t)side_bit(EAST));
            lane_words south = tile_pair_bits(maze, corner, (uint8_t)side_bit(SOUTH));
            lane_words exits = tile_pair_bits(maze, corner, CELL_EXIT);
            for (uint32_t half = 0; half < 2; half++)
                census[tile_of(tiling, corner) + half] = (struct tile_census){
                    (uint8_t)(__builtin_popcountll(east[half]) + __builtin_popcountll(south[half])),
                    exits[half] != 0};
        }
    return census;
}
