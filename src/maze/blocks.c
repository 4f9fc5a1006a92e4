#include "maze/blocks.h"

static bool copy_room(struct maze *blocks, const struct maze *rooms, struct point room)
{
    struct point at = block_of_room(room);
    blocks->cells[maze_index(blocks, at)] |= CELL_FLOOR;
    for (enum direction side = EAST; side <= SOUTH; side++)
        if (maze_is_open(rooms, room, side))
            blocks->cells[maze_index(blocks, neighbour(at, side))] = CELL_FLOOR;
    if (maze_is_exit(rooms, room))
        maze_add_exit(blocks, at);
    return maze_set_cost(blocks, at, maze_cost(rooms, room));
}

struct maze *blocks_from_rooms(const struct maze *rooms, struct error *error)
{
    struct maze *blocks =
        maze_create(MAZE_BLOCKS, 2L * rooms->width + 1, 2L * rooms->height + 1, error);
    if (!blocks)
        return NULL;
    for (struct point room = {0, 0}; room.y < rooms->height; room.y++)
        for (room.x = 0; room.x < rooms->width; room.x++)
            if (!copy_room(blocks, rooms, room)) {
                maze_destroy(blocks);
                error_no_memory(error);
                return NULL;
            }
    blocks->start = block_of_room(rooms->start);
    blocks->first_exit = block_of_room(rooms->first_exit);
    maze_join_floor(blocks);
    return blocks;
}
