/* What is written on the cells of a board: labels, costs, signs, and the letters of the ends. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* One size of type for all the labels, or 0 if they would be too small to read. */
double labels_size(const struct board *board, double pitch);

/* The same for a screen, where they fill their cells, however small that is. */
double labels_size_on_screen(const struct board *board, const struct placement *placement);

/* With a size of 0, only arrows and the letters of the ends. */
void labels_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board, double size);
