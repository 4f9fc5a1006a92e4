/* The shapes renderer: a board in rectangles, lines, discs and text. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* Shapes for every cell of a board that is made for CELL_SIZE_DETAILED. Of the markers, it draws
 * only the walkers. */
void shapes_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board);
