/* A search's frontier as it is at a run's cursor. */
#pragma once

#include "replay/run.h"

/* The latest offer that the cursor has passed, for a cell with MARK_LABEL. */
const struct offer *frontier_offer(const struct run *run, struct point at);

enum { FRONTIER_LISTED = 40 };

struct frontier_list {
    size_t size;
    size_t listed;
    struct point cells[FRONTIER_LISTED]; /* the first to be taken, in order; the half whose turn it
                                            is first */
};

struct frontier_list frontier_of(const struct run *run);
