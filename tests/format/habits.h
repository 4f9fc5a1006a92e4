/* The ways in which people write a maze as numbers, as an array or as JSON. */
#pragma once

#include <stdio.h>

#include "maze/maze.h"

enum habit_ends {
    ENDS_AT_CORNERS, /* the top left and the bottom right, which the file does not say */
    ENDS_GIVEN,
    ENDS_OF_CONTEST,
    ENDS_OF_PYAMAZE,
};

struct habit {
    const char *name;
    enum maze_kind kind;
    enum habit_ends ends;
    void (*write)(FILE *file, const struct maze *maze, const struct habit *habit);
    /* What is written before the rows, around and between their cells, and after them. A W or an H
     * after a dollar sign is the size. */
    const char *opening, *row_opening, *between, *row_closing, *closing;
    const char *cells; /* the sides that the bits stand for, capitals for walls; or as `#|.|S|E` */
};

extern const struct habit habits[];
extern const size_t habit_count;
