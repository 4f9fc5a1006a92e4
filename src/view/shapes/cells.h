/* The ground of a board: the colours of its cells, a grid, and its walls. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

void cells_draw(struct surface *surface, const struct placement *placement,
                const struct board *board);
