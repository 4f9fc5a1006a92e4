/* Records several runs at once, on as many cores as there are. Private to replay/. */
#pragma once

#include "replay/run.h"

/* Zero it. */
struct convoy {
    unsigned rests; /* how many more calls to decline */
};

/* Moves the leader, which is one of the runs, a few times `quota` events towards `step`. The others
 * use what cores are spare for as long as that takes. Returns false, and does nothing, where that
 * would not pay. */
bool convoy_approach(struct convoy *convoy, struct run *runs, size_t count, struct run *leader,
                     uint32_t step, size_t quota);
