/* A site is a place where an editor can act. In a block maze it is a cell. In a room maze it is a
 * room, a wall or a corner, numbered as the cells of the same maze in blocks. */
#pragma once

#include "maze/blocks.h"

static inline struct point site_of_cell(const struct maze *maze, struct point cell)
{
    return maze->kind == MAZE_ROOMS ? block_of_room(cell) : cell;
}

/* For a wall or a corner, this is the room to its south-east. */
static inline struct point site_cell(const struct maze *maze, struct point site)
{
    return maze->kind == MAZE_ROOMS ? (struct point){site.x / 2, site.y / 2} : site;
}

static inline bool site_is_cell(const struct maze *maze, struct point site)
{
    return maze->kind == MAZE_BLOCKS || (site.x % 2 && site.y % 2);
}

/* Whether it lies between two rooms, and if so on which side of site_cell. */
static inline bool site_is_between_rooms(const struct maze *maze, struct point site,
                                         enum direction *side)
{
    *side = site.x % 2 ? NORTH : WEST;
    struct point room = site_cell(maze, site);
    return maze->kind == MAZE_ROOMS && (site.x + site.y) % 2 && maze_contains(maze, room) &&
           maze_contains(maze, neighbour(room, *side));
}

static inline bool site_is_wall(const struct maze *maze, struct point site)
{
    enum direction side;
    if (site_is_between_rooms(maze, site, &side))
        return !maze_is_open(maze, site_cell(maze, site), side);
    return !site_is_cell(maze, site) || !maze_is_floor(maze, site_cell(maze, site));
}
