#include "generate/braid.h"

#include <stdlib.h>

#include "generate/bag.h"

static inline int floor_beside(const struct maze *maze, struct point at)
{
    return maze_is_floor(maze, neighbour(at, NORTH)) + maze_is_floor(maze, neighbour(at, EAST)) +
           maze_is_floor(maze, neighbour(at, SOUTH)) + maze_is_floor(maze, neighbour(at, WEST));
}

static inline bool is_dead_end(const struct maze *maze, struct point at)
{
    return maze_is_floor(maze, at) && floor_beside(maze, at) == 1;
}

/* How many cells of wall part a dead end from other floor: 1, 2 as at a seam, or 0 for too many. */
static int wall_thickness(const struct maze *maze, struct point dead_end, enum direction side)
{
    struct point wall = neighbour(dead_end, side);
    if (!is_interior(maze, wall) || maze_is_floor(maze, wall))
        return 0;
    if (floor_beside(maze, wall) > 1)
        return 1;
    wall = neighbour(wall, side);
    return is_interior(maze, wall) && floor_beside(maze, wall) > 0 ? 2 : 0;
}

/* Returns how many dead ends are gone: the opening may lead into others, or there may be none. */
static int open_dead_end(struct carver *carver, struct point at)
{
    const struct maze *maze = carver->maze;
    unsigned choices = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        choices |= wall_thickness(maze, at, side) ? side_bit(side) : 0;
    if (!choices)
        return 0;

    enum direction way = random_side(&carver->random, choices);
    struct point wall = at;
    int gone = 0;
    for (int left = wall_thickness(maze, at, way); left > 0; left--) {
        wall = neighbour(wall, way);
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
            gone += is_dead_end(maze, neighbour(wall, side));
    }
    begin_step(carver, "braid: open a dead end into the floor behind its wall, which makes a loop "
                       "and so a choice of routes");
    set_area(carver, neighbour(at, way), wall, true);
    return gone;
}

bool braid(struct carver *carver, int percent)
{
    if (percent == 0)
        return true;
    struct bag waiting = {};
    struct bag stuck = {};
    FOR_EACH_INNER_CELL(at, carver->maze)
        if (is_dead_end(carver->maze, at))
            bag_add(&waiting, at);

    int64_t wanted = ((int64_t)waiting.count * percent + 50) / 100;
    while (wanted > 0 && waiting.count > 0) {
        struct point at = bag_draw(&waiting, &carver->random);
        if (!is_dead_end(carver->maze, at))
            continue;
        int gone = open_dead_end(carver, at);
        if (!gone)
            bag_add(&stuck, at);
        wanted -= gone;
    }
    /* Later openings may have brought floor within reach of these. */
    for (int64_t before = INT64_MAX; wanted < before;) {
        before = wanted;
        for (size_t i = 0; i < stuck.count && wanted > 0; i++)
            if (is_dead_end(carver->maze, bag_at(&stuck, i)))
                wanted -= open_dead_end(carver, bag_at(&stuck, i));
    }
    free(waiting.points);
    free(stuck.points);
    return !waiting.failed && !stuck.failed;
}
