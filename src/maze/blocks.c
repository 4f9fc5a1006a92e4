#include "maze/blocks.h"

#include "base/number.h"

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
        return nullptr;
    for (struct point room = {0, 0}; room.y < rooms->height; room.y++)
        for (room.x = 0; room.x < rooms->width; room.x++)
            if (!copy_room(blocks, rooms, room)) {
                maze_destroy(blocks);
                error_no_memory(error);
                return nullptr;
            }
    blocks->start = block_of_room(rooms->start);
    blocks->first_exit = block_of_room(rooms->first_exit);
    maze_join_floor(blocks);
    return blocks;
}

bool blocks_stand_for_rooms(const struct maze *blocks)
{
    bool regular = blocks->width % 2 && blocks->height % 2 && !blocks->costs;
    for (struct point at = {0, 1}; regular && at.y < blocks->height - 1; at.y++)
        for (at.x = 2 - at.y % 2; at.x < blocks->width - 1; at.x += 2)
            regular &= maze_is_floor(blocks, at) == (at.y % 2 == 1);
    return regular;
}

static struct point room_of_block(const struct maze *rooms, struct point block)
{
    return (struct point){min_int(block.x / 2, rooms->width - 1),
                          min_int(block.y / 2, rooms->height - 1)};
}

struct maze *rooms_from_blocks(const struct maze *blocks, struct error *error)
{
    struct maze *rooms = maze_create(MAZE_ROOMS, blocks->width / 2, blocks->height / 2, error);
    for (struct point at = {0, 0}; rooms && at.y < blocks->height; at.y++)
        for (at.x = 0; at.x < blocks->width; at.x++) {
            if (maze_is_exit(blocks, at))
                maze_add_exit(rooms, room_of_block(rooms, at));
            for (enum direction side = EAST; at.x % 2 && at.y % 2 && side <= SOUTH; side++)
                if (maze_is_open(blocks, at, side))
                    maze_open_passage(rooms, room_of_block(rooms, at), side);
        }
    if (rooms)
        rooms->start = room_of_block(rooms, blocks->start);
    return rooms;
}
