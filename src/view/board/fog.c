#include "view/board/fog.h"

static bool has_looked_from(const struct layer *viewer, struct point at)
{
    return maze_contains(run_maze(viewer->run), at) && viewer->painter->has_looked_from(viewer, at);
}

static bool has_looked_from_any(const struct layer *viewer, struct box cells)
{
    FOR_EACH_CELL(at, cells)
        if (has_looked_from(viewer, at))
            return true;
    return false;
}

bool fog_hides_cell(const struct layer *viewer, struct point at)
{
    if (!viewer)
        return false;
    const struct maze *maze = run_maze(viewer->run);
    if (!maze_is_floor(maze, at) && viewer->painter->has_mapped)
        return !viewer->painter->has_mapped(viewer, at);
    if (!maze_is_floor(maze, at))
        return !has_looked_from_any(viewer, (struct box){at.x - 1, at.y - 1, 3, 3});
    if (run_marks(viewer->run, at) || (maze_is_exit(maze, at) && viewer->painter->knows_exits &&
                                       viewer->painter->knows_exits(viewer->run)))
        return false;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (maze_is_open(maze, at, side) && has_looked_from(viewer, neighbour(at, side)))
            return false;
    return true;
}

/* A map begins with the outer wall. */
static bool knows_edge(const struct layer *viewer, struct point one, struct point other)
{
    const struct maze *maze = run_maze(viewer->run);
    return viewer->painter->has_mapped && !(maze_contains(maze, one) && maze_contains(maze, other));
}

bool fog_hides_side(const struct layer *viewer, struct point room, struct point other)
{
    return viewer && !knows_edge(viewer, room, other) && !has_looked_from(viewer, room) &&
           !has_looked_from(viewer, other);
}

bool fog_hides_post(const struct layer *viewer, struct point post)
{
    return viewer && !knows_edge(viewer, post, (struct point){post.x - 1, post.y - 1}) &&
           !has_looked_from_any(viewer, (struct box){post.x - 1, post.y - 1, 2, 2});
}
