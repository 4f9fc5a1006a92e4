/* The text renderer: a board on the grid of characters. */
#pragma once

#include "view/text/board_view.h"

/* What to make the board for. */
enum cell_size render_cell_size(const struct viewport *viewport);

/* Where boards are pictures, this leaves the frame to the canvas's `pictures`. */
void render_view(struct canvas *canvas, const struct board_view *view);
