/* The rule of jump-point search. Where every move costs the same, many routes are equally cheap, so
 * it tries only those that go diagonally as early as they can; or without diagonals, north or
 * south. Such a route leaves a straight line only to get round the end of a wall. So the search can
 * scan along lines, and queue nothing but the cells where that may happen: the jump points. */
#pragma once

#include "solve/ways.h"

/* In place of the way by which a cell was reached. */
enum { WAY_FROM_NOWHERE = WAY_COUNT };

struct jumper {
    const struct maze *maze;
    struct offsets offsets;
    bool diagonal;
    uint32_t scanned; /* cells, since its owner last set this to 0 */
};

struct jump {
    int length; /* in moves */
    bool lands; /* on a jump point, rather than ending at a wall */
};

static inline struct jumper jumper_in(const struct maze *maze, bool diagonal)
{
    return (struct jumper){maze, offsets_in(maze), diagonal, 0};
}

static inline bool jumper_can_move(const struct jumper *jumper, uint32_t cell, unsigned way)
{
    return open_ways(jumper->maze, &jumper->offsets, cell, way >= DIRECTION_COUNT, CORNERS_NONE) >>
               way &
           1;
}

/* The sides to which a scan along this way branches from each cell, a bit each. */
static inline unsigned jump_branches(const struct jumper *jumper, unsigned way)
{
    enum direction side = (enum direction)(way % DIRECTION_COUNT);
    if (way >= DIRECTION_COUNT)
        return side_bit(side) | side_bit(turned(side, TURN_RIGHT));
    return !jumper->diagonal && (side == NORTH || side == SOUTH) ? side_bit(EAST) | side_bit(WEST)
                                                                 : 0;
}

/* Whether a route that has come to this cell heading `ahead` may have to turn here. It need not if
 * it could have turned one cell earlier and gone on alongside. */
static inline bool jump_is_forced(const struct jumper *jumper, uint32_t cell, enum direction ahead,
                                  enum direction side)
{
    const uint8_t *here = jumper->maze->cells + cell;
    const uint8_t *behind = here - jumper->offsets.of[ahead];
    return *here >> side & ~(*behind >> side & behind[jumper->offsets.of[side]] >> ahead) & 1;
}

/* Whether a scan that has no branches stops at this cell. */
static inline bool jump_stops_at(const struct jumper *jumper, uint32_t cell, enum direction ahead)
{
    return cell_is_exit(jumper->maze, cell) ||
           jump_is_forced(jumper, cell, ahead, turned(ahead, TURN_LEFT)) ||
           jump_is_forced(jumper, cell, ahead, turned(ahead, TURN_RIGHT));
}

/* The ways worth scanning from a cell that was reached by `way`, a bit each. */
unsigned jump_ways(const struct jumper *jumper, uint32_t cell, unsigned way);

/* A scan that has no branches, of at most so many moves. */
struct jump jump_straight(struct jumper *jumper, uint32_t cell, enum direction ahead, int limit);

/* Any scan. It lands on a cell from which one of its branches does. */
struct jump jump_along(struct jumper *jumper, uint32_t cell, unsigned way);
