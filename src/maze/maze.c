#include "maze/maze.h"

#include <stdlib.h>

#include "base/lanes.h"
#include "base/memory.h"
#include "base/number.h"

bool maze_check_size(long width, long height, struct error *error)
{
    if (width < 1 || height < 1)
        return error_set(error, "a maze of %ld x %ld has no cells; each side must be 1 or more",
                         width, height);
    if (width > MAZE_MAX_SIDE || height > MAZE_MAX_SIDE || width * height > MAZE_MAX_CELLS)
        return error_set(error,
                         "a maze of %ld x %ld is too large; the limits are %d cells a side and %d "
                         "million in all",
                         width, height, MAZE_MAX_SIDE, MAZE_MAX_CELLS / 1000000);
    return true;
}

struct maze *maze_create(enum maze_kind kind, long width, long height, struct error *error)
{
    if (!maze_check_size(width, height, error))
        return nullptr;
    /* An odd multiple of 16 keeps the cells of one column out of the same cache set. */
    ptrdiff_t stride = ((width / LANE_COUNT + 1) | 1) * LANE_COUNT;
    ptrdiff_t margin = stride + LANE_COUNT;
    ptrdiff_t rows = (ptrdiff_t)divide_up((int)height, MAZE_ROW_MULTIPLE) * MAZE_ROW_MULTIPLE;
    struct maze *maze =
        memory_for_grid(sizeof *maze + (size_t)(margin + rows * stride + margin), 1);
    if (!maze) {
        error_no_memory(error);
        return nullptr;
    }
    *maze = (struct maze){.kind = kind,
                          .width = (int)width,
                          .height = (int)height,
                          .cells = (uint8_t *)(maze + 1) + margin,
                          .stride = stride};
    if (kind == MAZE_ROOMS)
        for (ptrdiff_t y = 0; y < height; y++)
            memset(maze->cells + y * stride, CELL_FLOOR, (size_t)width);
    return maze;
}

void maze_destroy(struct maze *maze)
{
    if (maze)
        free(maze->costs);
    free(maze);
}

size_t maze_bytes(const struct maze *maze)
{
    return sizeof *maze + (size_t)(maze->height * maze->stride) * (maze->costs ? 2 : 1);
}

static lanes side_if_floor(lanes neighbours, enum direction side)
{
    return lanes_have(neighbours, CELL_FLOOR) & (uint8_t)side_bit(side);
}

void maze_join_floor(struct maze *maze)
{
    ptrdiff_t stride = maze->stride;
    const uint8_t *end = maze->cells + maze->height * stride;
    lanes west = lanes_load(maze->cells - 1);
    for (uint8_t *cells = maze->cells; cells < end; cells += LANE_COUNT) {
        lanes here = lanes_load(cells);
        lanes sides = side_if_floor(lanes_load(cells - stride), NORTH) |
                      side_if_floor(lanes_load(cells + 1), EAST) |
                      side_if_floor(lanes_load(cells + stride), SOUTH) | side_if_floor(west, WEST);
        /* Loaded ahead of the store, since a load that straddles a fresh store stalls. */
        west = lanes_load(cells + LANE_COUNT - 1);
        lanes_store(cells, here | (sides & lanes_have(here, CELL_FLOOR)));
    }
}

void maze_open_passage(struct maze *maze, struct point room, enum direction side)
{
    struct point beyond = neighbour(room, side);
    if (!maze_contains(maze, beyond))
        return;
    maze->cells[maze_index(maze, room)] |= (uint8_t)side_bit(side);
    maze->cells[maze_index(maze, beyond)] |= (uint8_t)side_bit(opposite(side));
}

void maze_add_exit(struct maze *maze, struct point at)
{
    if (maze_is_exit(maze, at))
        return;
    maze->cells[maze_index(maze, at)] |= CELL_EXIT;
    if (maze->exit_count++ == 0)
        maze->first_exit = at;
}

bool maze_set_cost(struct maze *maze, struct point at, int cost)
{
    if (!maze->costs && cost == 1)
        return true;
    if (!maze->costs && !(maze->costs = calloc((size_t)maze->height, (size_t)maze->stride)))
        return false;
    maze->costs[maze_index(maze, at)] = (uint8_t)cost;
    return true;
}
