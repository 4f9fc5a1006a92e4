/* Blocks of cells, each summed up in one colour, for an overview of a large maze. */
#pragma once

#include "view/board/board.h"
#include "view/board/census.h"

struct overview {
    const struct board *board;
    const struct tile_census *census;
    int side; /* of a block */
    /* Of how open the blocks are. An even maze differs little from block to block, so the greys
     * are spread over whatever difference there is. */
    double mean, deviation;
};

struct overview overview_of(const struct board *board, const struct tile_census *census, int side);

/* The block at `corner`, as far as it is in the maze. Where no run shows, the state is
 * STATE_UNTOUCHED and the role tells of the ground. */
struct fill overview_block(const struct overview *overview, struct point corner);
