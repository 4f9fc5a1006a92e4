/* The reasons that the events of the flood fill give. A move's is what it finds on arriving. */
#pragma once

#include "solve/walk.h"

enum floodfill_reason {
    FLOODFILL_GOES_DOWNHILL = WALK_REASON_COUNT,
    FLOODFILL_FLOODS_AGAIN,
    FLOODFILL_FAILS,
};
