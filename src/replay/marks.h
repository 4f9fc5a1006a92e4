/* What a run has left on a cell, in 16 bits: four flags, and above them a count of the moves into
 * it for each facing. */
#pragma once

#include <stdint.h>

#include "maze/direction.h"

enum {
    MARK_START = 1 << 0,
    MARK_LABEL = 1 << 1, /* by the wave, or by a search's frontier */
    MARK_ROUTE = 1 << 2,
    MARK_DONE = 1 << 3, /* taken from the frontier, filled, or dug */
};

enum { MARK_FLAG_BITS = 4, MOVE_COUNT_BITS = 3, MOST_MOVES = (1 << MOVE_COUNT_BITS) - 1 };

/* One more move into the cell, heading `facing`. */
#define MARK_MOVE(facing) (1U << (MARK_FLAG_BITS + MOVE_COUNT_BITS * (unsigned)(facing)))

/* The marks of every cell, by spot. A run that does not walk has only flags, so a word holds four
 * cells. */
struct mark_table {
    uint16_t *words;
    unsigned packing; /* a word holds 2 to this power */
};

static inline unsigned mark_packing(bool walks)
{
    return walks ? 0 : 2;
}

static inline uint16_t *mark_word(struct mark_table table, uint32_t spot)
{
    return &table.words[spot >> table.packing];
}

/* Where the cell's marks begin in their word. */
static inline unsigned mark_shift(struct mark_table table, uint32_t spot)
{
    return spot % (1U << table.packing) * MARK_FLAG_BITS;
}

static inline unsigned marks_at(struct mark_table table, uint32_t spot)
{
    unsigned word = *mark_word(table, spot);
    return table.packing ? (word >> mark_shift(table, spot)) % (1U << MARK_FLAG_BITS) : word;
}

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
