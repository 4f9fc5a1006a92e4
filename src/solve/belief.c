#include "solve/belief.h"

#include <stdlib.h>
#include <string.h>

#include "solve/ways.h"

static void shut_side(struct belief *belief, struct point at, enum direction side)
{
    struct point beyond = neighbour(at, side);
    belief->open_sides[cell_at(belief->maze, at)] &= (uint8_t)~side_bit(side);
    if (maze_contains(belief->maze, beyond))
        belief->open_sides[cell_at(belief->maze, beyond)] &= (uint8_t)~side_bit(opposite(side));
}

/* Where a wall fills a cell, to see one side of it is to know all four. */
static void shut_cell(struct belief *belief, struct point at)
{
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        shut_side(belief, at, side);
}

static void know_edge(struct belief *belief, struct point at, enum direction outwards)
{
    shut_side(belief, at, outwards);
    if (!maze_is_floor(belief->maze, at))
        shut_cell(belief, at);
}

void belief_clear(struct belief *belief)
{
    const struct maze *maze = belief->maze;
    memset(belief->open_sides, CELL_SIDES, cell_limit(maze));
    for (int x = 0; x < maze->width; x++) {
        know_edge(belief, (struct point){x, 0}, NORTH);
        know_edge(belief, (struct point){x, maze->height - 1}, SOUTH);
    }
    for (int y = 0; y < maze->height; y++) {
        know_edge(belief, (struct point){0, y}, WEST);
        know_edge(belief, (struct point){maze->width - 1, y}, EAST);
    }
}

bool belief_begin(struct belief *belief, const struct maze *maze)
{
    belief_destroy(belief);
    size_t count = cell_limit(maze);
    *belief = (struct belief){maze, malloc(count), malloc(count * sizeof *belief->distances),
                              malloc(count * sizeof *belief->queue)};
    if (!belief->open_sides || !belief->distances || !belief->queue)
        return false;
    for (uint32_t cell = 0, exits = 0; cell < count; cell++)
        if (cell_is_exit(maze, cell))
            belief->queue[exits++] = cell;
    belief_clear(belief);
    return true;
}

void belief_destroy(struct belief *belief)
{
    free(belief->open_sides);
    free(belief->distances);
    free(belief->queue);
}

void belief_look(struct belief *belief, struct point at)
{
    const struct maze *maze = belief->maze;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (maze_is_open(maze, at, side) || !belief_is_open(belief, at, side))
            continue;
        if (maze->kind == MAZE_BLOCKS)
            shut_cell(belief, neighbour(at, side));
        else
            shut_side(belief, at, side);
    }
}

/* A breadth-first search from the exits, over the map. */
size_t belief_flood(struct belief *belief, const struct point *until)
{
    const struct maze *maze = belief->maze;
    const struct offsets offsets = offsets_in(maze);
    uint32_t *distances = belief->distances;
    uint32_t *queue = belief->queue;
    memset(distances, 0xff, cell_limit(maze) * sizeof *distances); /* BELIEF_NO_WAY */
    size_t count = maze->exit_count;
    for (size_t i = 0; i < count; i++)
        distances[queue[i]] = 0;

    uint32_t last = until ? cell_at(maze, *until) : UINT32_MAX;
    for (size_t taken = 0; taken < count && queue[taken] != last; taken++) {
        uint32_t cell = queue[taken];
        unsigned open_sides = belief->open_sides[cell];
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
            uint32_t next = cell_beyond(&offsets, cell, side);
            if (open_sides & side_bit(side) && distances[next] == BELIEF_NO_WAY) {
                distances[next] = distances[cell] + 1;
                queue[count++] = next;
            }
        }
    }
    return count;
}

unsigned belief_downhill(const struct belief *belief, struct point at)
{
    unsigned sides = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (belief_is_open(belief, at, side) &&
            belief_distance(belief, neighbour(at, side)) < belief_distance(belief, at))
            sides |= side_bit(side);
    return sides;
}
