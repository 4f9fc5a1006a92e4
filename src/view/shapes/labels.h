/* What is written on the cells of a board: labels, costs, signs, and the letters of the ends. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

void labels_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board);
