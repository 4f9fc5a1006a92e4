/* A maze while it is being read. A reader sets the floor of a block maze, or the open sides of
 * every room (those that open out of the grid too), and the ends that the file marks. */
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

/* Marks an exit of the file's, unless --exit X,Y takes its place. */
void draft_mark_exit(struct maze *maze, const struct reading *reading, struct point at);

/* Notes the ends that a form has by custom, where no option takes their place. */
void draft_note_custom(struct reading *reading, const char *start, const char *exit);

/* Applies --start X,Y and --exit X,Y, finds any end that is still missing, and makes it a maze. */
bool draft_finish(struct maze *maze, struct reading *reading, struct error *error);

/* Returns the maze if all went well, and otherwise destroys it and returns NULL. */
struct maze *draft_keep_if(bool succeeded, struct maze *maze);

/* The start at the bottom left and the exits in the middle, as far as no option places them. */
void draft_mark_contest_ends(struct maze *maze, struct reading *reading);
