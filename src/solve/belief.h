/* What a walker with a map believes: that the only walls are those round the edge of the maze and
 * those that it has seen. From that it works out how far each cell is from an exit. */
#pragma once

#include "solve/cell.h"

#define BELIEF_NO_WAY UINT32_MAX

/* Zero it before the first belief_begin. */
struct belief {
    const struct maze *maze;
    /* These are laid out like the maze's cells. */
    uint8_t *open_sides;
    uint32_t *distances;
    uint32_t *queue; /* the exits come first, and stay there */
};

/* It has seen nothing yet. Returns false when memory runs out. */
bool belief_begin(struct belief *belief, const struct maze *maze);
void belief_destroy(struct belief *belief);

/* Forgets all that it has seen. */
void belief_clear(struct belief *belief);

/* Puts the walls round a cell on the map. The distances stay as they were. */
void belief_look(struct belief *belief, struct point at);

/* Works out the distances again, but may stop once `until` has its own, unless that is nullptr.
 * Returns how many cells that took. */
size_t belief_flood(struct belief *belief, const struct point *until);

static inline uint32_t belief_distance(const struct belief *belief, struct point at)
{
    return belief->distances[cell_at(belief->maze, at)];
}

static inline bool belief_is_open(const struct belief *belief, struct point at, enum direction side)
{
    return belief->open_sides[cell_at(belief->maze, at)] & side_bit(side);
}

/* The open sides that lead to a cell that is one move nearer. */
unsigned belief_downhill(const struct belief *belief, struct point at);

/* Of such sides, which there must be: straight ahead, or else the first clockwise from north. */
static inline enum direction belief_choose(unsigned downhill, enum direction facing)
{
    return downhill & side_bit(facing) ? facing : (enum direction)__builtin_ctz(downhill);
}
