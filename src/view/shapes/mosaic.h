/* The cells of a board as a bitmap. A shape for each would be too slow for a screen, and for a
 * large maze would make a file that nothing can open. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"
#include "view/text/board_view.h"

/* The cells in view, stretched over `area`. Where they are too small for detail, so are the walls
 * between rooms and the cells at work. */
void mosaic_paint(struct surface *surface, struct area area, const struct board_view *view,
                  struct drawn *drawn);

/* Discs on the start and the first exit, for cells that are too small to find. */
void mosaic_pin_ends(struct surface *surface, const struct placement *placement,
                     const struct board *board);

/* What to make the board for. `density` is the pixels to a point. */
enum cell_size mosaic_cell_size(const struct maze *maze, double pitch, double density);

/* A whole board, with its ends and its walkers. */
void mosaic_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board, const struct tile_census *census, double density);
