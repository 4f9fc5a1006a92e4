/* A search that crosses floor at once and wall a layer at a time. Whenever it breaks through to new
 * floor, the way that it came is dug. */
#include "generate/connect.h"

#include <stdlib.h>

#include "base/memory.h"
#include "generate/bag.h"

enum { WAY_BACK = 3, REACHED = 4 };

struct spread {
    struct carver *carver;
    uint8_t *marks;          /* laid out like the cells */
    struct bag floor, walls; /* reached, and still to be searched from */
};

static inline void reach(struct spread *search, struct point from, enum direction side)
{
    const struct maze *maze = search->carver->maze;
    struct point at = neighbour(from, side);
    uint8_t *mark = &search->marks[maze_index(maze, at)];
    if (*mark || !is_interior(maze, at))
        return;
    *mark = (uint8_t)(REACHED | opposite(side));
    bag_add(maze_is_floor(maze, at) ? &search->floor : &search->walls, at);
}

static void search_from(struct spread *search, struct point at)
{
#pragma GCC unroll 4
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        reach(search, at, side);
}

static void flood(struct spread *search)
{
    while (search->floor.count > 0)
        search_from(search, bag_at(&search->floor, --search->floor.count));
}

static void dig_back(struct spread *search, struct point at)
{
    const struct maze *maze = search->carver->maze;
    while (!maze_is_floor(maze, at)) {
        set_floor(search->carver, at, true);
        at = neighbour(at, (enum direction)(search->marks[maze_index(maze, at)] & WAY_BACK));
    }
}

static struct point find_floor(struct carver *carver)
{
    FOR_EACH_INNER_CELL(at, carver->maze)
        if (maze_is_floor(carver->maze, at))
            return at;
    struct point middle = {carver->maze->width / 2, carver->maze->height / 2};
    begin_step(carver, "no floor is left in so small a space, so hollow out the middle");
    set_floor(carver, middle, true);
    return middle;
}

bool connect_floor(struct carver *carver, const char *reason)
{
    const struct maze *maze = carver->maze;
    struct spread search = {.carver = carver,
                            .marks = memory_for_grid((size_t)maze->height, (size_t)maze->stride)};
    if (!search.marks)
        return false;
    struct point first = find_floor(carver);
    search.marks[maze_index(maze, first)] = REACHED;
    search_from(&search, first);
    flood(&search);

    for (size_t i = 0; i < search.walls.count; i++) {
        struct point wall = bag_at(&search.walls, i);
        search_from(&search, wall);
        if (search.floor.count > 0) {
            begin_step(carver, reason);
            dig_back(&search, wall);
            flood(&search);
        }
    }
    free(search.marks);
    free(search.floor.points);
    free(search.walls.points);
    return !search.floor.failed && !search.walls.failed;
}
