/* The ways from a cell to its neighbours, in the order in which a search looks at them: north,
 * east, south, west, then north-east, south-east, south-west, north-west. A set of ways is a bit
 * each. */
#pragma once

#include "solve/cell.h"
#include "solve/event.h"

enum { WAY_COUNT = 2 * DIRECTION_COUNT };

static inline struct point way_neighbour(struct point from, unsigned way)
{
    static const struct point shifts[WAY_COUNT] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                                   {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    return (struct point){from.x + shifts[way].x, from.y + shifts[way].y};
}

static inline unsigned way_back(unsigned way)
{
    return way ^ TURN_BACK;
}

/* In COST_UNITs. */
static inline uint64_t way_length(unsigned way)
{
    return way < DIRECTION_COUNT ? COST_UNIT : DIAGONAL_COST;
}

/* Of a set that is not empty. */
static inline unsigned first_way(unsigned ways)
{
    return (unsigned)__builtin_ctz(ways);
}

static inline unsigned without_first_way(unsigned ways)
{
    return ways & (ways - 1);
}

/* What each way adds to a cell's number, in one maze. */
struct offsets {
    int32_t of[WAY_COUNT];
};

static inline struct offsets offsets_in(const struct maze *maze)
{
    struct offsets offsets;
    for (unsigned way = 0; way < WAY_COUNT; way++)
        offsets.of[way] = (int32_t)maze_index(maze, way_neighbour((struct point){0, 0}, way));
    return offsets;
}

static inline uint32_t cell_beyond(const struct offsets *offsets, uint32_t cell, unsigned way)
{
    return cell + (uint32_t)offsets->of[way];
}

/* The ways out of a cell. A diagonal needs both ways round its corner open. */
static inline unsigned open_ways(const struct maze *maze, const struct offsets *offsets,
                                 uint32_t cell, bool diagonal)
{
    const uint8_t *here = maze->cells + cell;
    unsigned ways = *here & CELL_SIDES;
#pragma GCC unroll 4
    for (enum direction side = NORTH; diagonal && side < DIRECTION_COUNT; side++) {
        enum direction other = turned(side, TURN_RIGHT);
        int by_side = *here >> side & here[offsets->of[side]] >> other;
        int by_other = *here >> other & here[offsets->of[other]] >> side;
        ways |= (unsigned)(by_side & by_other & 1) << (DIRECTION_COUNT + side);
    }
    return ways;
}
