/* The reasons that several searches share. */
#pragma once

#include "solve/search_events.h"
#include "view/explain/explanation.h"

/* The searches from the start alone have the same lines in the same places. */
#define SEARCH_TRACES_REASON                                                                       \
    [SEARCH_TRACES] = {                                                                            \
        "each cell remembers where it was reached from, and that leads back to the start", 7}
#define SEARCH_FAILS_REASON(frontier)                                                              \
    [SEARCH_FAILS] = {"the " frontier                                                              \
                      " is empty: every cell within reach has been taken, and none is an exit",    \
                      2}
#define SEARCH_LOWERS_REASON                                                                       \
    [SEARCH_LOWERS] = {                                                                            \
        "this way to it is cheaper than the one known, so its g falls and it moves up the heap",   \
        6}
