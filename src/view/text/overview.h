/* A maze too large for its frame: a pixel for each block of cells. */
#pragma once

#include "view/board/block.h"
#include "view/text/viewport.h"

void overview_draw(struct canvas *canvas, const struct viewport *viewport,
                   const struct board *board, const struct tile_census *census);
