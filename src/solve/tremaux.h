/* The reasons that the events of Trémaux's rule give. */
#pragma once

#include "solve/walk.h"

enum tremaux_reason {
    TREMAUX_EXPLORES = WALK_REASON_COUNT,
    TREMAUX_TURNS_BACK,
    TREMAUX_LEAVES_DEAD_END,
    TREMAUX_RETREATS,
    TREMAUX_FAILS,
};
