/* The text renderer: a board on the grid of characters. */
#pragma once

#include "view/board/board.h"
#include "view/board/census.h"
#include "view/text/viewport.h"

/* What to make the board for. */
enum cell_size render_cell_size(const struct viewport *viewport);

/* The maze and what the layers have left on it; then, on top, their markers. Only an overview
 * needs the census. */
void render_cells(struct canvas *canvas, const struct viewport *viewport, const struct board *board,
                  const struct tile_census *census);
void render_markers(struct canvas *canvas, const struct viewport *viewport,
                    const struct board *board);
