#include "solve/fast/jump_graph.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"

static_assert(2 * MAZE_MAX_SIDE + 2 <= UINT16_MAX, "a scan is kept in 16 bits");

bool jump_graph_begin(struct jump_graph *graph, const struct maze *maze)
{
    *graph = (struct jump_graph){
        .jumper = jumper_in(maze, true),
        .scans = memory_for_grid(cell_limit(maze), sizeof *graph->scans),
        .corner_numbers = memory_for_grid(cell_limit(maze), sizeof *graph->corner_numbers),
        .corner_count = 1,
        .link_count = 1,
    };
    return graph->scans && graph->corner_numbers;
}

void jump_graph_destroy(struct jump_graph *graph)
{
    free(graph->scans);
    free(graph->corner_numbers);
    free(graph->corners);
    free(graph->fans);
    free(graph->links);
}

/* Goes as far as a cell whose scan is known, and then fills in those on the way back. */
[[gnu::always_inline]] static inline void learn_scan(struct jump_graph *graph, uint32_t first,
                                                     enum direction ahead)
{
    const struct jumper *jumper = &graph->jumper;
    uint32_t step = (uint32_t)jumper->offsets.of[ahead];
    uint32_t cell = first;
    unsigned scan = 0;
    while (!scan) {
        if (!jumper_can_move(jumper, cell, ahead)) {
            scan = graph->scans[cell][ahead] = 1;
        } else {
            cell += step;
            scan = jump_stops_at(jumper, cell, ahead) ? 2 : graph->scans[cell][ahead];
        }
    }
    while (cell != first) {
        cell -= step;
        scan += 2;
        graph->scans[cell][ahead] = (uint16_t)scan;
    }
}

/* Each side gets a copy of the code, in which its shifts are constants. */
void jump_graph_learn(struct jump_graph *graph, uint32_t cell, enum direction ahead)
{
#pragma GCC unroll 4
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (side == ahead)
            learn_scan(graph, cell, side);
}

static bool add_corner(struct jump_graph *graph, uint32_t cell)
{
    size_t number = graph->corner_count;
    struct jump_corner *corners =
        array_reserve(graph->corners, &graph->corner_capacity, number + 1, sizeof *corners);
    graph->corners = corners ? corners : graph->corners;
    struct jump_fan *fans = array_reserve(graph->fans, &graph->fan_capacity,
                                          (number + 1) * DIRECTION_COUNT, sizeof *fans);
    graph->fans = fans ? fans : graph->fans;
    if (!corners || !fans)
        return false;
    struct point at = cell_point(graph->jumper.maze, cell);
    corners[number] = (struct jump_corner){.x = (uint16_t)at.x, .y = (uint16_t)at.y};
    memset(fans + number * DIRECTION_COUNT, 0, DIRECTION_COUNT * sizeof *fans);
    graph->corner_numbers[cell] = (uint32_t)graph->corner_count++;
    return true;
}

static bool link_jump(struct jump_graph *graph, uint32_t cell, enum direction ahead, int diagonals,
                      struct jump jump)
{
    cell += (uint32_t)(jump.length * graph->jumper.offsets.of[ahead]);
    if (!graph->corner_numbers[cell] && !add_corner(graph, cell))
        return false;
    struct jump_link *links =
        array_reserve(graph->links, &graph->link_capacity, graph->link_count + 1, sizeof *links);
    if (!links || graph->link_count == UINT32_MAX)
        return false;
    graph->links = links;
    links[graph->link_count++] =
        (struct jump_link){graph->corner_numbers[cell] * DIRECTION_COUNT + ahead,
                           (uint16_t)diagonals, (uint16_t)jump.length};
    return true;
}

/* To where the scan from this cell lands, if it does. */
static inline bool add_link(struct jump_graph *graph, uint32_t cell, enum direction ahead,
                            int diagonals)
{
    struct jump jump = jump_graph_scan(graph, cell, ahead);
    return !jump.lands || link_jump(graph, cell, ahead, diagonals, jump);
}

/* A diagonal scan does not stop where a branch lands. It links to that point, and goes on. */
bool jump_graph_fan_out(struct jump_graph *graph, struct point at, unsigned way,
                        struct jump_fan *fan)
{
    const struct jumper *jumper = &graph->jumper;
    uint32_t origin = cell_at(jumper->maze, at);
    unsigned ways = jump_ways(jumper, origin, way);
    bool has_memory = true;
    *fan = (struct jump_fan){.first_link = (uint32_t)graph->link_count};
#pragma GCC unroll 4
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (ways & side_bit(side)) {
            fan->reach[side] = (uint16_t)jump_graph_scan(graph, origin, side).length;
            has_memory &= add_link(graph, origin, side, 0);
        }
        unsigned diagonal = DIRECTION_COUNT + side;
        for (uint32_t cell = origin;
             ways >> diagonal & 1 && jumper_can_move(jumper, cell, diagonal);) {
            cell = cell_beyond(&jumper->offsets, cell, diagonal);
            int moves = ++fan->reach[diagonal];
            has_memory &= add_link(graph, cell, side, moves) &&
                          add_link(graph, cell, turned(side, TURN_RIGHT), moves);
        }
    }
    fan->end_link = (uint32_t)graph->link_count;
    return has_memory;
}
