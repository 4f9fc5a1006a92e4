#include "format/draft.h"

#include "format/ends.h"

struct maze *draft_create(enum maze_kind kind, long width, long height, struct error *error)
{
    struct maze *maze = maze_create(kind, width, height, error);
    if (maze)
        maze->start = (struct point){-1, -1};
    return maze;
}

static bool disputes(const struct maze *maze, struct point room, enum direction side)
{
    struct point beyond = neighbour(room, side);
    return maze_is_floor(maze, beyond) &&
           maze_is_open(maze, room, side) != maze_is_open(maze, beyond, opposite(side));
}

bool draft_find_dispute(const struct maze *maze, struct point *room, struct error *error)
{
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (disputes(maze, at, NORTH) || disputes(maze, at, WEST)) {
                *room = at;
                error_set(error,
                          "this room and the one to its %s disagree on the wall between them; "
                          "give it to both or to neither",
                          direction_name(disputes(maze, at, NORTH) ? NORTH : WEST));
                return true;
            }
    return false;
}

static void shut(struct maze *maze, int x, int y, enum direction side)
{
    maze->cells[maze_index(maze, (struct point){x, y})] &= (uint8_t)~side_bit(side);
}

static void shut_outer_wall(struct maze *maze)
{
    for (int x = 0; x < maze->width; x++) {
        shut(maze, x, 0, NORTH);
        shut(maze, x, maze->height - 1, SOUTH);
    }
    for (int y = 0; y < maze->height; y++) {
        shut(maze, 0, y, WEST);
        shut(maze, maze->width - 1, y, EAST);
    }
}

bool draft_complete(struct maze *maze, struct reading *reading, struct error *error)
{
    if (!ends_settle(maze, reading, error))
        return false;
    if (maze->kind == MAZE_ROOMS)
        shut_outer_wall(maze);
    else
        maze_join_floor(maze);
    return true;
}

struct maze *draft_keep_if(bool succeeded, struct maze *maze)
{
    if (succeeded)
        return maze;
    maze_destroy(maze);
    return nullptr;
}
