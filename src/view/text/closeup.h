/* A board drawn cell by cell: its floors, its walls, its symbols, the start and the exits. */
#pragma once

#include "view/board/board.h"
#include "view/text/viewport.h"

void closeup_draw(struct canvas *canvas, const struct viewport *viewport,
                  const struct board *board);
