/* Corridors with mud in them: the maze of Kruskal's method, with a cost on some of its cells. */
#include "generate/carver.h"

carve_function carve_kruskal, carve_muddy;

enum { MUDDY_PERCENT = 35, DEEPEST_MUD = 5 };

bool carve_muddy(struct carver *carver)
{
    if (!carve_kruskal(carver))
        return false;
    FOR_EACH_INNER_CELL(at, carver->maze)
        if (maze_is_floor(carver->maze, at) && random_below(&carver->random, 100) < MUDDY_PERCENT &&
            !maze_set_cost(carver->maze, at, random_between(&carver->random, 2, DEEPEST_MUD)))
            return false;
    return true;
}
