/* Trails and routes as lines through the middles of the cells. */
#pragma once

#include "view/board/board.h"
#include "view/text/viewport.h"

void lines_draw(struct canvas *canvas, const struct viewport *viewport, const struct board *board);
