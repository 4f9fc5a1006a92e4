/* What a run has left on a cell, in 16 bits: a count of the moves into it for each facing, and
 * four flags. */
#pragma once

#include "maze/direction.h"

enum { MOVE_COUNT_BITS = 3, MOST_MOVES = (1 << MOVE_COUNT_BITS) - 1 };

/* One more move into the cell, heading `facing`. */
#define MARK_MOVE(facing) (1U << MOVE_COUNT_BITS * (unsigned)(facing))

enum {
    MARK_START = 1 << 12,
    MARK_LABEL = 1 << 13, /* by the wave, or by a search's frontier */
    MARK_ROUTE = 1 << 14,
    MARK_DONE = 1 << 15, /* taken from the frontier, filled, or dug */
};

/* For a run that keeps a frontier: whether the cell is in it. */
static inline bool marks_are_waiting(unsigned marks)
{
    return (marks & (MARK_LABEL | MARK_DONE)) == MARK_LABEL;
}

/* How often a walker has come into the cell heading `facing`, up to MOST_MOVES. */
static inline int marks_entries(unsigned marks, enum direction facing)
{
    return (int)(marks / MARK_MOVE(facing) & MOST_MOVES);
}

static inline int marks_visits(unsigned marks)
{
    return ((marks & MARK_START) != 0) + marks_entries(marks, NORTH) + marks_entries(marks, EAST) +
           marks_entries(marks, SOUTH) + marks_entries(marks, WEST);
}

/* Whether there may have been more visits than were counted. */
static inline bool marks_are_full(unsigned marks)
{
    for (enum direction facing = NORTH; facing < DIRECTION_COUNT; facing++)
        if (marks_entries(marks, facing) == MOST_MOVES)
            return true;
    return false;
}
