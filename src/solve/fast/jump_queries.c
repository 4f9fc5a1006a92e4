/* The frontier is a ring of buckets, one for each whole value of f, and a bucket is in no order. So
 * a corner may be expanded again when a cheaper way to it turns up, and the search ends only with
 * the bucket in which it has found the goal. Nothing is cleared between queries but the buckets. */
#include "solve/fast/jump_queries.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "solve/fast/jump_graph.h"

/* Finer than COST_UNIT, so that a route's cost is right to five decimals however long it is. */
constexpr uint64_t STRAIGHT = UINT64_C(1) << 36;
constexpr uint64_t DIAGONAL = 97184015999; /* that times the root of 2 */

struct waiting_point {
    uint64_t cost;
    uint32_t point;
    uint32_t next; /* in its bucket, or 0 */
};

struct jump_queries {
    struct jump_graph graph;
    uint32_t *buckets;
    size_t ring_mask;
    struct waiting_point *waiting;
    size_t waiting_count, waiting_capacity;

    uint32_t query;
    struct point goal;
    uint64_t best;      /* the cost of the cheapest route so far */
    size_t last_bucket; /* that has been used, counted without wrapping */
};

struct jump_queries *jump_queries_create(const struct maze *maze)
{
    struct jump_queries *queries = calloc(1, sizeof *queries);
    if (!queries)
        return nullptr;
    /* Along a link f grows by at most twice its cost. */
    size_t ring = 1;
    while (ring < 3 * (size_t)max_int(maze->width, maze->height) + 2)
        ring *= 2;
    queries->ring_mask = ring - 1;
    queries->buckets = calloc(ring, sizeof *queries->buckets);
    if (jump_graph_begin(&queries->graph, maze) && queries->buckets)
        return queries;
    jump_queries_destroy(queries);
    return nullptr;
}

void jump_queries_destroy(struct jump_queries *queries)
{
    if (!queries)
        return;
    jump_graph_destroy(&queries->graph);
    free(queries->buckets);
    free(queries->waiting);
    free(queries);
}

static inline uint64_t cost_of(int diagonals, int straights)
{
    return (uint64_t)diagonals * DIAGONAL + (uint64_t)straights * STRAIGHT;
}

static inline uint64_t estimate(struct point at, struct point goal)
{
    int across = abs(goal.x - at.x);
    int down = abs(goal.y - at.y);
    return cost_of(min_int(across, down), abs(across - down));
}

/* The graph knows no goal, so each fan is asked whether its scans pass over this one. */
static inline bool sees_goal(struct jump_queries *queries, struct point at,
                             const struct jump_fan *fan)
{
    static const uint8_t diagonal_ways[2][2] = {{DIRECTION_COUNT + EAST, DIRECTION_COUNT + SOUTH},
                                                {DIRECTION_COUNT + NORTH, DIRECTION_COUNT + WEST}};
    struct point gap = {queries->goal.x - at.x, queries->goal.y - at.y};
    unsigned way = diagonal_ways[gap.y < 0][gap.x < 0];
    int diagonals = min_int(abs(gap.x), abs(gap.y));
    if (fan->reach[way] < diagonals)
        return false;
    int straights = abs(abs(gap.x) - abs(gap.y));
    enum direction side =
        abs(gap.x) > abs(gap.y) ? (gap.x < 0 ? WEST : EAST) : (gap.y < 0 ? NORTH : SOUTH);
    const struct jumper *jumper = &queries->graph.jumper;
    uint32_t turning = cell_at(jumper->maze, at) + (uint32_t)(diagonals * jumper->offsets.of[way]);
    return straights <=
           (diagonals ? jump_graph_scan(&queries->graph, turning, side).length : fan->reach[side]);
}

static inline bool expand(struct jump_queries *queries, struct point at, uint64_t cost,
                          const struct jump_fan *fan)
{
    if (sees_goal(queries, at, fan)) {
        uint64_t total = cost + estimate(at, queries->goal);
        queries->best = total < queries->best ? total : queries->best;
        return true;
    }
    size_t count = queries->waiting_count;
    size_t needed = count + fan->end_link - fan->first_link;
    struct waiting_point *waiting =
        needed <= queries->waiting_capacity
            ? queries->waiting
            : array_reserve(queries->waiting, &queries->waiting_capacity, needed, sizeof *waiting);
    if (!waiting)
        return false;
    queries->waiting = waiting;
    const struct jump_link *links = queries->graph.links;
    for (uint32_t i = fan->first_link, end = fan->end_link; i < end; i++) {
        struct jump_corner *corner = &queries->graph.corners[links[i].point / DIRECTION_COUNT];
        uint64_t g = cost + cost_of(links[i].diagonals, links[i].straights);
        if (corner->query == queries->query && corner->cost <= g)
            continue;
        corner->query = queries->query;
        corner->cost = g;
        size_t bucket =
            (g + estimate((struct point){corner->x, corner->y}, queries->goal)) / STRAIGHT;
        uint32_t *first = &queries->buckets[bucket & queries->ring_mask];
        waiting[count] = (struct waiting_point){g, links[i].point, *first};
        *first = (uint32_t)count++;
        queries->last_bucket = bucket > queries->last_bucket ? bucket : queries->last_bucket;
    }
    queries->waiting_count = count;
    return true;
}

static inline bool take(struct jump_queries *queries, uint32_t *first)
{
    struct jump_graph *graph = &queries->graph;
    struct waiting_point taken = queries->waiting[*first];
    *first = taken.next;
    struct jump_corner corner = graph->corners[taken.point / DIRECTION_COUNT];
    struct point at = {corner.x, corner.y};
    if (corner.cost < taken.cost)
        return true;
    if (!graph->fans[taken.point].end_link) {
        struct jump_fan fan;
        if (!jump_graph_fan_out(graph, at, taken.point % DIRECTION_COUNT, &fan))
            return false;
        graph->fans[taken.point] = fan;
    }
    return expand(queries, at, taken.cost, &graph->fans[taken.point]);
}

bool jump_queries_answer(struct jump_queries *queries, struct point start, struct point goal,
                         double *cost)
{
    size_t bucket = estimate(start, goal) / STRAIGHT;
    queries->query++;
    queries->goal = goal;
    queries->best = UINT64_MAX;
    queries->last_bucket = bucket;
    queries->waiting_count = 1;
    struct jump_fan fan;
    bool has_memory = jump_graph_fan_out(&queries->graph, start, WAY_FROM_NOWHERE, &fan) &&
                      expand(queries, start, 0, &fan);
    queries->graph.link_count = fan.first_link; /* the start's links are not kept */
    for (; bucket <= queries->last_bucket; bucket++) {
        uint32_t *first = &queries->buckets[bucket & queries->ring_mask];
        while (*first && has_memory && bucket * STRAIGHT < queries->best)
            has_memory = take(queries, first);
        *first = 0;
    }
    *cost =
        queries->best == UINT64_MAX ? (double)INFINITY : (double)queries->best / (double)STRAIGHT;
    return has_memory;
}
