/* Notices that a robot makes the same moves over and over. That proves nothing, since its program
 * may yet change its mind, so a robot is told of it and never stopped for it. */
#pragma once

#include "maze/maze.h"

struct circling {
    const struct maze *maze;
    uint32_t *latest; /* for each way into each cell, the latest move that took it, or 0 */
    uint32_t *ways;   /* the way that each move took, as an index of `latest` */
    size_t capacity;
    uint32_t moves;    /* so far; they are numbered from 1 */
    uint32_t lap;      /* in moves, or 0 */
    uint32_t repeated; /* so many of the latest moves were each the same as a lap before */
};

/* These two return false when memory runs out. */
bool circling_begin(struct circling *circling, const struct maze *maze);
bool circling_add_move(struct circling *circling, struct point to, enum direction direction);
void circling_destroy(struct circling *circling);

/* How many laps it has just made without passing an exit, or 0 if they are too few to speak of. */
uint32_t circling_laps(const struct circling *circling);
