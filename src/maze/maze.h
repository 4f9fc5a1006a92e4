/* The grid. A cell knows which of its four sides are open, so one model serves block mazes (a wall
 * fills a cell) and room mazes (walls lie between cells). No side opens out of the grid.
 *
 * To build one: maze_create; then either mark the floor cells and call maze_join_floor (blocks), or
 * open passages (rooms); then set `start` and add the exits. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "maze/direction.h"

enum { MAZE_MAX_SIDE = 20000, MAZE_MAX_CELLS = 100000000 };

enum { MAZE_ROW_MULTIPLE = 8 }; /* rows of wall pad the height to this, so that tiles are whole */

enum maze_kind { MAZE_BLOCKS, MAZE_ROOMS };

/* The bits of a cell. A wall is 0. */
enum { CELL_SIDES = 0x0f, CELL_FLOOR = 0x10, CELL_EXIT = 0x20 };

struct maze {
    enum maze_kind kind;
    int width, height;
    struct point start;
    struct point first_exit; /* the first that was added */
    size_t exit_count;
    /* A byte a cell, row by row. Wall pads each row to a multiple of 16, the rows to a multiple of
     * 8, and the top and bottom, so that a neighbour can be read with no bounds check. */
    uint8_t *cells;
    ptrdiff_t stride;
    uint8_t *costs; /* laid out like `cells`; nullptr, or 0 in a cell, means a cost of 1 */
};

/* Whether a maze of this size is within the limits. */
bool maze_check_size(long width, long height, struct error *error);

/* A block maze starts as solid wall, a room maze as closed rooms. Checks the size first. */
struct maze *maze_create(enum maze_kind kind, long width, long height, struct error *error);
void maze_destroy(struct maze *maze);

/* About how much memory it takes. */
size_t maze_bytes(const struct maze *maze);

/* Opens every side between two floor cells of a block maze. */
void maze_join_floor(struct maze *maze);

/* Opens the wall between two rooms. The outer wall stays shut. */
void maze_open_passage(struct maze *maze, struct point room, enum direction side);

/* `at` must be floor. */
void maze_add_exit(struct maze *maze, struct point at);

/* Sets the cost, 1 to 9, of entering a cell. Returns false when memory runs out. */
bool maze_set_cost(struct maze *maze, struct point at, int cost);

static inline bool maze_contains(const struct maze *maze, struct point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < maze->width && at.y < maze->height;
}

static inline ptrdiff_t maze_index(const struct maze *maze, struct point at)
{
    return at.y * maze->stride + at.x;
}

/* `at` may be up to one cell off the grid along either axis, here and below. */
static inline unsigned maze_cell(const struct maze *maze, struct point at)
{
    return maze->cells[maze_index(maze, at)];
}

static inline bool maze_is_floor(const struct maze *maze, struct point at)
{
    return maze_cell(maze, at) & CELL_FLOOR;
}

static inline bool maze_is_exit(const struct maze *maze, struct point at)
{
    return maze_cell(maze, at) & CELL_EXIT;
}

static inline bool maze_is_open(const struct maze *maze, struct point at, enum direction side)
{
    return maze_cell(maze, at) & side_bit(side);
}

static inline int maze_cost(const struct maze *maze, struct point at)
{
    int cost = maze->costs ? maze->costs[maze_index(maze, at)] : 0;
    return cost ? cost : 1;
}
