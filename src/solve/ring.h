/* The kernel of the wave: the latest ring as bits, spread a tile of 64 cells at a time. */
#pragma once

#include "maze/tile.h"

struct ring_tile;

struct tile_list {
    struct ring_tile **tiles;
    size_t count;
};

/* Zero it before the first ring_begin. */
struct ring {
    uint32_t distance;
    bool on_target, empty;

    struct tiling tiling;
    struct ring_tile *tiles;
    struct tile_list current, next; /* where this ring lies, and where the next one may */
    uint64_t *cells;                /* this ring, a word for each of the current tiles */
    size_t capacity;                /* in tiles */
};

/* Makes ring 0: the start, or every exit. Returns false when memory runs out. */
bool ring_begin(struct ring *ring, const struct maze *maze, bool from_exit);
void ring_finish(struct ring *ring);

/* Moves on by up to `rings` rings, and stops early at one that is empty or on target. */
void ring_spread(struct ring *ring, uint32_t rings);

/* The number of the tile that `cells[index]` lies in. */
uint32_t ring_tile_number(const struct ring *ring, size_t index);

/* How many cells this ring and all before it hold. */
uint32_t ring_total(const struct ring *ring);
