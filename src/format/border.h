/* The gaps in a maze's outer wall, which tell where an unmarked maze begins and ends. */
#pragma once

#include "maze/maze.h"

/* A run of open places in the border. */
struct gap {
    struct point first, last; /* in reading order */
    bool is_north_or_west;
};

struct border {
    int length, open_length; /* a corner counts on both its sides */
    int gap_count;
    struct gap gaps[2]; /* the first two */
};

/* Whether the border is open at this cell of the given side. */
typedef bool border_test(const void *context, struct point at, enum direction side);

struct border border_survey(int width, int height, border_test *is_open, const void *context);

/* The test for a maze, which is the context. A block maze is open where it has floor, and a room
 * maze where a side opens out of the grid. */
bool border_opens(const void *context, struct point at, enum direction side);
struct border border_of_maze(const struct maze *maze);

/* Whether so many closed places, of all these, are enough for a wall. */
bool border_share_is_wall(int closed, int all);

/* Whether it is a wall with two gaps or fewer, as opposed to the edge of an open field. */
bool border_is_wall(const struct border *border);

static inline bool comes_before(struct point a, struct point b)
{
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}
