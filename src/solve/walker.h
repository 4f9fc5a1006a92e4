/* The wall follower: one walker with a hand, which is its algorithm's `variant`. */
#pragma once

#include "solve/walk.h"

static inline const char *hand_name(enum hand hand)
{
    return hand == HAND_LEFT ? "left" : "right";
}

/* The side that a walker tries on its `attempt`-th look, from 0 to 3. */
enum turn hand_try(enum hand hand, int attempt);

/* The way that it goes from a cell with these open sides, of which there must be one. */
enum direction hand_way(enum hand hand, enum direction facing, unsigned open_sides);

/* The corner of its cell at which a walker that has just moved is sure to touch its wall: the one
 * behind it, on the side of its hand. Corners are named after the cell to their south-east. */
static inline struct point hand_post(enum hand hand, struct point at, enum direction facing)
{
    unsigned sides = side_bit(opposite(facing)) | side_bit(turned(facing, hand_try(hand, 0)));
    return (struct point){at.x + ((sides & side_bit(EAST)) != 0),
                          at.y + ((sides & side_bit(SOUTH)) != 0)};
}
