/* Jump-point search with diagonals, for many queries on one map. It remembers every scan, and for
 * each jump point the others that it leads to, so that later queries go from one to the next
 * without looking at the map. All of that is learnt on demand, by asking the rule in jump.h. */
#pragma once

#include "solve/jump.h"

/* A jump point is a cell and the side that a scan is heading to there. Its number is that side plus
 * DIRECTION_COUNT times the number of its corner, which is what the graph calls such a cell. */
struct jump_corner {
    uint64_t cost; /* for the search: g, if `query` is the present one */
    uint32_t query;
    uint16_t x, y;
};

/* So many diagonal moves, then so many straight ones. */
struct jump_link {
    uint32_t point;
    uint16_t diagonals, straights;
};

/* What the scans from one cell find. */
struct jump_fan {
    uint32_t first_link, end_link; /* both 0 until it is known */
    uint16_t reach[WAY_COUNT];     /* the moves that can be made along each way that it scans */
};

struct jump_graph {
    struct jumper jumper;
    uint16_t (*scans)[DIRECTION_COUNT]; /* by cell: 0, or 1 + 2 x length + whether it lands */
    uint32_t *corner_numbers;           /* by cell; they count from 1 */
    struct jump_corner *corners;
    struct jump_fan *fans; /* by jump point */
    struct jump_link *links;
    size_t corner_count, corner_capacity, fan_capacity, link_count, link_capacity;
};

/* The maze must outlive it. What returns false has run out of memory. */
bool jump_graph_begin(struct jump_graph *graph, const struct maze *maze);
void jump_graph_destroy(struct jump_graph *graph);

/* Scans from a cell that was reached by `way`, and adds the links that it finds. */
bool jump_graph_fan_out(struct jump_graph *graph, struct point at, unsigned way,
                        struct jump_fan *fan);

/* For the function below. */
void jump_graph_learn(struct jump_graph *graph, uint32_t cell, enum direction ahead);

/* As jump_straight, with no limit. */
static inline struct jump jump_graph_scan(struct jump_graph *graph, uint32_t cell,
                                          enum direction ahead)
{
    if (!graph->scans[cell][ahead])
        jump_graph_learn(graph, cell, ahead);
    int scan = graph->scans[cell][ahead] - 1;
    return (struct jump){scan >> 1, scan & 1};
}
