/* Whether an A* that can overestimate has missed the cheapest route, and where it went wrong. An A*
 * that cannot finds that route, a piece at a time. Private to replay/. */
#pragma once

#include "replay/finding.h"
#include "replay/queue_log.h"
#include "replay/tables.h"
#include "solve/solver.h"
#include "solve/strategy.h"

/* All zero has nothing to do. */
struct miss {
    struct solver *solver; /* nullptr once it is done */
    const struct maze *maze;
    struct heap_order order;  /* of the run that is judged */
    uint64_t found, cheapest; /* the costs of its route and of the best, in COST_UNITs */
    uint64_t remaining;       /* from the latest cell of the route, which is told from its exit */
};

/* These two return false when memory runs out. The tables and the log are those of the whole run.
 */
bool miss_begin(struct miss *miss, const struct maze *maze, struct solve_options options,
                uint64_t found);
bool miss_work(struct miss *miss, const struct cell_tables *tables, const struct queue_log *log,
               size_t quota, struct finding *finding);
void miss_destroy(struct miss *miss);
