/* The wall follower: one walker with a hand. */
#pragma once

#include "solve/algorithm.h"

enum hand { HAND_LEFT, HAND_RIGHT };

static inline const char *hand_name(enum hand hand)
{
    return hand == HAND_LEFT ? "left" : "right";
}

/* The side that a walker tries on its `attempt`-th look, from 0 to 3. */
enum turn hand_try(enum hand hand, int attempt);

/* How many looks it takes to find an open side among `open_sides`: 1 to 4, or 0 if none is. */
int hand_looks(enum hand hand, enum direction facing, unsigned open_sides);

/* The corner of its cell at which a walker that has just moved is sure to touch its wall: the one
 * behind it, on the side of its hand. Corners are named after the cell to their south-east. */
struct point hand_post(enum hand hand, struct point at, enum direction facing);

/* How a walker sets out. With no wall beside the start it first takes `approach` moves north, and
 * then turns round. */
struct outset {
    enum direction facing;
    uint32_t approach;
};

struct outset walker_outset(const struct maze *maze);

/* The way a walker faces as it chooses its next move, after `moves` moves that left it `facing`. */
enum direction walker_facing_after(struct outset outset, uint32_t moves, enum direction facing);
