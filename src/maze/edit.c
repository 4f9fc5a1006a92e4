#include "maze/edit.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"

enum { SMALLEST_SIDE = 3 };

static size_t grid_size(const struct maze *maze)
{
    return (size_t)maze->height * (size_t)maze->stride;
}

struct maze *maze_copy(const struct maze *maze)
{
    struct error error;
    struct maze *copy = maze_create(maze->kind, maze->width, maze->height, &error);
    if (!copy || (maze->costs && !(copy->costs = malloc(grid_size(maze))))) {
        maze_destroy(copy);
        return nullptr;
    }
    memcpy(copy->cells, maze->cells, grid_size(maze));
    if (maze->costs)
        memcpy(copy->costs, maze->costs, grid_size(maze));
    copy->start = maze->start;
    copy->first_exit = maze->first_exit;
    copy->exit_count = maze->exit_count;
    return copy;
}

bool maze_equal(const struct maze *a, const struct maze *b)
{
    if (a->kind != b->kind || a->width != b->width || a->height != b->height ||
        !same_point(a->start, b->start) || memcmp(a->cells, b->cells, grid_size(a)) != 0)
        return false;
    for (struct point at = {0, 0}; (a->costs || b->costs) && at.y < a->height; at.y++)
        for (at.x = 0; at.x < a->width; at.x++)
            if (maze_cost(a, at) != maze_cost(b, at))
                return false;
    return true;
}

void maze_close_passage(struct maze *maze, struct point room, enum direction side)
{
    maze->cells[maze_index(maze, room)] &= (uint8_t)~side_bit(side);
    maze->cells[maze_index(maze, neighbour(room, side))] &= (uint8_t)~side_bit(opposite(side));
}

void maze_set_floor(struct maze *maze, struct point at, bool floor)
{
    uint8_t *cell = &maze->cells[maze_index(maze, at)];
    *cell = floor ? *cell | CELL_FLOOR : 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (floor && maze_is_floor(maze, neighbour(at, side)))
            maze_open_passage(maze, at, side);
        else
            maze_close_passage(maze, at, side);
    }
}

struct point maze_nearest_exit(const struct maze *maze, struct point from)
{
    if (maze->exit_count == 1 && maze_is_exit(maze, maze->first_exit))
        return maze->first_exit;
    struct point nearest = from;
    int least = INT_MAX;
    for (struct point at = {0, 0}; at.y < maze->height && at.y - from.y < least; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (maze_is_exit(maze, at) && abs(at.x - from.x) + abs(at.y - from.y) < least) {
                least = abs(at.x - from.x) + abs(at.y - from.y);
                nearest = at;
            }
    return nearest;
}

void maze_remove_exit(struct maze *maze, struct point at)
{
    maze->cells[maze_index(maze, at)] &= (uint8_t)~CELL_EXIT;
    if (--maze->exit_count > 0 && same_point(at, maze->first_exit))
        maze->first_exit = maze_nearest_exit(maze, at);
}

static struct maze *create_roomy(enum maze_kind kind, long width, long height, struct error *error)
{
    if (width >= SMALLEST_SIDE && height >= SMALLEST_SIDE)
        return maze_create(kind, width, height, error);
    error_set(error, "%ld x %ld is too small; each side must be %d or more", width, height,
              SMALLEST_SIDE);
    return nullptr;
}

struct maze *maze_blank(enum maze_kind kind, long width, long height, struct error *error)
{
    struct maze *maze = create_roomy(kind, width, height, error);
    if (!maze)
        return nullptr;
    int wall = kind == MAZE_BLOCKS;
    for (struct point at = {0, wall}; at.y < maze->height - wall; at.y++)
        for (at.x = wall; at.x < maze->width - wall; at.x++)
            maze->cells[maze_index(maze, at)] = CELL_FLOOR;
    struct point exit = {maze->width - 1, maze->height - 1 - wall};
    maze->start = (struct point){0, wall};
    maze->cells[maze_index(maze, maze->start)] = maze->cells[maze_index(maze, exit)] = CELL_FLOOR;
    maze_add_exit(maze, exit);
    maze_join_floor(maze);
    return maze;
}

/* The old row or column that a new one comes from, or -1 for new ground. */
static int source_of(int place, int size, int old_size)
{
    if (place == size - 1)
        return old_size - 1;
    return place < old_size - 1 ? place : -1;
}

static int destination_of(int place, int size, int old_size, int wall)
{
    return place == old_size - 1 ? size - 1 : min_int(place, size - 1 - wall);
}

/* New ground along the edge of a block maze is wall if the old edge had wall at its corner. */
static bool new_ground_is_floor(const struct maze *old, const struct maze *maze, struct point at)
{
    bool on_edge = at.x == 0 || at.y == 0 || at.x == maze->width - 1 || at.y == maze->height - 1;
    struct point corner = {at.x ? old->width - 1 : 0, at.y ? old->height - 1 : 0};
    return !on_edge || maze_is_floor(old, corner);
}

static bool carry_cell(struct maze *maze, const struct maze *old, struct point at)
{
    struct point from = {source_of(at.x, maze->width, old->width),
                         source_of(at.y, maze->height, old->height)};
    bool is_new = from.x < 0 || from.y < 0;
    if (is_new ? new_ground_is_floor(old, maze, at) : maze_is_floor(old, from))
        maze->cells[maze_index(maze, at)] |= CELL_FLOOR;
    for (enum direction side = EAST; maze->kind == MAZE_ROOMS && side <= SOUTH; side++)
        if (is_new || maze_is_open(old, from, side))
            maze_open_passage(maze, at, side);
    return is_new || maze_set_cost(maze, at, maze_cost(old, from));
}

static struct point carry_end(struct maze *maze, const struct maze *old, struct point end)
{
    int wall = maze->kind == MAZE_BLOCKS;
    struct point at = {destination_of(end.x, maze->width, old->width, wall),
                       destination_of(end.y, maze->height, old->height, wall)};
    maze->cells[maze_index(maze, at)] |= CELL_FLOOR;
    maze_set_cost(maze, at, 1);
    return at;
}

struct maze *maze_resized(const struct maze *maze, long width, long height, struct error *error)
{
    struct maze *resized = create_roomy(maze->kind, width, height, error);
    bool carried = resized != nullptr;
    for (struct point at = {0, 0}; carried && at.y < resized->height; at.y++)
        for (at.x = 0; carried && at.x < resized->width; at.x++)
            carried = carry_cell(resized, maze, at) || error_no_memory(error);
    if (!carried) {
        maze_destroy(resized);
        return nullptr;
    }
    resized->start = carry_end(resized, maze, maze->start);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (maze_is_exit(maze, at))
                maze_add_exit(resized, carry_end(resized, maze, at));
    if (resized->kind == MAZE_BLOCKS)
        maze_join_floor(resized);
    if (!maze_is_exit(resized, resized->start) || maze_is_exit(maze, maze->start))
        return resized;
    error_set(error, "the start and an exit would land on one cell; move one of them first");
    maze_destroy(resized);
    return nullptr;
}
