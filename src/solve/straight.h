/* The reasons that the events of the mistaken walker give. */
#pragma once

#include "solve/walk.h"

enum straight_reason {
    STRAIGHT_GOES_ON = WALK_REASON_COUNT,
    STRAIGHT_TURNS,
    STRAIGHT_LOOPS,
};
