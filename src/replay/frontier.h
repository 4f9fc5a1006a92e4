/* A search's frontier as it is at a run's cursor. */
#pragma once

#include "replay/run.h"

/* What an EVENT_QUEUE said of its cell. */
struct queued_cell {
    uint64_t cost, estimate;
    uint32_t step;
    uint32_t order; /* numbers those events from 1 */
    uint32_t taken; /* numbers the cells as they leave, from 1; 0 while it waits */
    bool from_exit;
};

/* The latest that the cursor has passed, for a cell with MARK_LABEL. A cell that was taken without
 * one has no keys. */
struct queued_cell frontier_cell(const struct run *run, struct point at);

/* Its g + weight x h. */
uint64_t frontier_f(const struct run *run, struct queued_cell cell);

/* The cell that it was then reached from, which may be far away; or itself if there is none. */
struct point frontier_parent(const struct run *run, struct point at);

/* Its `step` alone, which is quicker to find. */
uint32_t frontier_step(const struct run *run, struct point at);

enum { FRONTIER_LISTED = 40, FRONTIER_TAIL = 2 };

struct frontier_list {
    size_t size;
    size_t listed;
    /* The first to be taken, in order. Of a search in two halves, the half whose turn it is comes
     * first. */
    struct point cells[FRONTIER_LISTED];
    /* The last to be taken, the very last first. Some may be among `cells` too. */
    size_t tail_listed;
    struct point tail[FRONTIER_TAIL];
};

struct frontier_list frontier_of(const struct run *run);
