/* The shapes renderer: a board in rectangles, lines, discs and text. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* What to make the board for. */
#define SHAPES_CELL_SIZE CELL_SIZE_SMALL

/* Shapes for every cell. Of the markers, it draws only the walkers. */
void shapes_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board);
