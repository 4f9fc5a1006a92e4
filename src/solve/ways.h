/* The ways from a cell to its neighbours: north, east, south, west, then north-east, south-east,
 * south-west, north-west. A set of ways is a bit each. */
#pragma once

#include "solve/cell.h"
#include "solve/event.h"
#include "solve/settings.h"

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

/* The ways out of a cell. A diagonal has two ways round it, of which `corners` may be shut. Between
 * rooms one must be open, or the move would go through a wall. */
static inline unsigned open_ways(const struct maze *maze, const struct offsets *offsets,
                                 uint32_t cell, bool diagonal, enum corners corners)
{
    const uint8_t *here = maze->cells + cell;
    unsigned ways = *here & CELL_SIDES;
#pragma GCC unroll 4
    for (enum direction side = NORTH; diagonal && side < DIRECTION_COUNT; side++) {
        enum direction other = turned(side, TURN_RIGHT);
        unsigned way = DIRECTION_COUNT + side;
        int by_side = *here >> side & here[offsets->of[side]] >> other;
        int by_other = *here >> other & here[offsets->of[other]] >> side;
        int is_open = corners == CORNERS_NONE ? by_side & by_other : by_side | by_other;
        if (corners == CORNERS_BOTH && maze->kind == MAZE_BLOCKS)
            is_open = (here[offsets->of[way]] & CELL_FLOOR) != 0;
        ways |= (unsigned)(is_open & 1) << way;
    }
    return ways;
}

/* The order in which a search goes through the ways: the sides as the setting has them, and then
 * the diagonal that is clockwise of each. */
struct way_order {
    uint8_t way_of_turn[WAY_COUNT];
    uint8_t turns_of_sides[CELL_SIDES + 1], turns_of_diagonals[CELL_SIDES + 1]; /* set by set */
};

static inline struct way_order way_order_of(uint64_t setting, bool backwards)
{
    struct way_order order = {};
    for (unsigned place = 0; place < WAY_COUNT; place++) {
        enum direction side = order_side(setting, place % DIRECTION_COUNT);
        bool is_diagonal = place >= DIRECTION_COUNT;
        unsigned turn = backwards ? WAY_COUNT - 1 - place : place;
        uint8_t *turns = is_diagonal ? order.turns_of_diagonals : order.turns_of_sides;
        order.way_of_turn[turn] = (uint8_t)(is_diagonal ? DIRECTION_COUNT + side : side);
        for (unsigned set = 0; set <= CELL_SIDES; set++)
            turns[set] |= (uint8_t)((set >> side & 1) << turn);
    }
    return order;
}

/* The turns of a set of ways, a bit each. Clear the lowest to go on to the next. */
static inline unsigned turns_of(const struct way_order *order, unsigned ways)
{
    return order->turns_of_sides[ways & CELL_SIDES] |
           order->turns_of_diagonals[ways >> DIRECTION_COUNT];
}

static inline unsigned first_way(const struct way_order *order, unsigned turns)
{
    return order->way_of_turn[__builtin_ctz(turns)];
}
