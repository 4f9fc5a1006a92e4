/* Of the cells that a run has reached, the nearest to its goal as the crow flies. It is looked for
 * a piece at a time. Private to replay/. */
#pragma once

#include "replay/finding.h"
#include "replay/queue_log.h"
#include "replay/tables.h"
#include "solve/estimate.h"

/* All zero has nothing to do. */
struct nearest {
    bool is_open;
    const struct point *start; /* if that is the goal */
    struct estimator exits;
    uint32_t next_tile;
    uint64_t distance; /* of the best so far */
};

/* The goal is any exit, or else the start. Returns false when memory runs out. */
bool nearest_begin(struct nearest *nearest, const struct maze *maze, bool seeks_start,
                   struct finding *finding);
void nearest_work(struct nearest *nearest, const struct cell_tables *tables,
                  const struct queue_log *log, size_t quota, struct finding *finding);
void nearest_destroy(struct nearest *nearest);
