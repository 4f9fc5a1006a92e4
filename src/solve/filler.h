/* The reasons that the events of dead-end filling give. */
#pragma once

enum filler_reason {
    FILLER_STARTS,
    FILLER_FINDS,
    FILLER_FOLLOWS,
    FILLER_TRACES,
    FILLER_SUCCEEDS,
    FILLER_FAILS,
};
