/* A maze while it is being read. A form sets the floor of a block maze, or the open sides of every
 * room (those that open out of the grid too), and the ends that the file marks. */
#pragma once

#include "format/reading.h"

/* maze_create, with no start. */
struct maze *draft_create(enum maze_kind kind, long width, long height, struct error *error);

static inline bool draft_has_start(const struct maze *maze)
{
    return maze->start.x >= 0;
}

static inline void draft_set_room(struct maze *maze, struct point room, unsigned open_sides)
{
    maze->cells[maze_index(maze, room)] = (uint8_t)(CELL_FLOOR | open_sides);
}

static inline void draft_set_walls(struct maze *maze, struct point room,
                                   const bool walls[DIRECTION_COUNT])
{
    unsigned open_sides = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        open_sides |= walls[side] ? 0 : side_bit(side);
    draft_set_room(maze, room, open_sides);
}

/* Whether two rooms differ on the wall between them. `*room` is then the east or south one. */
bool draft_find_dispute(const struct maze *maze, struct point *room, struct error *error);

/* Settles the ends, as ends.h describes, and makes it a maze. */
bool draft_complete(struct maze *maze, struct reading *reading, struct error *error);

/* Returns the maze if all went well, and otherwise destroys it and returns nullptr. */
struct maze *draft_keep_if(bool succeeded, struct maze *maze);
