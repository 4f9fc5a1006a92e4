/* What is drawn on cells that have room for it: lines, labels, costs, notes and letters. */
#pragma once

#include "view/board/board.h"
#include "view/text/viewport.h"

void symbols_draw(struct canvas *canvas, const struct viewport *viewport,
                  const struct board *board);
