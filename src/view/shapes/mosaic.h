/* A large maze as a bitmap, since a shape for each cell would make a file that nothing can open.
 * The pixels are those of the text renderer. */
#pragma once

#include "view/board/census.h"
#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* `density` is the pixels to a point. */
void mosaic_draw(struct surface *surface, const struct placement *placement,
                 const struct maze *maze, const struct run *run, const struct tile_census *census,
                 double density);
