/* A cell that explains how a run ended. */
#pragma once

#include <stdint.h>

#include "maze/direction.h"

struct finding {
    enum {
        FINDING_NONE,
        FINDING_NEAREST, /* there is no route, and it came no nearer than this */
        /* A* has missed the cheapest route, which goes through this cell, because: */
        FINDING_OVERESTIMATE,
        FINDING_EARLY_EXPANSION, /* it was expanded before the cheapest way to it was found */
    } kind;
    struct point at;
    /* For a miss, in COST_UNITs. */
    uint64_t cheapest;
    uint64_t estimate, remaining; /* at that cell: h times the weight, and the truth */
};
