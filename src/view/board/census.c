#include "view/board/census.h"

#include "base/memory.h"

static struct tile_census plus(struct tile_census a, struct tile_census b)
{
    return (struct tile_census){a.passages + b.passages, a.exits + b.exits};
}

static struct tile_census minus(struct tile_census a, struct tile_census b)
{
    return (struct tile_census){a.passages - b.passages, a.exits - b.exits};
}

struct tile_census *census_take(const struct maze *maze)
{
    struct tiling tiling = tiling_of(maze);
    struct tile_census *census = memory_for_grid(tiling.count, sizeof *census);
    for (struct point corner = {0, 0}; census && corner.y < maze->height; corner.y += TILE_SIDE) {
        struct tile_census row = {};
        for (corner.x = 0; corner.x < maze->width; corner.x += 2 * TILE_SIDE) {
            lane_words east = tile_pair_bits(maze, corner, (uint8_t)side_bit(EAST));
            lane_words south = tile_pair_bits(maze, corner, (uint8_t)side_bit(SOUTH));
            lane_words exits = tile_pair_bits(maze, corner, CELL_EXIT);
            for (uint32_t half = 0; half < 2; half++) {
                row.passages +=
                    __builtin_popcountll(east[half]) + __builtin_popcountll(south[half]);
                row.exits += exits[half] ? __builtin_popcountll(exits[half]) : 0;
                uint32_t tile = tile_of(tiling, corner) + half;
                census[tile] = plus(census[tile - tiling.across], row);
            }
        }
    }
    return census;
}

/* Of the rows of tiles from `top` to `bottom`, as far east as `x`. */
static struct tile_census band(const struct tile_census *census, struct tiling tiling, int top,
                               int bottom, int x)
{
    return minus(census[tile_of(tiling, (struct point){x, bottom})],
                 census[tile_of(tiling, (struct point){x, top}) - tiling.across]);
}

struct tile_census census_between(const struct tile_census *census, struct tiling tiling,
                                  struct point top_left, struct point bottom_right)
{
    struct tile_census all = band(census, tiling, top_left.y, bottom_right.y, bottom_right.x);
    if (top_left.x < TILE_SIDE)
        return all;
    return minus(all, band(census, tiling, top_left.y, bottom_right.y, top_left.x - TILE_SIDE));
}
