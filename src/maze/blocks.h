/* A room maze as a block maze, with a cell for each room, each wall and each corner. */
#pragma once

#include "maze/maze.h"

static inline struct point block_of_room(struct point room)
{
    return (struct point){2 * room.x + 1, 2 * room.y + 1};
}

/* Keeps the start, the exits and the costs. */
struct maze *blocks_from_rooms(const struct maze *rooms, struct error *error);

/* Whether a block maze has floor in the place of every room and wall in that of every corner, and
 * so can be turned back. Ends in the outer wall move into the room beside them. */
bool blocks_stand_for_rooms(const struct maze *blocks);
struct maze *rooms_from_blocks(const struct maze *blocks, struct error *error);
