/* The reasons that the events of Pledge's rule give. */
#pragma once

#include "solve/walk.h"

enum pledge_reason {
    PLEDGE_GOES_STRAIGHT = WALK_REASON_COUNT,
    PLEDGE_MEETS_WALL,
    PLEDGE_FOLLOWS, /* one for each of the hand's four tries */
    PLEDGE_LETS_GO = PLEDGE_FOLLOWS + DIRECTION_COUNT,
    PLEDGE_LOOPS,
    PLEDGE_GIVES_UP,
};
