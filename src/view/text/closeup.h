/* A maze drawn cell by cell: its walls, its floors, the runs' marks, the start and the exits. */
#pragma once

#include "view/board/traffic.h"

void closeup_draw(struct canvas *canvas, const struct viewport *viewport,
                  const struct traffic *traffic);

/* The colour of a cell, under any symbols and the ends. */
enum role closeup_role(const struct viewport *viewport, const struct traffic *traffic,
                       struct point at);
