/* Dijkstra's search from the exits, with each move costed as it would be the other way. */
#include "student/answer/distances.h"

#include <stdlib.h>
#include <string.h>

#include "solve/fast/frontier.h"

static bool offer(struct frontier *frontier, uint64_t *distances, uint32_t cell, uint64_t distance)
{
    if (distance >= distances[cell])
        return true;
    distances[cell] = distance;
    if (!frontier_reserve(frontier))
        return false;
    frontier_insert(frontier, distance, 0, 0, cell);
    return true;
}

uint64_t *distances_to_exit(const struct maze *maze, const struct solve_options *options,
                            bool counts_costs)
{
    struct frontier frontier = {};
    struct solve_options unguided = {};
    settings_set(&unguided.settings, SETTING_HEURISTIC, HEURISTIC_ZERO);
    uint64_t *distances = malloc(cell_limit(maze) * sizeof *distances);
    bool has_memory =
        distances &&
        frontier_begin(&frontier, maze, (struct strategy){.frontier = FRONTIER_HEAP}, unguided);
    if (has_memory)
        memset(distances, 0xff, cell_limit(maze) * sizeof *distances); /* NO_DISTANCE */
    for (uint32_t cell = 0; has_memory && cell < cell_limit(maze); cell++)
        has_memory = !cell_is_exit(maze, cell) || offer(&frontier, distances, cell, 0);

    struct offsets offsets = offsets_in(maze);
    enum corners corners = (enum corners)setting_of(options, SETTING_CORNERS);
    while (has_memory && frontier_size(&frontier) > 0) {
        struct frontier_entry taken = frontier_take(&frontier, true);
        uint64_t cost = counts_costs ? (uint64_t)maze_cost(maze, cell_point(maze, taken.cell)) : 0;
        unsigned ways = taken.cost == distances[taken.cell]
                            ? open_ways(maze, &offsets, taken.cell, options->diagonal, corners)
                            : 0;
        for (unsigned way = 0; has_memory && way < WAY_COUNT; way++)
            has_memory = !(ways >> way & 1) ||
                         offer(&frontier, distances, cell_beyond(&offsets, taken.cell, way),
                               taken.cost + (counts_costs ? cost * way_length(way) : COST_UNIT));
    }
    frontier_destroy(&frontier);
    if (has_memory)
        return distances;
    free(distances);
    return nullptr;
}
