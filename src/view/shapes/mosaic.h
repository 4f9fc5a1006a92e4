/* A large maze as a bitmap, since a shape for each cell would make a file that nothing can open.
 * The pixels are those of the text renderer. */
#pragma once

#include "view/board/census.h"
#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* What to make the board for. `density` is the pixels to a point. */
enum cell_size mosaic_cell_size(const struct maze *maze, double pitch, double density);

void mosaic_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board, const struct tile_census *census, double density);
