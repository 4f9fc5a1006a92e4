/* What is written on the cells of a board: labels, costs, signs, and the letters of the ends. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* One size of type for all the labels, or 0 if they would be too small to read. */
double labels_size(const struct board *board, double pitch);

void labels_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board);
