/* What is written on cells that have room for it: trails, labels, notes and costs. */
#pragma once

#include "view/board/board.h"
#include "view/text/viewport.h"

void symbols_draw(struct canvas *canvas, const struct viewport *viewport,
                  const struct board *board);
