#include "solve/route.h"

#include <stdlib.h>

#include "base/array.h"
#include "solve/ways.h"

bool route_add(struct route *route, struct point at)
{
    struct point *cells =
        array_reserve(route->cells, &route->capacity, route->count + 1, sizeof *cells);
    if (!cells)
        return false;
    route->cells = cells;
    cells[route->count++] = at;
    return true;
}

void route_reverse(struct route *route)
{
    for (size_t i = 0; i < route->count / 2; i++) {
        struct point early = route->cells[i];
        route->cells[i] = route->cells[route->count - 1 - i];
        route->cells[route->count - 1 - i] = early;
    }
}

void route_destroy(struct route *route)
{
    free(route->cells);
    *route = (struct route){};
}

bool route_find(struct route *route, const struct algorithm *algorithm, const struct maze *maze,
                struct solve_options options, struct result *result)
{
    struct solver *solver = solver_create(algorithm);
    bool has_memory = solver && solver_begin(solver, maze, options);
    bool is_traced = false;
    for (struct event event;
         has_memory && (has_memory = solver_next(solver, &event)) && event.kind != EVENT_END;) {
        /* The filler stands on the start, and then traces a route like the searches. */
        if (event.kind == EVENT_ROUTE && !is_traced)
            route->count = 0;
        is_traced |= event.kind == EVENT_ROUTE;
        if (event.kind == EVENT_START || event.kind == EVENT_MOVE || event.kind == EVENT_ROUTE)
            has_memory = route_add(route, event.at);
    }
    if (has_memory)
        *result = solver_result(solver);
    if (route->count > 0 && !same_point(route->cells[0], maze->start))
        route_reverse(route);
    solver_destroy(solver);
    return has_memory;
}

bool move_is_legal(const struct maze *maze, const struct solve_options *options, struct point from,
                   struct point to)
{
    if (!maze_contains(maze, from) || !maze_is_floor(maze, from))
        return false;
    struct offsets offsets = offsets_in(maze);
    unsigned ways = open_ways(maze, &offsets, cell_at(maze, from), options->diagonal,
                              (enum corners)setting_of(options, SETTING_CORNERS));
    for (unsigned way = 0; way < WAY_COUNT; way++)
        if (same_point(way_neighbour(from, way), to))
            return ways >> way & 1;
    return false;
}
