/* A block of cells summed up in one colour, for an overview of a large maze. */
#pragma once

#include "view/board/board.h"
#include "view/board/census.h"

/* The block of `side` x `side` cells at `corner`, as far as it is in the maze. Where no run shows,
 * the state is STATE_UNTOUCHED and the role tells of the ground. */
struct fill board_block(const struct board *board, const struct tile_census *census,
                        struct point corner, int side);
