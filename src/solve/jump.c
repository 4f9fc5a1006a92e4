#include "solve/jump.h"

/* A cell too many in the frontier does no harm, so a scan lands after about this much work. Then no
 * step of the search takes long. */
enum { MOST_SCANNED = 1 << 18 };

unsigned jump_ways(const struct jumper *jumper, uint32_t cell, unsigned way)
{
    unsigned open = open_ways(jumper->maze, &jumper->offsets, cell, jumper->diagonal, CORNERS_NONE);
    if (way == WAY_FROM_NOWHERE)
        return open;
    unsigned ways = 1U << way;
    if (jump_branches(jumper, way))
        return open & (ways | jump_branches(jumper, way));
    enum direction ahead = (enum direction)way;
    enum direction left = turned(ahead, TURN_LEFT);
    enum direction right = turned(ahead, TURN_RIGHT);
    /* A diagonal has the number of the side that is anticlockwise of it. */
    if (jump_is_forced(jumper, cell, ahead, left))
        ways |= side_bit(left) | side_bit(left) << DIRECTION_COUNT;
    if (jump_is_forced(jumper, cell, ahead, right))
        ways |= side_bit(right) | side_bit(ahead) << DIRECTION_COUNT;
    return open & ways;
}

struct jump jump_straight(struct jumper *jumper, uint32_t cell, enum direction ahead, int limit)
{
    struct jump jump = {};
    while (!jump.lands && jump.length < limit && jumper_can_move(jumper, cell, ahead)) {
        cell = cell_beyond(&jumper->offsets, cell, ahead);
        jump = (struct jump){jump.length + 1, jump_stops_at(jumper, cell, ahead)};
    }
    jumper->scanned += (uint32_t)jump.length;
    return jump;
}

struct jump jump_along(struct jumper *jumper, uint32_t cell, unsigned way)
{
    unsigned branches = jump_branches(jumper, way);
    if (!branches)
        return jump_straight(jumper, cell, (enum direction)way, MAZE_MAX_SIDE);
    uint32_t before = jumper->scanned;
    struct jump jump = {};
    while (!jump.lands && jumper_can_move(jumper, cell, way)) {
        cell = cell_beyond(&jumper->offsets, cell, way);
        jump.length++;
        jump.lands = cell_is_exit(jumper->maze, cell) || ++jumper->scanned - before > MOST_SCANNED;
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
            if (branches & side_bit(side))
                jump.lands |= jump_straight(jumper, cell, side, MAZE_MAX_SIDE).lands;
    }
    return jump;
}
