/* How a recording has turned out so far. */
#pragma once

#include "solve/solver.h"

enum recording_state {
    RECORDING_OPEN, /* the source has more to tell */
    RECORDING_WHOLE,
    RECORDING_FULL, /* it stopped at the cap on memory */
    RECORDING_NO_MEMORY,
};

/* For comparing runs. It is complete once the recording is whole. */
struct score {
    struct result result;
    struct route_cost cost;
    uint32_t examined, largest_frontier;
};
